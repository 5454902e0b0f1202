package member

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/brand"
)

const maxAllowed = 200

// MayAddress refuses an actor who may not give a member work, in whatever way. A restricted member is
// open to managers, its supervisor and its list of people, and never to an AI colleague.
func MayAddress(who *actor.Actor, addressed *ent.Member) error {
	if err := who.Require(addressed.BrandID, actor.TeamAssign); err != nil {
		return err
	}
	admitted := who.Holds(addressed.BrandID, actor.TeamManage) || who.ID == addressed.SupervisorID || slices.Contains(addressed.AllowedIds, who.ID)
	if addressed.Restricted && who.ID != addressed.AccountID && (who.IsAI || !admitted) {
		return fault.Forbidden("This AI team member works only for certain people. A manager can add you in its profile.")
	}
	return nil
}

// restrict takes over the list of people, where nil lifts the restriction.
func (p *profile) restrict(ctx context.Context, conn db.Conn, ids []string) error {
	const field = "allowedPeopleIds"
	p.Restricted, p.AllowedIds = ids != nil, slices.Compact(slices.Sorted(slices.Values(ids)))
	if len(p.AllowedIds) > maxAllowed {
		return fault.Invalid(field, "Keep this to %d entries.", maxAllowed)
	}
	known, err := conn.Account.Query().Where(account.IDIn(p.AllowedIds...), account.IsAi(false), brand.Serving(p.BrandID)).Count(ctx)
	if err == nil && known < len(p.AllowedIds) {
		return fault.Invalid(field, "Choose people of this brand.")
	}
	return err
}

// Allowed reads the people on a member's list who still belong to its brand.
func Allowed(ctx context.Context, conn db.Conn, restricted *ent.Member) ([]*ent.Account, error) {
	return conn.Account.Query().Where(account.IDIn(restricted.AllowedIds...), brand.Serving(restricted.BrandID)).Order(account.ByName()).All(ctx)
}
