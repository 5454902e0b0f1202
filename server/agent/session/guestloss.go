package session

import (
	"context"

	"tenure/ent"
	"tenure/server/agent/planner"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/org/inbox"
)

// LossJob is the kind of job that follows a runtime's lost lease. The sweep cannot fail the entry itself,
// since it does not hold the subject's lock.
const LossJob = "lost lease"

// noteLoss follows up on an entry that the sweep has queued again, if a runtime had it. One whose key
// was locked could not renew, so that is no attempt.
func noteLoss(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	situations, err := planner.Situations(ctx, tx.Conn, work.MemberID)
	switch situation := situations[work.MemberID]; {
	case err != nil || situation == nil || situation.Head == nil:
		return err
	case situation.KeyLock() != nil:
		work.Interruptions--
		return inbox.Save(ctx, tx, work)
	}
	if err := awaitRetry(ctx, tx, work, ""); err != nil {
		return err
	}
	return outbox.Add(ctx, tx, LossJob, work.ID)
}

// WeighLoss answers a LossJob.
func (r *Runner) WeighLoss(ctx context.Context, tx *db.Tx, entryID string) error {
	g, err := r.Host(ctx, tx, entryID, "", nil)
	if err == nil && g.situation.Head != nil && inbox.Code(g.work.Reason) == inbox.RuntimeRetry {
		_, err = g.failIfLost(ctx, g.work.ReasonDetail)
	}
	return err
}

func awaitRetry(ctx context.Context, tx *db.Tx, work *ent.Entry, reason string) error {
	return inbox.Delay(ctx, tx, work, inbox.Cause{Code: inbox.RuntimeRetry, Detail: reason}, tx.Now)
}
