package staffing

import (
	"context"

	"tenure/ent/calendar"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/brand"
	"tenure/server/org/login"
	"tenure/server/work/delegation"
	"tenure/server/work/mailbox"
)

// followDelegations ends the delegations of those who may no longer give one. What a leaver had connected goes
// too, with its secrets.
func followDelegations(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	return db.Steps(
		func() error { return mailbox.FollowRights(ctx, tx, who, brandID) },
		func() error { return delegation.FollowRights(ctx, tx, who, brandID) },
		func() error { return removeCalendars(ctx, tx, brandID) },
	)
}

func removeCalendars(ctx context.Context, tx *db.Tx, brandID string) error {
	staying, err := brand.Holders(ctx, tx.Conn, brandID)
	if err != nil {
		return err
	}
	left, err := tx.Calendar.Query().Where(calendar.BrandID(brandID), calendar.OwnerIDNotIn(staying...)).All(ctx)
	for _, row := range left {
		if err := tx.Calendar.DeleteOne(row).Exec(ctx); err != nil {
			return err
		}
		if err := login.Remove(ctx, tx, row.LoginID); err != nil {
			return err
		}
	}
	return err
}
