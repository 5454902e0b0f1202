package task

import (
	"cmp"
	"context"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/auth"
	"tenure/server/org/decision"
	"tenure/server/org/event"
	"tenure/server/org/file"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
)

// Report posts the result with the files written for it, and puts the task in review,
// unless the member may complete it. A part's result goes to its lead, and is reviewed with the whole.
func (t *Turn) Report(ctx context.Context, result string, checked []string) error {
	if IsTicket(t.Task) && t.Owns() {
		return t.reportOnTicket(ctx, result, checked)
	}
	e := t.edit
	report := message{kind: entcomment.KindReport, field: "text", text: result, notice: notify.Report, checked: checked}
	_, lead, err := t.lead(ctx)
	if lead != nil {
		report.to, err = auth.Actor(ctx, e.tx.Conn, lead.AccountID)
	}
	if err != nil {
		return err
	}
	comment, reviewer, err := t.post(ctx, report)
	if err != nil {
		return err
	}
	if err := t.conclude(ctx, comment); err != nil || !t.Owns() {
		return err
	}
	if err := t.lookBack(ctx, comment); err != nil {
		return err
	}
	if err := t.submit(ctx, comment, reviewer); err != nil {
		return err
	}
	if err := event.Emit(ctx, e.tx, e.Task, event.Event{Kind: event.ResultReported, CommentID: comment.ID}); err != nil {
		return err
	}
	return e.reportUp(ctx)
}

// conclude ends the entry with its report, and the files written for it.
func (t *Turn) conclude(ctx context.Context, report *ent.Comment) error {
	if err := file.Present(ctx, t.edit.tx, report); err != nil {
		return err
	}
	return inbox.End(ctx, t.edit.tx, t.Entry, entry.StateDone, inbox.Cause{}, &report.ID)
}

func (t *Turn) submit(ctx context.Context, comment *ent.Comment, reviewer *actor.Actor) error {
	e := t.edit
	completes, err := t.completes(ctx)
	if err != nil {
		return err
	}
	if completes {
		return e.moveTo(ctx, enttask.StatusDone)
	}
	if err := decision.Close(ctx, e.tx, e.who, decision.Lapsed, e.ID, entdecision.KindEQ(entdecision.KindReview)); err != nil {
		return err
	}
	if err := e.moveTo(ctx, enttask.StatusInReview); err != nil || reviewer.IsAI {
		return err
	}
	return decision.Open(ctx, e.tx, entdecision.KindReview, t.Entry, comment, reviewer.ID)
}

// Fail says on the task that the member could not complete it, and why.
func (t *Turn) Fail(ctx context.Context, cause inbox.Cause) error {
	comment, told, err := t.post(ctx, message{
		kind: entcomment.KindFailure, text: Escape(cause.Reason().Text.In(t.Language())), notice: notify.Failure,
		lead: new(phrase.New("I could not complete this.")),
	})
	if err != nil {
		return err
	}
	if t.Owns() && needsWork(t.Task) {
		if err := decision.Open(ctx, t.edit.tx, entdecision.KindFailure, t.Entry, comment, told.ID); err != nil {
			return err
		}
	}
	if err := inbox.End(ctx, t.edit.tx, t.Entry, entry.StateFailed, cause, &comment.ID); err != nil {
		return err
	}
	if err := cmp.Or(effect.WithdrawOfEntry(ctx, t.edit.tx, t.Entry), t.edit.stopConsulting(ctx, t.Entry, cause)); err != nil || !t.Owns() {
		return err
	}
	if err := event.Emit(ctx, t.edit.tx, t.Task, event.Event{Kind: event.WorkFailed, CommentID: comment.ID}); err != nil {
		return err
	}
	return cmp.Or(t.edit.releaseQuestions(ctx), t.edit.reportUp(ctx))
}
