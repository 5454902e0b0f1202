package db

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

const (
	occupancy = "hashtextextended('occupied', 0)"
	// A restart of PostgreSQL drops the lock, which is taken again within this time.
	occupyEvery = 10 * time.Second
)

// ErrOccupied refuses what must not happen under a running process.
var ErrOccupied = errors.New("a running Tenure uses this database; stop every `tenure serve` and `tenure worker` first")

// Occupy marks the database as in use until leave is called. It waits for a transaction that has
// the database to itself.
func (d *DB) Occupy(ctx context.Context) (leave func(), err error) {
	conn, err := d.occupy(ctx)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	left := make(chan struct{})
	go func() {
		defer close(left)
		for ticks := time.Tick(occupyEvery); ctx.Err() == nil; {
			select {
			case <-ctx.Done():
			case <-ticks:
				if conn.PingContext(ctx) == nil {
					continue
				}
				if next, err := d.occupy(ctx); err == nil {
					_ = conn.Close() // It is broken.
					conn = next
				}
			}
		}
		last, cancel := context.WithTimeout(context.WithoutCancel(ctx), occupyEvery)
		defer cancel()
		_, _ = conn.ExecContext(last, "SELECT pg_advisory_unlock_all()") // A broken connection has no lock.
		_ = conn.Close()
	}()
	return func() {
		stop()
		<-left
	}, nil
}

func (d *DB) occupy(ctx context.Context) (*sql.Conn, error) {
	conn, err := d.SQL.Conn(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.ExecContext(ctx, "SELECT pg_advisory_lock_shared("+occupancy+")"); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

// Occupants counts the processes that use the database.
func (c Conn) Occupants(ctx context.Context) (count int, err error) {
	err = c.Each(ctx, `
		SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND granted AND (classid::bigint << 32 | objid::bigint) = `+occupancy+`
			AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
		nil, func(rows *sql.Rows) error { return rows.Scan(&count) })
	return count, err
}

// BeAlone fails with ErrOccupied while any process uses the database, and else keeps them from
// starting until the transaction ends.
func (tx *Tx) BeAlone(ctx context.Context) error {
	if err := tx.AllowPause(ctx); err != nil { // A restore backs the database up in between.
		return err
	}
	var alone bool
	err := tx.Each(ctx, "SELECT pg_try_advisory_xact_lock("+occupancy+")", nil, func(rows *sql.Rows) error { return rows.Scan(&alone) })
	if err == nil && !alone {
		return ErrOccupied
	}
	return err
}
