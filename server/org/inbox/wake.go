package inbox

import (
	"context"
	"slices"
	"time"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
)

// WakeJob is the kind of job that offers a member's queue to the planner.
const WakeJob = "session"

const (
	sweepBatch = 1000
	// The planner looks again this often at work that is held up.
	checkEvery = time.Minute
)

// Wake has the planner look at a member's queue. It calls no model unless an entry is due.
func Wake(ctx context.Context, tx *db.Tx, memberID string) error {
	live.Touch(tx, live.Inbox(memberID))
	return outbox.Add(ctx, tx, WakeJob, memberID)
}

// WakeWaiting wakes the members with queued entries that match, after a change that may free them.
func WakeWaiting(ctx context.Context, tx *db.Tx, which ...predicate.Entry) error {
	memberIDs, err := tx.Entry.Query().Where(entry.StateEQ(entry.StateQueued)).Where(which...).GroupBy(entry.FieldMemberID).Strings(ctx)
	if err != nil {
		return err
	}
	return wakeEach(ctx, tx, memberIDs)
}

// EndBackOff makes the entries that match due at once if they wait out an outage, after a change that
// may have mended it. The caller wakes their members.
func EndBackOff(ctx context.Context, tx *db.Tx, which ...predicate.Entry) error {
	return tx.Entry.Update().
		Where(entry.StateEQ(entry.StateQueued), entry.Reason(string(ProviderOutage))).Where(which...).ClearNotBefore().Exec(ctx)
}

// WakeDue wakes the members whose queued entries are due for another look: a delay has ended, or a
// shift, a day or a month may have begun.
func WakeDue(ctx context.Context, tx *db.Tx) error {
	due, err := tx.Entry.Query().
		Where(entry.StateEQ(entry.StateQueued), entry.CheckAtLTE(tx.Now)).
		Order(entry.ByCheckAt()).Limit(sweepBatch).ForUpdate(db.SkipLocked).
		Select(entry.FieldMemberID).All(ctx)
	if err != nil || len(due) == 0 {
		return err
	}
	ids := db.Map(due, func(work *ent.Entry) string { return work.ID })
	if err := tx.Entry.Update().Where(entry.IDIn(ids...)).SetCheckAt(tx.Now.Add(checkEvery)).Exec(ctx); err != nil {
		return err
	}
	return wakeEach(ctx, tx, db.Map(due, func(work *ent.Entry) string { return work.MemberID }))
}

func wakeEach(ctx context.Context, tx *db.Tx, memberIDs []string) error {
	slices.Sort(memberIDs)
	for _, memberID := range slices.Compact(memberIDs) {
		if err := Wake(ctx, tx, memberID); err != nil {
			return err
		}
	}
	return nil
}
