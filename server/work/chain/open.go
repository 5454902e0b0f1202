package chain

import (
	"context"

	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/setting"
)

// AdmitOpen refuses a member one more task for a colleague in a locked chain. Subtasks, and the tasks that
// members have given to stand on their own, share one limit.
func AdmitOpen(ctx context.Context, tx *db.Tx, id string) error {
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return err
	}
	open, err := tx.Task.Query().Where(
		enttask.ChainID(id), enttask.DepthGT(0), enttask.RoutineIDIsNil(), enttask.ConfidantIDIsNil(), enttask.StatusIn(enttask.StatusOpen, enttask.StatusInProgress),
	).Count(ctx)
	if err == nil && open >= settings.MaxOpenSubtasks {
		return fault.Conflict("Not assigned: %d tasks that were given out in this chain are still open. Name the rest in your report.", open)
	}
	return err
}
