package task

import (
	"cmp"
	"context"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/phrase"
	"tenure/server/org/audience"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/notify"
)

// HandOver passes the task to a colleague, for whoever asked for it. Once it has gone back and forth
// between members too often, it goes to the nearest human supervisor instead.
func (t *Turn) HandOver(ctx context.Context, colleagueID, reason string) error {
	e := t.edit
	if !t.Owns() {
		return fault.Conflict("Only the assignee of an unfinished task can hand it over.")
	}
	if IsTicket(t.Task) {
		return errTicketHandOver
	}
	next, err := t.colleagueFor(ctx, "colleagueId", colleagueID, false)
	if err != nil {
		return err
	}
	tooOften := next.IsAI && e.HandOvers >= t.Settings.MaxPingPong
	lead := phrase.New("Handed over to %s:", Escape(next.Name))
	if tooOften {
		lead = phrase.New("This task has gone back and forth too often, so a person decides. I would have handed it to %s:", Escape(next.Name))
	}
	comment, _, err := t.post(ctx, message{kind: entcomment.KindHandOver, field: "reason", text: reason, lead: &lead})
	if err != nil {
		return err
	}
	if err := inbox.End(ctx, e.tx, t.Entry, entry.StateHandedOver, inbox.Cause{}, &comment.ID); err != nil {
		return err
	}
	if err := e.moveTo(ctx, enttask.StatusOpen); err != nil {
		return err
	}
	if tooOften {
		return t.escalate(ctx)
	}

	if next.IsAI {
		e.HandOvers++
	}
	if err := e.reassign(ctx, &next.ID, inbox.Cause{Code: inbox.Reassigned}); err != nil {
		return err
	}
	if next.IsAI {
		arrival := e.arrival(entry.OccasionHandedOver, &comment.ID)
		arrival.RequesterID = t.Entry.RequesterID
		err = e.engage(ctx, next.member, arrival)
	} else {
		err = e.tell(ctx, notify.Assigned, next.ID)
	}
	if err != nil {
		return err
	}
	return cmp.Or(e.releaseQuestions(ctx), e.reportUp(ctx))
}

// colleagueFor reads a colleague whom the member wants to bring in. Unless anyone may be, that is only
// someone who takes part in a private task already. No model decides that such a task leaves with a runtime.
func (t *Turn) colleagueFor(ctx context.Context, field, colleagueID string, anyone bool) (colleague, error) {
	next, err := t.edit.colleague(ctx, field, colleagueID, actor.TasksEdit)
	switch {
	case err != nil:
	case next.IsAI && IsConfided(t.Task):
		err = ErrConfided
	case next.ID == t.Actor.ID:
		err = fault.Invalid(field, "You already have this task. Choose someone else.")
	case t.Task.Private && next.IsAI && next.member.OutsideSince != nil:
		err = fault.Invalid(field, "This task is private, and %s has an outside runtime. Only a person can give it such work.", next.Name)
	case t.Task.Private && !anyone && !audience.TakesPart(t.Task, next.ID):
		err = fault.Invalid(field, "This task is private, and %s takes no part in it.", next.Name)
	case next.IsAI && next.member.Standing != entmember.StandingActive:
		err = fault.Invalid(field, "%s is not working at the moment. Choose someone else.", next.Name)
	}
	return next, err
}

// escalate gives the task to a person, after the member's own entry has ended.
func (t *Turn) escalate(ctx context.Context) (err error) {
	e := t.edit
	if err := e.escalate(ctx, t.Member); err != nil {
		return err
	}
	t.Entry.Reason = string(inbox.PingPong)
	if t.Entry.ReasonDetail, err = e.nameOf(ctx, e.AssigneeID); err != nil {
		return err
	}
	return inbox.Save(ctx, e.tx, t.Entry)
}

// escalate gives a task that has gone back and forth too often to the person above a member.
func (e *edit) escalate(ctx context.Context, below *ent.Member) error {
	supervisorID, err := member.HumanAbove(ctx, e.tx.Conn, below)
	if err != nil {
		return err
	}
	return db.Steps(
		func() error { return e.fallTo(ctx, supervisorID, inbox.PingPong) },
		func() error { return e.releaseQuestions(ctx) },
		func() error { return e.reportUp(ctx) },
	)
}
