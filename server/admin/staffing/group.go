package staffing

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/sso"
)

// FollowGroups gives a person the places that the identity provider's rules give them, and takes away
// those that they no longer do. It spares the operator, and a brand's last administrator.
func FollowGroups(ctx context.Context, tx *db.Tx, person *ent.Account, provider *sso.Provider, places []*sso.Place) error {
	if person.IsOperator {
		return nil
	}
	due := db.Index(places, func(place *sso.Place) string { return place.BrandID })
	for _, brandID := range provider.RuledBrands() {
		if err := followRule(ctx, tx, person, brandID, due[brandID]); err != nil {
			return err
		}
	}
	return nil
}

func followRule(ctx context.Context, tx *db.Tx, person *ent.Account, brandID string, place *sso.Place) error {
	held, err := brand.MembershipOf(ctx, tx.Conn, brandID, person.ID)
	if err != nil || stays(held, place) { // Most sign-ins change nothing, and need no lock.
		return err
	}
	if err := brand.Hold(ctx, tx, brandID); err != nil {
		return err
	}
	if held, err = brand.MembershipOf(ctx, tx.Conn, brandID, person.ID); err != nil || stays(held, place) {
		return err
	}
	if last, err := brand.IsLastAdministrator(ctx, tx.Conn, brandID, person.ID); last || err != nil {
		return err
	}
	who, err := auth.Actor(ctx, tx.Conn, person.ID) // It is their sign-in that moves their work.
	if err != nil {
		return err
	}
	if place == nil {
		return dismiss(ctx, tx, who, held)
	}
	if err := brand.PlaceByGroup(ctx, tx, brandID, person, held, place.Role, place.Group); err != nil || held == nil {
		return err
	}
	return followRights(ctx, tx, who, brandID)
}

// stays reports whether a membership, or the lack of one, is as the rules want it. A role that a person
// gave yields only to a rule for a group.
func stays(held *ent.Membership, place *sso.Place) bool {
	switch {
	case held == nil:
		return place == nil
	case held.ProviderGroup == nil:
		return place == nil || place.IsForDomain()
	}
	return place != nil && held.RoleID == place.RoleID && *held.ProviderGroup == place.Group
}

// refuseIfRuled refuses the removal of a membership that the next single sign-on would bring back.
func refuseIfRuled(ctx context.Context, conn db.Conn, held *ent.Membership) error {
	provider, err := sso.Load(ctx, conn)
	if err != nil || !provider.IsOn() || held.ProviderGroup == nil {
		return err
	}
	places, err := sso.Places(ctx, conn, provider.Rules)
	at := slices.IndexFunc(places, func(place *sso.Place) bool {
		return place.BrandID == held.BrandID && place.Group == *held.ProviderGroup
	})
	if err != nil || at < 0 {
		return err
	}
	name, rule := held.Edges.Account.Name, places[at].Rule
	if rule.IsForDomain() {
		return fault.Conflict("%s would be back at the next single sign-on, by the rule for %s. Deactivate them instead, or ask the operator to remove that rule.", name, rule.Group)
	}
	return fault.Conflict("%s would be back at the next single sign-on, by the rule for the group “%s”. Deactivate them instead, or take them out of that group at %s, which removes them when they next sign in.", name, rule.Group, provider.Name)
}

// dismiss hands a leaver's work to their supervisor if that person can take it, else to the
// longest-serving administrator.
func dismiss(ctx context.Context, tx *db.Tx, leaver *actor.Actor, held *ent.Membership) error {
	able, err := candidates(ctx, tx.Conn, leaver, leaver, held.BrandID)
	if err != nil {
		return err
	}
	if err := brand.RemoveByGroup(ctx, tx, held); err != nil {
		return err
	}
	heirs, err := brand.Holders(ctx, tx.Conn, held.BrandID, actor.AllRights...)
	if err != nil {
		return err
	}
	if able[0].ID == input.Or(held.SupervisorID, "") {
		heirs = []string{able[0].ID}
	}
	return handOver(ctx, tx, leaver, held.BrandID, leaver.ID, heirs[0])
}
