package staffing

import (
	"context"

	"tenure/ent"
	entbrand "tenure/ent/brand"
	"tenure/ent/membership"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/member"
	"tenure/server/org/presence"
	"tenure/server/work/agentchat"
	"tenure/server/work/bridge"
	"tenure/server/work/calendar"
	"tenure/server/work/chat"
	"tenure/server/work/task"
	"tenure/server/work/webhook"
)

// Dismiss ends the membership of a person who is being erased, and gives their members and unfinished tasks
// to an heir. It is the operator's doing, who needs no right in the brand.
func Dismiss(ctx context.Context, tx *db.Tx, operator *actor.Actor, held *ent.Membership, heirID string) error {
	brandID, leaverID := held.BrandID, held.AccountID
	if _, err := tx.Brand.Query().Where(entbrand.ID(brandID)).ForUpdate(db.NoKey).IDs(ctx); err != nil {
		return err
	}
	if _, err := tx.Membership.Delete().Where(membership.ID(held.ID)).Exec(ctx); err != nil {
		return err
	}
	return db.Steps(
		func() error {
			return tx.Membership.Update().Where(membership.BrandID(brandID), membership.SupervisorID(leaverID)).ClearSupervisorID().Exec(ctx)
		},
		func() error { return presence.Forget(ctx, tx, brandID, leaverID) },
		func() error { return calendar.Forget(ctx, tx, operator, brandID, leaverID) },
		func() error { return bridge.Forget(ctx, tx, brandID, leaverID) },
		func() error { return chat.Leave(ctx, tx, brandID, leaverID) },
		func() error { return agentchat.Leave(ctx, tx, brandID, leaverID) },
		func() error { return webhook.StopOwnedBy(ctx, tx, brandID, leaverID, heirID) },
		func() error { return member.ReplaceSupervisor(ctx, tx, operator, brandID, leaverID, heirID) },
		func() error { return task.PassOn(ctx, tx, operator, brandID, leaverID, heirID) },
		func() error { return followRights(ctx, tx, operator, brandID) },
	)
}
