package watch

import (
	"context"

	entwatch "tenure/ent/watch"
	"tenure/server/base/db"
)

// MarkAllRestored has every watch pass its next findings on as work from before a restore, since they
// may have been found and dealt with after the backup.
func MarkAllRestored(ctx context.Context, tx *db.Tx) error {
	return tx.Watch.Update().SetPredatesRestore(true).Exec(ctx)
}

// ForgetRestore takes those marks away.
func ForgetRestore(ctx context.Context, tx *db.Tx) error {
	return tx.Watch.Update().Where(entwatch.PredatesRestore(true)).SetPredatesRestore(false).Exec(ctx)
}

// caughtUp reports whether the check has left nothing new for a later one.
func (c *check) caughtUp() bool {
	return c.outcome == NothingNew || c.outcome == NotRelevant || c.outcome == Started
}
