package db

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"

	"tenure/ent"
)

const deadlockTries = 4

// Tx is a transaction. No network call belongs inside one.
//
// Rows are locked in the order brand, member, task, entry, tally. Where two paths cannot keep that
// order, PostgreSQL ends one of them and Write runs it again.
type Tx struct {
	Conn
	sender  *sender
	signals map[any]struct{}
	kept    map[any]any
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
	begun, err := d.SQL.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = begun.Rollback() }()

	tx := &Tx{sender: newSender(begun), signals: map[any]struct{}{}, kept: map[any]any{}}
	tx.Conn = Conn{ent.NewClient(ent.Driver(tx.sender)), d.now()}
	if err := Steps(func() error { return change(tx) }, func() error { return tx.sender.flush(ctx) }, begun.Commit); err != nil {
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
	savepoint := "attempt" + strconv.Itoa(tx.attempts)
	tx.attempts++
	tx.sender.savepoints = append(tx.sender.savepoints, savepoint)
	failure := change()
	tx.attempts--
	if unset := len(tx.sender.savepoints); unset > 0 { // It made no statement.
		tx.sender.savepoints = tx.sender.savepoints[:unset-1]
		return failure
	}
	if failure == nil {
		return nil
	}
	tx.sender.held = nil
	clear(tx.kept)
	_, err := tx.ExecContext(ctx, "ROLLBACK TO "+savepoint)
	return cmp.Or(err, failure)
}

// Keep puts aside what this transaction has read under a lock, to spare a later part of it the query.
// A failed attempt drops all that was kept.
func (tx *Tx) Keep(key, value any) { tx.kept[key] = value }

// Take gives back what was kept, once. It is nil if there is nothing.
func (tx *Tx) Take(key any) any {
	defer delete(tx.kept, key)
	return tx.kept[key]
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
