package inbox

import (
	"context"
	"crypto/rand"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/db"
)

// LeaseLife is how long a worker keeps an entry without renewing it.
const LeaseLife = 10 * time.Second

// Waiting queries a member's queued entries in the order in which they get their turn.
func Waiting(conn db.Conn, memberID string) *ent.EntryQuery {
	return conn.Entry.Query().
		Where(entry.MemberID(memberID), entry.StateEQ(entry.StateQueued)).
		Order(entry.ByPriority(entsql.OrderDesc()), entry.ByDueDate(entsql.OrderNullsLast()), entry.ByID())
}

// Lease makes a locked, queued entry the caller's to work on.
func Lease(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	work.State, work.Since, work.Reason, work.ReasonDetail = entry.StateWorking, tx.Now, "", ""
	work.Lease, work.LeaseUntil, work.NotBefore, work.CheckAt = rand.Text(), new(tx.Now.Add(LeaseLife)), nil, nil
	touchQueue(tx, work)
	return Save(ctx, tx, work)
}

// Renew extends a lease, if it is still the entry's.
func Renew(ctx context.Context, conn db.Conn, id, lease string) error {
	return conn.Entry.Update().Where(entry.ID(id), entry.Lease(lease)).SetLeaseUntil(conn.Now.Add(LeaseLife)).Exec(ctx)
}

// Interrupt queues an entry whose session broke off.
func Interrupt(ctx context.Context, tx *db.Tx, work *ent.Entry) error {
	work.Interruptions++
	return Queue(ctx, tx, work)
}

// ReclaimExpired queues the entries whose workers have gone silent, and returns them.
func ReclaimExpired(ctx context.Context, tx *db.Tx) ([]*ent.Entry, error) {
	expired, err := tx.Entry.Query().
		Where(entry.StateEQ(entry.StateWorking), entry.LeaseUntilLTE(tx.Now)).
		Limit(sweepBatch).ForUpdate(db.SkipLocked).All(ctx)
	if err != nil {
		return nil, err
	}
	for _, work := range expired {
		if err := Interrupt(ctx, tx, work); err != nil {
			return nil, err
		}
	}
	return expired, nil
}
