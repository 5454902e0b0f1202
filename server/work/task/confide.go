package task

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	entdelegation "tenure/ent/delegation"
	enttask "tenure/ent/task"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
	"tenure/server/work/chain"
)

// ErrConfided refuses whatever would bring anyone else into a confided task, or carry its words out.
var ErrConfided = fault.Conflict("This task holds a person's mail or calendar, so it stays between them and their assistant. Others need a task of their own.")

var errNotAlone = fault.Conflict("A mailbox or a calendar opens only in a task that its owner has given, and that nobody else takes part in. Ask for it as a task of its own.")

// IsConfided reports whether a person's mail or calendar has been opened in the task.
func IsConfided(task *ent.Task) bool { return task.ConfidantID != nil }

// Confide keeps the task between the member and the person who asked for it, for good, before that
// person's mail or calendar is opened in it. The caller must not undo it, since the Turn remembers it.
func (t *Turn) Confide(ctx context.Context) error {
	e, personID := t.edit, t.Entry.RequesterID
	if input.Or(e.ConfidantID, "") == personID {
		return nil
	}
	if alone, err := t.isAloneWith(ctx, personID); !alone {
		return cmp.Or(err, errNotAlone)
	}
	e.Private, e.ConfidantID = true, &personID
	return db.Steps(
		func() error { return e.tx.Task.Update().Where(enttask.ID(e.ID)).SetConfidantID(personID).Exec(ctx) },
		func() error { return e.save(ctx, "task.confided", nil, nil) },
		func() error { return audit.Redact(ctx, e.tx, e.ID) },
		func() error { return e.rehomeDecisions(ctx) },
	)
}

func (t *Turn) isAloneWith(ctx context.Context, personID string) (bool, error) {
	e := t.edit
	isOther := func(id string) bool { return id != personID && id != t.Actor.ID }
	if IsConfided(e.Task) || e.ParentID != nil || chain.IsGiven(e.Task) || IsTicket(e.Task) || !t.Owns() ||
		input.Or(e.RequesterID, e.CreatorID) != personID || isOther(e.CreatorID) || slices.ContainsFunc(e.WatcherIds, isOther) {
		return false, nil
	}
	parts, err := Parts(ctx, e.tx.Conn, e.Task)
	if err != nil || len(parts) > 0 {
		return false, err
	}
	entries, err := e.openEntries(ctx)
	return err == nil && len(entries) == 1, err
}

// requireConfidence keeps a confided task to its person and the members whom they have given access.
func (e *edit) requireConfidence(ctx context.Context, next colleague) error {
	if !IsConfided(e.Task) || next.ID == *e.ConfidantID {
		return nil
	}
	if next.member == nil {
		return ErrConfided
	}
	trusted, err := e.tx.Delegation.Query().
		Where(entdelegation.MemberID(next.member.ID), entdelegation.PersonID(*e.ConfidantID), entdelegation.RevokedAtIsNil()).Exist(ctx)
	if !trusted {
		return cmp.Or(err, ErrConfided)
	}
	return nil
}

// Reminder is a task that follows from a confided one, and is confided like it.
type Reminder struct {
	Title, Description string
	DueDate            *string
}

// Remind gives the person of a confided task something to do.
func (t *Turn) Remind(ctx context.Context, in Reminder) (*ent.Task, error) {
	return t.remind(ctx, in, t.Entry.RequesterID, 1)
}

// FollowUp gives the member a task that costs nothing until its time. It lies one level deeper in the same
// chain, so that follow-ups cannot beget each other for ever.
func (t *Turn) FollowUp(ctx context.Context, in Reminder, at time.Time) (*ent.Task, error) {
	tx := t.edit.tx
	if !at.After(tx.Now) || at.Sub(tx.Now) > longestWait {
		return nil, fault.Invalid("date", "Choose a time in the future, at most a year ahead.")
	}
	made, err := t.remind(ctx, in, t.Actor.ID, t.Task.Depth+1)
	if err != nil {
		return nil, err
	}
	entries, err := inbox.LockOpen(ctx, tx, made.ID)
	if err != nil {
		return nil, err
	}
	when := brand.Local(t.Member.Edges.Brand, at).Format("2006-01-02 15:04 MST")
	return made, inbox.Delay(ctx, tx, entries[0], inbox.Cause{Code: inbox.WaitingUntil, Detail: when}, at)
}

func (t *Turn) remind(ctx context.Context, in Reminder, assigneeID string, depth int) (*ent.Task, error) {
	tx, personID := t.edit.tx, t.Entry.RequesterID
	if input.Or(t.Task.ConfidantID, "") != personID {
		return nil, errNotAlone
	}
	twin, err := tx.Task.Query().Where(
		enttask.AssigneeID(assigneeID), enttask.ConfidantID(personID), enttask.TitleEqualFold(input.OneLine(in.Title)),
		enttask.BrandID(t.Task.BrandID), enttask.StatusIn(enttask.StatusOpen, enttask.StatusInProgress),
	).Exist(ctx)
	if twin || err != nil {
		return nil, cmp.Or(err, fault.Conflict("An open task with this title exists already."))
	}
	return create(ctx, tx, t.Actor, CreateInput{
		BrandID: t.Task.BrandID, Title: in.Title, Description: &in.Description, DueDate: in.DueDate, AssigneeID: &assigneeID,
	}, Origin{RequesterID: personID, ChainID: t.Task.ChainID, Depth: depth, Outside: t.Task.SawOutsideContent, Confided: true}, nil)
}

// ReportQuietly ends a task whose result reaches its person in another way, so nothing is left to review.
func (t *Turn) ReportQuietly(ctx context.Context, result string, checked []string) error {
	comment, _, err := t.post(ctx, message{kind: entcomment.KindReport, field: "text", text: result, notice: notify.Report, checked: checked, quiet: true})
	if err != nil {
		return err
	}
	if err := t.conclude(ctx, comment); err != nil {
		return err
	}
	return t.edit.moveTo(ctx, enttask.StatusDone)
}
