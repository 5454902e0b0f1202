package task

import (
	"context"
	"slices"

	enttask "tenure/ent/task"
	"tenure/server/base/audit"
	"tenure/server/base/fault"
	"tenure/server/base/input"
)

var errNotAlone = fault.Conflict("A mailbox or a calendar opens only in a task that its owner has given, and that nobody else takes part in. Ask for it as a task of its own.")

// Confide keeps the task between the member and the person who asked for it, for good, before that
// person's mail or calendar is opened in it.
func (t *Turn) Confide(ctx context.Context) error {
	e, personID := t.edit, t.Entry.RequesterID
	if input.Or(e.ConfidantID, "") == personID {
		return nil
	}
	parts, err := Parts(ctx, e.tx.Conn, e.Task)
	if err != nil {
		return err
	}
	isOther := func(id string) bool { return id != personID && id != t.Actor.ID }
	if e.ConfidantID != nil || e.ParentID != nil || len(parts) > 0 || IsTicket(e.Task) || !t.Owns() ||
		input.Or(e.RequesterID, e.CreatorID) != personID || isOther(e.CreatorID) || slices.ContainsFunc(e.WatcherIds, isOther) {
		return errNotAlone
	}
	e.Private, e.ConfidantID = true, &personID
	if err := e.tx.Task.Update().Where(enttask.ID(e.ID)).SetConfidantID(personID).Exec(ctx); err != nil {
		return err
	}
	if err := e.save(ctx, "task.confided", nil, nil); err != nil {
		return err
	}
	return audit.Redact(ctx, e.tx, e.ID)
}
