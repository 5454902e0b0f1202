package routine

import (
	"context"

	"tenure/ent"
	"tenure/ent/firing"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/event"
	"tenure/server/org/notify"
)

// A routine switches itself off after this many failures in a row.
const maxFailures = 3

// HearOutcome counts how a routine's task has ended. One task counts as one failure, however often it is tried.
func HearOutcome(ctx context.Context, tx *db.Tx, subject string) error {
	ended, on, err := event.Read(ctx, tx.Conn, subject)
	if err != nil {
		return err
	}
	row, err := lock(ctx, tx, *on.RoutineID)
	if row == nil {
		return err
	}
	live.Touch(tx, row.BrandID)
	update := tx.Firing.Update().Where(firing.RoutineID(row.ID), firing.TaskID(on.ID), gaveTask)
	if ended.Kind != event.WorkFailed {
		if err := update.SetState(string(Given)).ClearProblem().Exec(ctx); err != nil || !row.Enabled {
			return err
		}
		return tx.Routine.UpdateOneID(row.ID).SetFailures(0).Exec(ctx)
	}
	problem := phrase.New("The AI team member could not complete the task.").String()
	if changed, err := update.Where(firing.State(string(Given))).SetState(string(TaskFailed)).SetProblem(problem).Save(ctx); changed == 0 {
		return err
	}
	return countFailure(ctx, tx, row, problem)
}

func countFailure(ctx context.Context, tx *db.Tx, before *ent.Routine, problem string) error {
	if !before.Enabled {
		return nil
	}
	row := *before
	if row.Failures++; row.Failures < maxFailures {
		return tx.Routine.UpdateOneID(row.ID).SetFailures(row.Failures).Exec(ctx)
	}
	row.Enabled, row.Trouble, row.TroubleSince = false, problem, &tx.Now
	if _, err := store(ctx, tx, nil, before, &row); err != nil {
		return err
	}
	return tell(ctx, tx, &row, notify.Notice{Kind: notify.RoutinePaused})
}

// tell notifies a routine's owner, or the team's managers if the owner can no longer run it.
func tell(ctx context.Context, tx *db.Tx, row *ent.Routine, notice notify.Notice) error {
	owner, err := auth.Actor(ctx, tx.Conn, row.OwnerID)
	if err != nil {
		return err
	}
	people := []string{owner.ID}
	if MayEdit(owner, row) != nil || mayRun(owner, row, nil) != nil {
		if people, err = brand.Holders(ctx, tx.Conn, row.BrandID, actor.TeamManage); err != nil {
			return err
		}
	}
	notice.BrandID, notice.RoutineID, notice.Detail = row.BrandID, row.ID, row.Name
	return notify.Send(ctx, tx, notice, people...)
}
