package task

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

const maxWatchers = 100

// SetWatching adds or removes a watcher. Whoever sees a task may do that for themselves.
func SetWatching(ctx context.Context, tx *db.Tx, who *actor.Actor, id, accountID string, watching bool) (*ent.Task, error) {
	right := actor.TasksEdit
	if accountID == who.ID {
		right = actor.TasksView
	}
	e, err := open(ctx, tx, who, id, right)
	if err != nil {
		return nil, err
	}
	if watching == slices.Contains(e.WatcherIds, accountID) {
		return e.Task, nil
	}
	if watching {
		err = e.addWatcher(ctx, "accountId", accountID)
	} else {
		e.WatcherIds = without(e.WatcherIds, accountID)
	}
	if err != nil {
		return nil, err
	}
	name, err := e.nameOf(ctx, &accountID)
	if err != nil {
		return nil, err
	}
	before, after := audit.Fields{}, audit.Fields{"watcher": name}
	if !watching {
		before, after = after, before
	}
	if err := e.save(ctx, "task.updated", before, after); err != nil {
		return nil, err
	}
	return e.Task, e.rehomeDecisions(ctx)
}

func (e *edit) addWatcher(ctx context.Context, field, accountID string) error {
	if slices.Contains(e.WatcherIds, accountID) {
		return nil
	}
	if len(e.WatcherIds) >= maxWatchers {
		return fault.Invalid(field, "A task has at most %d watchers.", maxWatchers)
	}
	_, err := e.colleague(ctx, field, accountID, actor.TasksView)
	e.WatcherIds = append(e.WatcherIds, accountID)
	return err
}
