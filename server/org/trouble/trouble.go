// Package trouble tells those who can mend an outside system that it does not work, once for each spell.
package trouble

import (
	"context"
	"time"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/notify"
)

// Update is ent's for a table with the columns trouble and trouble_since.
type Update[U any] interface {
	SetTrouble(string) U
	SetTroubleSince(time.Time) U
	Save(context.Context) (int, error)
}

// Begin notes a problem through an update that matches a row only while it has no trouble. If it does, the
// notice goes to the system's owner, or without one to those who manage connections.
func Begin[U Update[U]](ctx context.Context, tx *db.Tx, untroubled U, problem string, notice notify.Notice, ownerID *string) error {
	began, err := untroubled.SetTrouble(input.Storable(problem)).SetTroubleSince(tx.Now).Save(ctx)
	if began == 0 {
		return err
	}
	if ownerID != nil {
		return notify.Send(ctx, tx, notice, *ownerID)
	}
	managers, err := brand.Holders(ctx, tx.Conn, notice.BrandID, actor.ConnectionsManage)
	if err != nil {
		return err
	}
	return notify.Send(ctx, tx, notice, managers...)
}
