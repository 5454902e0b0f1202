// Package correction finds, in the audit log, where a person has changed what a member wrote.
package correction

import (
	"context"
	"slices"

	"tenure/ent"
	entauditevent "tenure/ent/auditevent"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/redaction"
	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/org/auth"
	"tenure/server/org/inbox"
)

const eventsConsidered = 200

// A status says where work stands, not what a member wrote. Reviews judge that.
var written = []string{"title", "description", "body", "assignee", "dueDate", "priority", "file"}

// Detect records a verdict for each member whose recent words an audit event overwrites.
func Detect(ctx context.Context, tx *db.Tx, eventID string) error {
	event, err := tx.AuditEvent.Get(ctx, eventID)
	if err != nil {
		return err
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return err
	}
	earlier, err := tx.AuditEvent.Query().Where(
		entauditevent.SubjectID(event.SubjectID), entauditevent.IDLT(event.ID), entauditevent.ChangesNotNil(),
		entauditevent.CreatedAtGTE(event.CreatedAt.AddDate(0, 0, -settings.CorrectionDays)),
	).Order(ent.Desc(entauditevent.FieldID)).Limit(eventsConsidered).All(ctx)
	if err != nil {
		return err
	}
	changes, err := audit.Changes(event)
	overwritten := map[*ent.AuditEvent][]verdict.Change{}
	for _, change := range changes {
		if redaction.In(input.Or(change.From, "")) { // The member did not write the mark.
			continue
		}
		if by := lastWriter(earlier, change); by != nil && by.ByAi && slices.Contains(written, change.Field) {
			overwritten[by] = append(overwritten[by], verdict.Change{Field: change.Field, From: input.Or(change.From, ""), To: input.Or(change.To, "")})
		}
	}
	for by, changes := range overwritten {
		if err := record(ctx, tx, event, by, changes); err != nil {
			return err
		}
	}
	return err
}

// lastWriter is the newest of the events that gave a field the value which the change replaces.
func lastWriter(newestFirst []*ent.AuditEvent, change *audit.FieldChange) *ent.AuditEvent {
	for _, event := range newestFirst {
		changes, _ := audit.Changes(event) // The log wrote them.
		for _, then := range changes {
			switch to := input.Or(then.To, ""); {
			case then.Field == change.Field && (change.Field != "file" || to == input.Or(change.From, "")):
				return event
			case change.Field == "assignee" && then.Field == "status" && (to == string(enttask.StatusInReview) || to == string(enttask.StatusDone)):
				return nil // The hand-over has led to a result, so passing the task on now is only its next step.
			}
		}
	}
	return nil
}

func record(ctx context.Context, tx *db.Tx, event, overwritten *ent.AuditEvent, changes []verdict.Change) error {
	taskID := event.SubjectID
	if drafted, err := db.OrNil(tx.Article.Get(ctx, event.SubjectID)); err != nil {
		return err
	} else if drafted != nil {
		taskID = input.Or(drafted.TaskID, "")
	}
	during, err := latestWork(ctx, tx.Conn, overwritten, taskID)
	if during == nil && err == nil && overwritten.Action == "task.created" {
		// Whoever takes a task on may move its date or priority without finding fault with it.
		changes = slices.DeleteFunc(changes, func(change verdict.Change) bool { return change.Field != "title" && change.Field != "description" })
		during, err = givenDuring(ctx, tx.Conn, overwritten)
	}
	if during == nil || len(changes) == 0 {
		return err
	}
	work := verdict.OfEntry(during, overwritten.ID)
	work.Area.Effect, work.TaskID = permit.Internal, taskID            // What is learned from a task's words shares its privacy.
	if changes[0].Field == "file" && during.State == entry.StateDone { // A file is part of the result.
		on, err := tx.Task.Get(ctx, taskID)
		if err != nil {
			return err
		}
		if work, err = verdict.OfResult(ctx, tx.Conn, on, during); err != nil {
			return err
		}
	}
	who, err := auth.Actor(ctx, tx.Conn, *event.ActorID)
	if err != nil {
		return err
	}
	_, err = verdict.Record(ctx, tx, who, work, verdict.Judgement{Kind: entverdict.KindCorrected, Changes: changes})
	return err
}

// givenDuring is the work, on another task of the chain or in its conversation, in which a member made a task, or nil.
func givenDuring(ctx context.Context, conn db.Conn, created *ent.AuditEvent) (*ent.Entry, error) {
	given, err := db.OrNil(conn.Task.Get(ctx, created.SubjectID))
	if given == nil {
		return nil, err
	}
	if given.ParentID != nil {
		return latestWork(ctx, conn, created, *given.ParentID)
	}
	if given.PostID != nil && given.Depth == 0 {
		return db.OrNil(conn.Entry.Query().
			Where(entry.ChainID(given.ChainID), entry.SubjectKindEQ(entry.SubjectKindConversation), entry.AccountID(*created.ActorID), inbox.Own, entry.IDLT(created.ID)).
			Order(ent.Desc(entry.FieldID)).First(ctx))
	}
	step, err := db.OrNil(conn.Effect.Get(ctx, input.Or(given.IdempotencyKey, ""))) // The step that gave it is its key.
	if step == nil {
		return nil, err
	}
	return db.OrNil(conn.Entry.Query().Where(entry.ID(step.EntryID), entry.AccountID(*created.ActorID)).Only(ctx))
}

// latestWork is the last entry that the author of an event had on a task by then, or nil.
func latestWork(ctx context.Context, conn db.Conn, event *ent.AuditEvent, taskID string) (*ent.Entry, error) {
	return db.OrNil(conn.Entry.Query().
		Where(entry.SubjectID(taskID), entry.AccountID(*event.ActorID), inbox.Own, entry.IDLT(event.ID)).
		Order(ent.Desc(entry.FieldID)).First(ctx))
}
