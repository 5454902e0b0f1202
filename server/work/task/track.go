package task

import (
	"cmp"
	"context"

	"tenure/ent"
	"tenure/ent/account"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
)

var unfinished = enttask.StatusIn(enttask.StatusOpen, enttask.StatusInProgress)

// TrackingRefusal says why a member cannot set the status of someone else's task, or is nil. What remains
// is people's unfinished tasks, so it judges no result, undoes no decision, and starts or stops no member.
func TrackingRefusal(ctx context.Context, conn db.Conn, on *ent.Task) error {
	switch {
	case on.Private:
		return fault.NotFound()
	case IsTicket(on):
		return fault.Conflict("People steer tickets, so their status cannot be set from another task.")
	case !needsWork(on):
		return fault.Conflict("This task is closed or in review. Only a person moves it on.")
	}
	parts, err := conn.Task.Query().Where(enttask.ChainID(on.ChainID), enttask.DepthGT(on.Depth)).Order(enttask.ByDepth()).Select(enttask.FieldParentID).All(ctx)
	if err != nil {
		return err
	}
	ids := WithParts(on.ID, parts) // Closing a task reaches its parts.
	given, givenErr := conn.Task.Query().Where(
		enttask.IDIn(ids...), enttask.StatusNotIn(enttask.StatusDone, enttask.StatusCancelled), enttask.HasAssigneeWith(account.IsAi(true)),
	).Exist(ctx)
	working, workingErr := conn.Entry.Query().Where(entry.SubjectIDIn(ids...), entry.StateIn(inbox.OpenStates...)).Exist(ctx)
	waiting, waitingErr := decision.Pending(conn).Where(entdecision.TaskIDIn(ids...)).Exist(ctx)
	if given || working || waiting {
		return fault.Conflict("An AI team member has this task or a part of it, or a decision waits there. Its status follows from that.")
	}
	return cmp.Or(givenErr, workingErr, waitingErr)
}

// Track is SetStatus for a member, on someone else's task.
func Track(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, status enttask.Status) error {
	e, err := open(ctx, tx, who, id, actor.TasksEdit)
	if err != nil {
		return err
	}
	if err := TrackingRefusal(ctx, tx.Conn, e.Task); err != nil {
		return err
	}
	_, err = SetStatus(ctx, tx, who, id, status, nil)
	return err
}
