package db

import (
	"context"
	"errors"
	"strconv"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"
)

const deadlockTries = 4

// Tx is a transaction. No network call belongs inside one.
//
// Rows are locked in the order brand, member, task, entry, tally. Where two paths cannot keep that
// order, PostgreSQL ends one of them and Write runs it again.
type Tx struct {
	Conn
	signals map[any]struct{}
	// attempts counts those that are under way, one within another.
	attempts int
}

// Listener hears of each signal after its transaction has committed. A signal can be lost, so it
// may only speed up what would happen anyway.
type Listener func(ctx context.Context, signal any)

// Listen adds a listener. It must be called before the first transaction.
func (d *DB) Listen(listener Listener) { d.listeners = append(d.listeners, listener) }

// Signal hands a comparable value to the listeners once, if the transaction commits.
func (tx *Tx) Signal(signal any) { tx.signals[signal] = struct{}{} }

// Write commits what change did, or nothing. It may call change more than once.
func (d *DB) Write(ctx context.Context, change func(*Tx) error) error {
	for try := 1; ; try++ {
		err := d.write(ctx, change)
		refusal, _ := errors.AsType[*pq.Error](err)
		if refusal == nil || refusal.Code != "40P01" || try == deadlockTries {
			return err
		}
	}
}

// Write is DB.Write for a change that has a result.
func Write[T any](ctx context.Context, d *DB, change func(*Tx) (T, error)) (result T, err error) {
	err = d.Write(ctx, func(tx *Tx) error {
		result, err = change(tx)
		return err
	})
	return result, err
}

func (d *DB) write(ctx context.Context, change func(*Tx) error) error {
	begun, err := d.client.Tx(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = begun.Rollback() }()

	tx := &Tx{Conn: Conn{begun.Client(), d.now()}, signals: map[any]struct{}{}}
	if err := change(tx); err != nil {
		return err
	}
	if err := begun.Commit(); err != nil {
		return err
	}
	for signal := range tx.signals {
		for _, listener := range d.listeners {
			listener(context.WithoutCancel(ctx), signal)
		}
	}
	return nil
}

// Attempt undoes what change wrote if it fails, and leaves the transaction usable.
func (tx *Tx) Attempt(ctx context.Context, change func() error) error {
	// A name for each depth, or an outer attempt would go back only as far as the last one within it.
	savepoint := "SAVEPOINT attempt" + strconv.Itoa(tx.attempts)
	tx.attempts++
	defer func() { tx.attempts-- }()
	if _, err := tx.ExecContext(ctx, savepoint); err != nil {
		return err
	}
	failure := change()
	if failure != nil {
		if _, err := tx.ExecContext(ctx, "ROLLBACK TO "+savepoint); err != nil {
			return err
		}
	}
	return failure
}

// Serialize makes transactions with the same key take turns, without locking any row.
func (tx *Tx) Serialize(ctx context.Context, key string) error {
	_, err := tx.ExecContext(ctx, "SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", key)
	return err
}

// AllowPause keeps PostgreSQL from ending the transaction while it waits for slow work of this process.
func (tx *Tx) AllowPause(ctx context.Context) error {
	_, err := tx.ExecContext(ctx, "SET LOCAL idle_in_transaction_session_timeout = 0")
	return err
}

// NoKey is an option of ent's ForUpdate that lets others still insert rows that refer to the locked one.
func NoKey(options *entsql.LockOptions) { entsql.WithLockClause("FOR NO KEY UPDATE")(options) }

// SkipLocked is an option of ent's ForUpdate that passes over rows that someone else holds.
func SkipLocked(options *entsql.LockOptions) {
	entsql.WithLockClause("FOR NO KEY UPDATE SKIP LOCKED")(options)
}

// KeyShare is an option of ent's ForUpdate that holds off only those who take a plain ForUpdate lock.
func KeyShare(options *entsql.LockOptions) { entsql.WithLockClause("FOR KEY SHARE")(options) }

// Steps runs changes in order, up to the first that fails.
func Steps(changes ...func() error) error {
	for _, change := range changes {
		if err := change(); err != nil {
			return err
		}
	}
	return nil
}
