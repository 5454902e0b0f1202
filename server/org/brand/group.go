package brand

import (
	"context"
	"slices"

	"tenure/ent"
	entbrand "tenure/ent/brand"
	"tenure/ent/membership"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
)

// Hold is Lock for a change that does not rest on rights in the brand.
func Hold(ctx context.Context, tx *db.Tx, id string) error {
	_, err := tx.Brand.Query().Where(entbrand.ID(id)).ForUpdate(db.NoKey).OnlyID(ctx)
	return err
}

// MembershipOf reads an account's membership with its account, role and team, or nil.
func MembershipOf(ctx context.Context, conn db.Conn, brandID, accountID string) (*ent.Membership, error) {
	return db.OrNil(Memberships(conn).Where(membership.BrandID(brandID), membership.AccountID(accountID)).Only(ctx))
}

// IsLastAdministrator reports whether nobody else in the brand has every right.
func IsLastAdministrator(ctx context.Context, conn db.Conn, brandID, accountID string) (bool, error) {
	administrators, err := Holders(ctx, conn, brandID, actor.AllRights...)
	return slices.Equal(administrators, []string{accountID}), err
}

// PlaceByGroup gives a person the role of a group at the identity provider. Held is their membership
// so far, or nil. The caller holds the brand.
func PlaceByGroup(ctx context.Context, tx *db.Tx, brandID string, person *ent.Account, held *ent.Membership, role *ent.Role, group string) error {
	event := audit.Event{
		BrandID: brandID, Action: "person.joined", SubjectID: person.ID, SubjectName: person.Name,
		After: audit.Fields{"role": role.Name, "providerGroup": group},
	}
	if held != nil {
		event.Action, event.Before = "person.updated", audit.Fields{"role": held.Edges.Role.Name, "providerGroup": audit.Show(held.ProviderGroup)}
	}
	err := tx.Membership.Create().SetCreatedAt(tx.Now).SetBrandID(brandID).SetAccountID(person.ID).SetRoleID(role.ID).SetProviderGroup(group).
		OnConflictColumns(membership.FieldAccountID, membership.FieldBrandID).UpdateRoleID().UpdateProviderGroup().
		Exec(ctx)
	if err != nil {
		return err
	}
	return audit.Record(ctx, tx, nil, event)
}

// RemoveByGroup ends a membership whose group the person has left. The caller holds the brand, and
// passes on what waited for them.
func RemoveByGroup(ctx context.Context, tx *db.Tx, held *ent.Membership) error {
	if err := vacate(ctx, tx, held); err != nil {
		return err
	}
	before := PositionOf(held).Fields()
	before["providerGroup"] = audit.Show(held.ProviderGroup)
	return audit.Record(ctx, tx, nil, audit.Event{
		BrandID: held.BrandID, Action: "person.removed", SubjectID: held.AccountID, SubjectName: held.Edges.Account.Name, Before: before,
	})
}
