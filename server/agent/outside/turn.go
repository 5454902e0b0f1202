package outside

import (
	"context"

	"golang.org/x/sync/semaphore"

	"tenure/server/base/db"
)

const writesAtOnce = 2

// write runs a transaction in one of a member's turns. One that waits for a lock holds a connection, so
// a runtime could otherwise take the whole pool.
func (l Lender) write(ctx context.Context, memberID string, do func(*db.Tx) error) error {
	stored, _ := l.turns.LoadOrStore(memberID, semaphore.NewWeighted(writesAtOnce))
	turns := stored.(*semaphore.Weighted)
	if err := turns.Acquire(ctx, 1); err != nil {
		return err
	}
	defer turns.Release(1)
	return l.Runner.DB.Write(ctx, do)
}
