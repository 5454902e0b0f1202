package task

import (
	"context"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/decision"
	"tenure/server/org/event"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/notify"
)

// SetStatus moves a task, with an optional comment. Closing it, or putting it in review, stops all
// work on it. Opening it again returns it to the member who is responsible.
func SetStatus(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, status enttask.Status, remark *string) (*ent.Task, error) {
	e, err := open(ctx, tx, who, id, actor.TasksEdit)
	if err != nil {
		return nil, err
	}
	var form input.Form
	if form.OptionalText("comment", &remark, textLimit); form.Err() != nil {
		return nil, form.Err()
	}
	var comment *ent.Comment
	if remark != nil {
		if comment, err = e.say(ctx, "comment", *remark); err != nil {
			return nil, err
		}
	}

	changed, neededWork := status != e.Status, needsWork(e.Task)
	if changed {
		if err := e.moveTo(ctx, status); err != nil {
			return nil, err
		}
		if err := e.tell(ctx, notify.StatusChanged, e.followers()...); err != nil {
			return nil, err
		}
	}
	switch {
	case changed && !needsWork(e.Task):
		err = e.settle(ctx, comment)
	case changed && !neededWork:
		err = e.giveBack(ctx, comment)
	case comment != nil:
		err = e.deliver(ctx, "comment", comment)
	case changed:
		err = e.reach(ctx, news{occasion: entry.OccasionStatusChanged})
	}
	if err != nil || neededWork == needsWork(e.Task) {
		return e.Task, err
	}
	return e.Task, e.reportUp(ctx)
}

// moveTo sets the status. Leaving review closes the decision on the result.
func (e *edit) moveTo(ctx context.Context, status enttask.Status) error {
	former := e.Status
	if former == status {
		return nil
	}
	if err := e.requireInPerson(ctx, former); err != nil {
		return err
	}
	e.Status = status
	if err := e.judgeResult(ctx, former); err != nil {
		return err
	}
	if status == enttask.StatusCancelled {
		if err := e.withdrawReplies(ctx); err != nil {
			return err
		}
	}
	if former == enttask.StatusInReview {
		outcome := decision.Lapsed
		switch {
		case e.who.IsAI:
		case status == enttask.StatusDone:
			outcome = decision.Accepted
		case needsWork(e.Task):
			outcome = decision.Returned
		}
		if err := decision.Close(ctx, e.tx, e.who, outcome, e.ID, entdecision.KindEQ(entdecision.KindReview)); err != nil {
			return err
		}
	}
	if err := event.Emit(ctx, e.tx, e.Task, event.Event{Kind: event.StatusChanged}); err != nil {
		return err
	}
	if err := e.save(ctx, "task.status_changed", audit.Fields{"status": string(former)}, audit.Fields{"status": string(status)}); err != nil || !IsClosed(e.Task) {
		return err
	}
	return e.closeParts(ctx)
}

// settle ends all work on the task. A closing remark starts none, even if it thanks a member by name.
func (e *edit) settle(ctx context.Context, remark *ent.Comment) error {
	if err := e.stopWork(ctx, inbox.Cause{Code: inbox.TaskClosed}, func(*ent.Entry) bool { return true }); err != nil {
		return err
	}
	if err := decision.Close(ctx, e.tx, e.who, decision.Lapsed, e.ID); err != nil {
		return err
	}
	return e.reach(ctx, news{occasion: entry.OccasionStatusChanged, causeID: idOf(remark)})
}

// giveBack has the responsible member work on the task again. If it has been archived since, the
// task goes to whoever opened it.
func (e *edit) giveBack(ctx context.Context, remark *ent.Comment) error {
	worker, err := member.Engage(ctx, e.tx, input.Or(e.AssigneeID, ""))
	if err != nil {
		return err
	}
	var reached []string
	switch {
	case worker == nil:
	case worker.Standing == entmember.StandingArchived:
		err = e.reassign(ctx, &e.who.ID, inbox.Cause{Code: inbox.MemberArchived})
	default:
		if err = e.requireSay(ctx, worker); err == nil {
			reached, err = []string{worker.AccountID}, e.engage(ctx, worker, e.arrival(entry.OccasionReturned, idOf(remark)))
		}
	}
	if err != nil || remark == nil {
		return err
	}
	return e.deliver(ctx, "comment", remark, reached...)
}

// requireSay refuses an actor who may not give tasks to members and had no say in this member's
// work on the task so far.
func (e *edit) requireSay(ctx context.Context, worker *ent.Member) error {
	last, err := e.lastEntry(ctx, worker.AccountID)
	if err != nil {
		return err
	}
	if last != nil {
		if heeded, err := HasSay(ctx, e.tx.Conn, e.who, last); heeded || err != nil {
			return err
		}
	}
	return member.MayAddress(e.who, worker)
}

func idOf(comment *ent.Comment) *string {
	if comment == nil {
		return nil
	}
	return &comment.ID
}
