package planning

import (
	"cmp"
	"context"
	"strings"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
	"tenure/server/org/audience"
	"tenure/server/wire/operation"
	"tenure/server/work/task"
)

func planStatus(ctx context.Context, conn db.Conn, by effect.Doer, arguments operation.Arguments) (*effect.Plan, error) {
	status := enttask.Status(strings.ToUpper(strings.ReplaceAll(input.OneLine(text(arguments, "status")), " ", "_")))
	if enttask.StatusValidator(status) != nil || status == enttask.StatusInReview {
		return nil, fault.Invalid("status", "Choose OPEN, IN_PROGRESS, DONE or CANCELLED.")
	}
	on, err := db.OrNil(conn.Task.Query().Where(enttask.ID(input.Storable(text(arguments, "taskId"))), enttask.Private(false), audience.Visible(by.Actor)).Only(ctx))
	if on == nil {
		return nil, cmp.Or(err, fault.Invalid("taskId", "Choose a task of this brand."))
	}
	if err := cmp.Or(task.TrackingRefusal(ctx, conn, on), refuseRelay(ctx, conn, by.Task, on)); err != nil {
		return nil, err
	}
	if on.Status == status {
		return nil, fault.Conflict("The task has this status already.")
	}
	plan := &effect.Plan{
		Tool: StatusTool, SystemID: on.ID, Type: permit.Internal, Classified: true, Arguments: operation.Arguments{"taskId": on.ID, "status": string(status)},
		Title: input.Clip(preview.Show(on.Title, false), 120), Summary: string(status), Fingerprint: effect.Fingerprint(on.ID, on.Title, on.AssigneeID),
		Apply: func(ctx context.Context, tx *db.Tx, _ *ent.Effect) (string, error) {
			return "", task.Track(ctx, tx, by.Actor, on.ID, status)
		},
	}
	if status == enttask.StatusDone || status == enttask.StatusCancelled {
		plan.Asks = []permit.Ask{permit.TaskClosing}
	}
	return plan, nil
}

// refuseRelay keeps work that an event set off within its chain. A new status is an event too, so routines
// could otherwise carry it from chain to chain, past each one's limits and brake.
func refuseRelay(ctx context.Context, conn db.Conn, own, other *ent.Task) error {
	if own.ChainID == other.ChainID || own.Depth == 0 {
		return nil
	}
	relayed, err := conn.Task.Query().Where(enttask.ChainID(own.ChainID), enttask.RoutineIDNotNil(), enttask.DepthGT(0)).Exist(ctx)
	if relayed {
		return fault.Conflict("Work that follows from an event sets the status only of tasks in its own chain.")
	}
	return err
}
