package brand

import (
	"cmp"
	"context"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/member"
	"tenure/ent/membership"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
)

// Serving matches the accounts that belong to a brand, but for archived members.
func Serving(brandID string) predicate.Account {
	return func(s *entsql.Selector) {
		memberships, members := entsql.Table(membership.Table), entsql.Table(member.Table)
		s.Where(entsql.And(
			entsql.In(s.C(account.FieldID), entsql.Select(memberships.C(membership.FieldAccountID)).From(memberships).
				Where(entsql.EQ(memberships.C(membership.FieldBrandID), brandID))),
			entsql.NotExists(entsql.Select(members.C(member.FieldID)).From(members).Where(entsql.And(
				entsql.ColumnsEQ(members.C(member.FieldAccountID), s.C(account.FieldID)),
				entsql.EQ(members.C(member.FieldStanding), member.StandingArchived)))),
		))
	}
}

// Colleagues reads the people and members whom tasks can name.
func Colleagues(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, search *string, page db.Page) (db.List[*ent.Account], error) {
	var form input.Form
	form.Check(who.Require(brandID))
	if form.OptionalLine("search", &search, NameLimit); form.Err() != nil {
		return db.List[*ent.Account]{}, form.Err()
	}
	query := conn.Account.Query().Where(Serving(brandID))
	if search != nil {
		query.Where(account.NameContainsFold(*search))
	}
	return byName(ctx, conn, brandID, query, page)
}

// People reads the memberships of a brand's humans, by name.
func People(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, page db.Page) (none db.List[*ent.Membership], err error) {
	if err := who.Require(brandID, actor.PeopleManage); err != nil {
		return none, err
	}
	people, err := byName(ctx, conn, brandID, conn.Account.Query().Where(Serving(brandID), account.IsAi(false)), page)
	if err != nil {
		return none, err
	}
	memberships, err := Memberships(conn).Where(membership.BrandID(brandID), membership.AccountIDIn(db.Map(people.Nodes, accountID)...)).All(ctx)
	byAccount := db.Index(memberships, func(held *ent.Membership) string { return held.AccountID })
	return db.Convert(people, func(person *ent.Account) *ent.Membership { return byAccount[person.ID] }), err
}

// UpdatePerson gives a person another role, team or supervisor.
func UpdatePerson(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID, roleID string, teamID, supervisorID *string) (*ent.Membership, error) {
	held, err := lockPerson(ctx, tx, who, brandID, accountID)
	if err != nil {
		return nil, err
	}
	position, err := FindPosition(ctx, tx.Conn, brandID, roleID, teamID)
	if err != nil {
		return nil, err
	}
	if err := MayGrant(who, brandID, position.Role, false); err != nil {
		return nil, err
	}
	if err := Place(ctx, tx, brandID, accountID, position); err != nil {
		return nil, err
	}
	if err := keepAnAdministrator(ctx, tx, brandID); err != nil {
		return nil, err
	}
	if held.ProviderGroup != nil && roleID != held.RoleID { // The role is now a person's choice.
		if err := tx.Membership.UpdateOneID(held.ID).ClearProviderGroup().Exec(ctx); err != nil {
			return nil, err
		}
		held.ProviderGroup = nil
	}
	if err := setSupervisor(ctx, tx, who, held, supervisorID); err != nil {
		return nil, err
	}
	before := PositionOf(held).Fields()
	held.Edges.Role, held.Edges.Team = position.Role, position.Team
	return held, audit.Record(ctx, tx, who, audit.Event{
		BrandID: brandID, Action: "person.updated", SubjectID: accountID, SubjectName: held.Edges.Account.Name,
		Before: before, After: position.Fields(),
	})
}

// RemovePerson ends a person's membership, and returns it. The caller passes on what waited for them.
func RemovePerson(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID string) (*ent.Membership, error) {
	held, err := lockPerson(ctx, tx, who, brandID, accountID)
	if err != nil {
		return nil, err
	}
	if accountID == who.ID {
		return nil, fault.Conflict("You cannot remove yourself. Ask another administrator.")
	}
	if err := vacate(ctx, tx, held); err != nil {
		return nil, err
	}
	return held, audit.Record(ctx, tx, who, audit.Event{
		BrandID: brandID, Action: "person.removed", SubjectID: accountID, SubjectName: held.Edges.Account.Name, Before: PositionOf(held).Fields(),
	})
}

func vacate(ctx context.Context, tx *db.Tx, held *ent.Membership) error {
	err := tx.Membership.Update().Where(membership.BrandID(held.BrandID), membership.SupervisorID(held.AccountID)).ClearSupervisorID().Exec(ctx)
	if err != nil {
		return err
	}
	if err := tx.Membership.DeleteOneID(held.ID).Exec(ctx); err != nil {
		return err
	}
	return keepAnAdministrator(ctx, tx, held.BrandID)
}

// lockPerson reads the membership of a person who holds no right that the actor lacks.
func lockPerson(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID string) (*ent.Membership, error) {
	if _, err := Lock(ctx, tx, who, brandID, actor.PeopleManage); err != nil {
		return nil, err
	}
	held, err := db.Found(Memberships(tx.Conn).
		Where(membership.BrandID(brandID), membership.AccountID(accountID), membership.HasAccountWith(account.IsAi(false))).
		Only(ctx))
	if err != nil {
		return nil, err
	}
	return held, MayGrant(who, brandID, held.Edges.Role, false)
}

// byName takes only the brand's own accounts as cursors, or a page would tell how a stranger's name sorts.
func byName(ctx context.Context, conn db.Conn, brandID string, query *ent.AccountQuery, page db.Page) (none db.List[*ent.Account], err error) {
	if cursor := input.Or(page.After, ""); cursor != "" {
		belongs, err := conn.Membership.Query().Where(membership.BrandID(brandID), membership.AccountID(cursor)).Exist(ctx)
		if !belongs {
			return none, cmp.Or(err, db.ErrCursor)
		}
	}
	return db.Paginate(ctx, query, page, db.ByName, accountID)
}

func accountID(row *ent.Account) string { return row.ID }
