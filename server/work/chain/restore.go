package chain

import (
	"context"
	"database/sql"

	entchain "tenure/ent/chain"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
)

const markRestored = " ON CONFLICT (id) DO UPDATE SET predates_restore = true"

// MarkAllRestored marks every chain as one that may have gone further before a backup was restored.
func MarkAllRestored(ctx context.Context, tx *db.Tx) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO chains (id, created_at, accepted, predates_restore)
		SELECT chain_id, $1, 0, true FROM (SELECT chain_id FROM tasks UNION SELECT chain_id FROM entries WHERE chain_id IS NOT NULL) known`+markRestored, tx.Now)
	return err
}

// MarkRestored marks a new chain whose cause lies before a restore, and may have been dealt with then.
func MarkRestored(ctx context.Context, tx *db.Tx, id string) error {
	_, err := tx.ExecContext(ctx, "INSERT INTO chains (id, created_at, accepted, predates_restore) VALUES ($1, $2, 0, true)"+markRestored, id, tx.Now)
	return err
}

// ForgetRestore takes every such mark away.
func ForgetRestore(ctx context.Context, tx *db.Tx) error {
	return tx.Chain.Update().Where(entchain.PredatesRestore(true)).SetPredatesRestore(false).Exec(ctx)
}

// OpenFromBeforeRestore counts the unfinished tasks of marked chains, in every brand.
func OpenFromBeforeRestore(ctx context.Context, conn db.Conn) (count int, err error) {
	err = conn.Each(ctx, "SELECT count(*) FROM tasks t JOIN chains c ON c.id = t.chain_id WHERE c.predates_restore AND t.status IN ($1, $2, $3)",
		[]any{enttask.StatusOpen, enttask.StatusInProgress, enttask.StatusInReview}, func(rows *sql.Rows) error { return rows.Scan(&count) })
	return count, err
}
