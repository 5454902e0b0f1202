package task

import (
	"context"
	"slices"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/org/auth"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/notify"
	"tenure/server/work/chain"
)

// nobody acts where a mail or a rule changes a task. Like a member, it has no say and gives no verdict.
var nobody = &actor.Actor{IsAI: true}

// leftUndone matches the decisions that say that a member has stopped short.
var leftUndone = entdecision.KindIn(entdecision.KindFailure, entdecision.KindUnanswered)

// Errand is a locked task that mail comes to or leaves from.
type Errand struct {
	Task *ent.Task
	edit *edit
}

// Hold locks a task for a change that nobody has asked for.
func Hold(ctx context.Context, tx *db.Tx, id string) (*Errand, error) {
	e, err := lock(ctx, tx, nobody, id)
	if err != nil {
		return nil, err
	}
	e.forced = true
	return &Errand{e.Task, e}, nil
}

// Log records something that has happened on the task.
func (r *Errand) Log(ctx context.Context, action string, before, after audit.Fields) error {
	return r.edit.save(ctx, action, before, after)
}

// Attach puts the actor's uploads on the task.
func (r *Errand) Attach(ctx context.Context, uploadIDs []string) error {
	return r.edit.attach(ctx, nil, uploadIDs)
}

// Tell notifies the people on the task, and some more.
func (r *Errand) Tell(ctx context.Context, kind notify.Kind, others ...string) error {
	return r.edit.tell(ctx, kind, append(r.edit.followers(), others...)...)
}

// GiveTo makes an account responsible, or nobody. It starts no work.
func (r *Errand) GiveTo(ctx context.Context, accountID *string) error {
	if input.Or(accountID, "") == input.Or(r.Task.AssigneeID, "") {
		return nil
	}
	return r.edit.reassign(ctx, accountID, inbox.Cause{Code: inbox.Reassigned})
}

// Move sets the status. Closing ends all work.
func (r *Errand) Move(ctx context.Context, status enttask.Status) error {
	e := r.edit
	if err := e.moveTo(ctx, status); err != nil {
		return err
	}
	if IsClosed(e.Task) {
		return e.settle(ctx, nil)
	}
	return e.reportUp(ctx)
}

// NeedsWork reports whether the task is neither closed nor in review.
func (r *Errand) NeedsWork() bool { return needsWork(r.Task) }

// Hear brings a letter that has come in to the members at work on the task, and has the responsible
// one act on it. A stranger's words are no instruction, and what waits for approval is flagged.
func (r *Errand) Hear(ctx context.Context, letterID string) error {
	return r.hear(ctx, input.Or(r.Task.AssigneeID, ""), letterID)
}

func (r *Errand) hear(ctx context.Context, accountID, letterID string) error {
	e := r.edit
	return db.Steps(
		func() error { return chain.SeeOutsideContent(ctx, e.tx, e.ChainID) },
		func() error { return r.wake(ctx, accountID, letterID) },
		func() error { return effect.Overtake(ctx, e.tx, e.ChainID, letterID) },
	)
}

// wake brings news of a mail to all open work, and starts some for the account if it is a member without any.
func (r *Errand) wake(ctx context.Context, accountID, causeID string) error {
	e := r.edit
	worker, err := member.Engage(ctx, e.tx, accountID)
	if err != nil {
		return err
	}
	entries, err := r.rouse(ctx, causeID)
	if err != nil {
		return err
	}
	isOver := e.Status == enttask.StatusCancelled || IsAssignee(e.Task, accountID) && !needsWork(e.Task)
	if worker == nil || worker.Standing == entmember.StandingArchived || isOver ||
		slices.ContainsFunc(entries, func(work *ent.Entry) bool { return work.MemberID == worker.ID }) {
		return nil
	}
	if e.requesterID, err = e.standIn(ctx, worker); err != nil {
		return err
	}
	return e.engage(ctx, worker, e.arrival(entry.OccasionMail, &causeID))
}

// Answered tells the members that a person has replied, and withdraws their drafts. Work that has not
// begun is dropped.
func (r *Errand) Answered(ctx context.Context, letterID string, withdraw func() error) error {
	e := r.edit
	return db.Steps(
		func() error {
			return e.stopWork(ctx, inbox.Cause{Code: inbox.AnsweredByPerson}, func(work *ent.Entry) bool {
				return work.Occasion == entry.OccasionMail && work.State == entry.StateQueued && work.Sessions == 0 && !work.HasInput
			})
		},
		func() error { _, err := r.rouse(ctx, letterID); return err },
		withdraw,
	)
}

// CloseUndone closes what says that a locked ticket's customer still waits.
func CloseUndone(ctx context.Context, tx *db.Tx, ticketID string) error {
	return decision.Close(ctx, tx, nobody, decision.Answered, ticketID, leftUndone)
}

func (r *Errand) rouse(ctx context.Context, letterID string) ([]*ent.Entry, error) {
	entries, err := r.edit.openEntries(ctx)
	for _, work := range entries {
		arrival := r.edit.arrival(entry.OccasionMail, &letterID)
		arrival.RequesterID = work.RequesterID
		if err := inbox.Rouse(ctx, r.edit.tx, work, arrival); err != nil {
			return nil, err
		}
	}
	return entries, err
}

// standIn is the person for whom a member works on mail: whoever asked for its last work on the task,
// else its supervisor.
func (e *edit) standIn(ctx context.Context, worker *ent.Member) (string, error) {
	last, err := e.lastEntry(ctx, worker.AccountID)
	if err != nil {
		return "", err
	}
	if last != nil {
		if asker, err := auth.Actor(ctx, e.tx.Conn, last.RequesterID); err != nil || e.canAct(asker) {
			return last.RequesterID, err
		}
	}
	return member.HumanAbove(ctx, e.tx.Conn, worker)
}
