package task

import (
	"context"

	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/org/inbox"
)

// EndForErasure cancels a task whose texts are about to be erased, with all work on it. Nobody is told
// and no result is judged. Only a lead who waits for it as a part goes on.
func EndForErasure(ctx context.Context, tx *db.Tx, who *actor.Actor, id, mark string) error {
	e, err := lock(ctx, tx, who, id)
	if err != nil {
		return err
	}
	entries, err := e.openEntries(ctx)
	if err != nil {
		return err
	}
	cause := inbox.Cause{Code: inbox.TaskClosed}
	for _, work := range entries {
		err := db.Steps(
			// First, since a rejection would queue an entry that still waits for it.
			func() error { return inbox.End(ctx, tx, work, entry.StateStopped, cause, nil) },
			func() error { return effect.RejectForErasure(ctx, tx, who, work.ID, mark) },
			func() error { return e.stop(ctx, work, cause) },
		)
		if err != nil {
			return err
		}
	}
	if err := e.withdrawReplies(ctx); err != nil || IsClosed(e.Task) {
		return err
	}
	neededWork := needsWork(e.Task)
	e.Status = enttask.StatusCancelled
	if err := e.save(ctx, "task.erased", nil, nil); err != nil || !neededWork {
		return err
	}
	return e.reportUp(ctx)
}
