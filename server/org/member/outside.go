package member

import (
	"context"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/org/inbox"
)

// SetOutside says whether an outside runtime does a locked member's thinking.
func SetOutside(ctx context.Context, tx *db.Tx, locked *ent.Member, outside bool) (*ent.Member, error) {
	update := tx.Member.UpdateOneID(locked.ID)
	if outside {
		update.SetOutsideSince(tx.Now)
	} else {
		update.ClearOutsideSince()
	}
	updated, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	live.Touch(tx, live.Team(locked.BrandID))
	return updated, inbox.Wake(ctx, tx, locked.ID)
}
