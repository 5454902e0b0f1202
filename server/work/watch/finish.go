package watch

import (
	"context"
	"time"

	"tenure/ent"
	entmember "tenure/ent/member"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/member"
	"tenure/server/org/notify"
)

const (
	// After a daily limit or a failure, a watch tries again this soon, unless its rhythm comes sooner.
	retryAfter = 2 * time.Hour
	// With this many failures in a row its owner is told, and it goes back to its rhythm.
	failuresBeforeNotice = 3
)

// leased updates the watch, unless it has been changed or checked by another since.
func (c *check) leased(tx *db.Tx) *ent.WatchUpdate {
	return tx.Watch.Update().Where(entwatch.ID(c.ID), entwatch.Lease(c.Lease))
}

// finish keeps the check's result and delivers it.
func (c *check) finish(ctx context.Context, tx *db.Tx) error {
	failures, due := 0, nextCheck(c.Watch, brand.Local(c.Purse.Member.Edges.Brand, tx.Now))
	again := input.Or(c.again, due)
	switch c.outcome {
	case Resting:
		failures = c.Failures
	case Unreadable, NotAssessed:
		if failures = c.Failures + 1; failures < failuresBeforeNotice {
			again = tx.Now.Add(retryAfter)
		}
	}
	if again.Before(due) {
		due = again
	}
	update := c.leased(tx).SetLease("").SetCheckedAt(tx.Now).SetOutcome(string(c.outcome)).SetProblem(c.problem.Encode()).SetFailures(failures).
		SetStarted(c.Started).SetFingerprints(c.Fingerprints).SetEtag(c.Etag).SetLastModified(c.LastModified)
	if c.caughtUp() {
		update.SetPredatesRestore(false)
	}
	if len(c.matches) > 0 {
		update.SetOutcome(string(Hit)).SetHitAt(tx.Now)
	}
	if c.Purse.Member.Standing == entmember.StandingArchived {
		update.ClearDueAt()
	} else {
		update.SetDueAt(due)
	}
	if kept, err := update.Save(ctx); kept == 0 {
		return err
	}
	live.Touch(tx, c.BrandID)
	if failures == failuresBeforeNotice && c.Failures < failures {
		if err := c.tellOfFailure(ctx, tx); err != nil {
			return err
		}
	}
	if len(c.matches) == 0 {
		return nil
	}
	return c.deliver(ctx, tx)
}

func (c *check) tellOfFailure(ctx context.Context, tx *db.Tx) error {
	title, err := Title(ctx, tx.Conn, c.Watch)
	if err != nil {
		return err
	}
	person, err := recipient(ctx, tx.Conn, c.Watch, c.Purse.Member)
	if err != nil {
		return err
	}
	return notify.Send(ctx, tx, notify.Notice{Kind: notify.WatchFailing, BrandID: c.BrandID, MemberID: c.MemberID, Detail: title}, person.ID)
}

// recipient is the watch's owner, or the person above its member if the owner may no longer have it.
func recipient(ctx context.Context, conn db.Conn, row *ent.Watch, watcher *ent.Member) (*actor.Actor, error) {
	owner, err := auth.Actor(ctx, conn, row.OwnerID)
	if err != nil || EditRefusal(owner, watcher) == nil {
		return owner, err
	}
	supervisorID, err := member.HumanAbove(ctx, conn, watcher)
	if err != nil {
		return nil, err
	}
	return auth.Actor(ctx, conn, supervisorID)
}
