package task

import (
	"context"
	"time"

	entcomment "tenure/ent/comment"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
)

const (
	longestWait = 366 * 24 * time.Hour
	reasonLimit = 2000
)

// AwaitParts parks the entry until the task's last part has ended, and reports whether any is open.
func (t *Turn) AwaitParts(ctx context.Context) (bool, error) {
	e := t.edit
	blockers, err := e.blockers(ctx)
	if err != nil || blockers == "" || !t.Owns() {
		return false, err
	}
	if err := inbox.Await(ctx, e.tx, t.Entry, inbox.Cause{Code: inbox.AwaitingSubtasks, Detail: blockers}, nil); err != nil {
		return false, err
	}
	return true, e.releaseQuestions(ctx)
}

// WaitUntil puts the work aside at no cost, and says so on the task. News for the member ends that sooner.
func (t *Turn) WaitUntil(ctx context.Context, until time.Time, reason string) error {
	e := t.edit
	if !until.After(e.tx.Now) || until.Sub(e.tx.Now) > longestWait {
		return fault.Invalid("until", "Choose a time in the future, at most a year ahead.")
	}
	when := brand.Local(t.Member.Edges.Brand, until).Format("2006-01-02 15:04 MST")
	_, _, err := t.post(ctx, message{kind: entcomment.KindWait, field: "reason", text: input.Clip(reason, reasonLimit), lead: new(phrase.New("I will take this up again on %s:", when))})
	if err != nil {
		return err
	}
	if err := inbox.Delay(ctx, e.tx, t.Entry, inbox.Cause{Code: inbox.WaitingUntil, Detail: when}, until); err != nil || !t.Owns() {
		return err
	}
	return e.releaseQuestions(ctx)
}
