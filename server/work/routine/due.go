package routine

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/firing"
	entroutine "tenure/ent/routine"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
	"tenure/server/org/schedule"
)

const (
	sweepBatch = 500
	// The owner hears of a task that has held its routine up for this long.
	heldUpAfter = 12 * time.Hour
)

// SweepDue fires the schedules that are due. However many slots have been missed, they fire once.
func SweepDue(ctx context.Context, tx *db.Tx) error {
	rows, err := tx.Routine.Query().Where(entroutine.DueAtLTE(tx.Now)).Order(entroutine.ByDueAt()).Limit(sweepBatch).ForUpdate(db.SkipLocked).All(ctx)
	if len(rows) == 0 {
		return err
	}
	// A restore has switched AI off. Slots wait for the switch, and do not fail for it.
	if settings, err := setting.Load(ctx, tx.Conn); err != nil || settings.Restore != nil && !settings.AIEnabled {
		return err
	}
	for _, row := range rows {
		if err := fireSlot(ctx, tx, row); err != nil {
			return err
		}
	}
	return nil
}

func fireSlot(ctx context.Context, tx *db.Tx, row *ent.Routine) error {
	plan := TermsOf(row).Schedule
	if awake := plan.AfterQuiet(tx.Now); awake.After(tx.Now) {
		return tx.Routine.UpdateOneID(row.ID).SetDueAt(awake).Exec(ctx)
	}
	next := plan.Next(tx.Now)
	if err := tx.Routine.UpdateOneID(row.ID).SetSlotAt(next.Slot).SetDueAt(next.At).Exec(ctx); err != nil {
		return err
	}
	cause, key := BySchedule, row.SlotAt.UTC().Format(time.RFC3339)
	if tx.Now.Sub(plan.AfterQuiet(*row.SlotAt)) >= schedule.ShortestInterval {
		cause = ByCatchUp
	}
	// A process whose clock is behind can plan a slot again that has already fired.
	if has, err := tx.Firing.Query().Where(firing.RoutineID(row.ID), firing.Key(key)).Exist(ctx); has || err != nil {
		return err
	}
	return queue(ctx, tx, newFiring(tx, row, cause, key).SetSlotAt(*row.SlotAt))
}

// pilesUp skips a slot while one of the routine's tasks is still to be worked on. A result that waits for
// its review holds nothing up, and neither does a failure, which is counted instead.
func (g *giving) pilesUp(ctx context.Context) (*phrase.Text, error) {
	unfinished, err := g.tx.Task.Query().
		Where(enttask.BrandID(g.routine.BrandID), enttask.StatusIn(enttask.StatusOpen, enttask.StatusInProgress), enttask.RoutineID(g.routine.ID)).
		Order(enttask.ByID()).All(ctx)
	for _, earlier := range unfinished {
		switch lies, err := g.liesFailed(ctx, earlier); {
		case err != nil:
			return nil, err
		case lies:
			continue
		}
		g.firing.TaskID = &earlier.ID
		if g.tx.Now.Sub(earlier.CreatedAt) >= heldUpAfter {
			err = tell(ctx, g.tx, g.routine, notify.Notice{Kind: notify.RoutineHeldUp, OnceKey: "held up by " + earlier.ID})
		}
		return new(phrase.New("The routine's last task is not finished yet.")), err
	}
	return nil, err
}

func (g *giving) liesFailed(ctx context.Context, earlier *ent.Task) (bool, error) {
	failed, err := g.tx.Firing.Query().Where(firing.TaskID(earlier.ID), firing.State(string(TaskFailed))).Exist(ctx)
	if !failed {
		return false, err
	}
	resumed, err := g.tx.Entry.Query().Where(entry.SubjectID(earlier.ID), entry.StateIn(inbox.OpenStates...)).Exist(ctx)
	return !resumed, err
}
