package task

import (
	"context"

	entcomment "tenure/ent/comment"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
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
	next, err := t.successor(ctx, colleagueID)
	if err != nil {
		return err
	}
	tooOften := next.IsAI && e.HandOvers >= t.Settings.MaxPingPong
	lead := phrase.New("Handed over to %s:", escape(next.Name))
	if tooOften {
		lead = phrase.New("This task has gone back and forth too often, so a person decides. I would have handed it to %s:", escape(next.Name))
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
	if err := e.reassign(ctx, &next.ID, inbox.Reassigned); err != nil {
		return err
	}
	if !next.IsAI {
		return e.tell(ctx, notify.Assigned, next.ID)
	}
	arrival := e.arrival(entry.OccasionHandedOver, &comment.ID)
	arrival.RequesterID = t.Entry.RequesterID
	return e.engage(ctx, next.member, arrival)
}

func (t *Turn) successor(ctx context.Context, colleagueID string) (colleague, error) {
	const field = "colleagueId"
	if !t.Owns() {
		return colleague{}, fault.Conflict("Only the assignee of an unfinished task can hand it over.")
	}
	next, err := t.edit.colleague(ctx, field, colleagueID, actor.TasksEdit)
	switch {
	case err != nil:
	case next.ID == t.Actor.ID:
		err = fault.Invalid(field, "You already have this task. Choose someone else.")
	case t.Task.Private && !audience.TakesPart(t.Task, next.ID):
		err = fault.Invalid(field, "This task is private, and %s takes no part in it.", next.Name)
	case next.IsAI && next.member.Standing != entmember.StandingActive:
		err = fault.Invalid(field, "%s is not working at the moment. Choose someone else.", next.Name)
	}
	return next, err
}

func (t *Turn) escalate(ctx context.Context) error {
	e := t.edit
	supervisorID, err := member.HumanAbove(ctx, e.tx.Conn, t.Member)
	if err != nil {
		return err
	}
	if err := e.fallTo(ctx, supervisorID, inbox.PingPong); err != nil {
		return err
	}
	t.Entry.Reason = string(inbox.PingPong)
	if t.Entry.ReasonDetail, err = e.nameOf(ctx, e.AssigneeID); err != nil {
		return err
	}
	return inbox.Save(ctx, e.tx, t.Entry)
}
