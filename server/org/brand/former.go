package brand

import (
	"cmp"
	"context"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/formermembership"
	"tenure/ent/membership"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

// Suspend ends a deactivated person's membership, and keeps what Reinstate needs. So nothing that reads
// memberships has to know of deactivation. The caller holds the brand, and passes on what waited for them.
func Suspend(ctx context.Context, tx *db.Tx, brandID, accountID string) error {
	held, err := db.Found(tx.Membership.Query().Where(membership.BrandID(brandID), membership.AccountID(accountID)).Only(ctx))
	if err != nil {
		return err
	}
	err = tx.FormerMembership.Create().
		SetCreatedAt(tx.Now).SetBrandID(brandID).SetAccountID(accountID).SetRoleID(held.RoleID).SetNillableTeamID(held.TeamID).
		SetNillableProviderGroup(held.ProviderGroup).SetNillableJobTitle(held.JobTitle).SetResponsibilities(held.Responsibilities).SetSkills(held.Skills).
		Exec(ctx)
	if err != nil {
		return err
	}
	return vacate(ctx, tx, held)
}

// Reinstate gives back the memberships that Suspend ended, but for those whose role has been removed.
func Reinstate(ctx context.Context, tx *db.Tx, accountID string) error {
	former, err := tx.FormerMembership.Query().Where(formermembership.AccountID(accountID), formermembership.RoleIDNotNil()).All(ctx)
	if err != nil {
		return err
	}
	for _, held := range former {
		err := tx.Membership.Create().
			SetCreatedAt(tx.Now).SetBrandID(held.BrandID).SetAccountID(accountID).SetRoleID(*held.RoleID).SetNillableTeamID(held.TeamID).
			SetNillableProviderGroup(held.ProviderGroup).SetNillableJobTitle(held.JobTitle).SetResponsibilities(held.Responsibilities).SetSkills(held.Skills).
			Exec(ctx)
		if err != nil {
			return err
		}
	}
	_, err = tx.FormerMembership.Delete().Where(formermembership.AccountID(accountID)).Exec(ctx)
	return err
}

// FormerRights reads, by brand, the rights that Reinstate would give.
func FormerRights(ctx context.Context, conn db.Conn, accountID string) (map[string][]actor.Right, error) {
	former, err := conn.FormerMembership.Query().Where(formermembership.AccountID(accountID)).WithRole().All(ctx)
	rights := map[string][]actor.Right{}
	for _, held := range former {
		rights[held.BrandID] = actor.Granted(input.Or(held.Edges.Role, ent.Role{}).Rights, false)
	}
	return rights, err
}

// Deactivated reads the deactivated people who belonged to a brand, by name.
func Deactivated(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, page db.Page) (none db.List[*ent.Account], err error) {
	if err := who.Require(brandID, actor.PeopleManage); err != nil {
		return none, err
	}
	if cursor := input.Or(page.After, ""); cursor != "" {
		if belonged, err := conn.FormerMembership.Query().Where(formermembership.BrandID(brandID), formermembership.AccountID(cursor)).Exist(ctx); !belonged {
			return none, cmp.Or(err, db.ErrCursor)
		}
	}
	return db.Paginate(ctx, conn.Account.Query().Where(Formerly(brandID)), page, db.ByName, accountID)
}

// Formerly matches the deactivated accounts that belonged to a brand.
func Formerly(brandID string) func(*entsql.Selector) {
	return func(s *entsql.Selector) {
		former := entsql.Table(formermembership.Table)
		s.Where(entsql.In(s.C("id"), entsql.Select(former.C(formermembership.FieldAccountID)).From(former).
			Where(entsql.EQ(former.C(formermembership.FieldBrandID), brandID))))
	}
}
