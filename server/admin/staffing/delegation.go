package staffing

import (
	"context"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/work/calendar"
	"tenure/server/work/delegation"
	"tenure/server/work/mailbox"
)

// followDelegations ends the delegations of those who may no longer give one, and keeps what people have
// connected within their rights.
func followDelegations(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	return db.Steps(
		func() error { return mailbox.FollowRights(ctx, tx, who, brandID) },
		func() error { return calendar.FollowRights(ctx, tx, brandID) },
		func() error { return delegation.FollowRights(ctx, tx, who, brandID) },
	)
}
