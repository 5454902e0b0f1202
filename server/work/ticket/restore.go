package ticket

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/setting"
	"tenure/server/work/chain"
)

// heedRestore marks the chain of a letter that reached its mailbox before a restore, and may have been answered then.
func heedRestore(ctx context.Context, tx *db.Tx, row *ent.Letter, arrivedAt time.Time) error {
	if row.TaskID == nil || arrivedAt.IsZero() {
		return nil
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil || !settings.Restore.Follows(arrivedAt) {
		return err
	}
	on, err := tx.Task.Get(ctx, *row.TaskID)
	if err != nil {
		return err
	}
	return chain.MarkRestored(ctx, tx, on.ChainID)
}
