package db

import (
	"context"
	"time"
)

// KeepRenewing extends a lease that lasts for life, until stop is called. So the lease can be short, and work
// that outlives its process is soon taken over. A renewal must match the lease, and may be missed.
func (d *DB) KeepRenewing(ctx context.Context, life time.Duration, renew func(ctx context.Context, conn Conn, until time.Time) error) (stop func()) {
	ctx, stop = context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		for ticks := time.Tick(life / 4); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				conn := d.Read()
				_ = renew(ctx, conn, conn.Now.Add(life))
			}
		}
	}()
	return stop
}
