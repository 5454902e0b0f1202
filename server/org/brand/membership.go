package brand

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/membership"
	"tenure/ent/role"
	"tenure/ent/team"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

// Position is a role with an optional team.
type Position struct {
	Role *ent.Role
	Team *ent.Team
}

// PositionOf reads a membership that came with its role and team.
func PositionOf(held *ent.Membership) Position { return Position{held.Edges.Role, held.Edges.Team} }

// TeamID is nil without a team.
func (p Position) TeamID() *string {
	if p.Team == nil {
		return nil
	}
	return &p.Team.ID
}

// Fields writes the position for the audit log.
func (p Position) Fields() audit.Fields {
	fields := audit.Fields{"role": p.Role.Name}
	if p.Team != nil {
		fields["team"] = p.Team.Name
	}
	return fields
}

// FindPosition reads a role and a team that the brand offers.
func FindPosition(ctx context.Context, conn db.Conn, brandID, roleID string, teamID *string) (position Position, err error) {
	position.Role, err = conn.Role.Query().Where(role.ID(roleID), offeredIn(brandID)).Only(ctx)
	if ent.IsNotFound(err) {
		return position, fault.Invalid("roleId", "Choose one of this brand's roles.")
	}
	if err == nil && teamID != nil {
		position.Team, err = conn.Team.Query().Where(team.ID(*teamID), team.BrandID(brandID)).Only(ctx)
	}
	if ent.IsNotFound(err) {
		return position, fault.Invalid("teamId", "Choose one of this brand's teams.")
	}
	return position, err
}

// MayGrant refuses an actor who lacks a right that the role holds, or that an AI would get with it.
func MayGrant(who *actor.Actor, brandID string, role *ent.Role, toAI bool) error {
	for _, right := range slices.Concat(actor.Granted(role.Rights, false), actor.Granted(role.Rights, toAI)) {
		if !who.Holds(brandID, right) {
			return fault.Forbidden("The role “%s” comes with the right “%s”, which you lack. Ask an administrator.", RoleName(role, who.Language), right.Label())
		}
	}
	return nil
}

// Place gives an account its position in a brand, new or changed. The caller has checked the rights.
func Place(ctx context.Context, tx *db.Tx, brandID, accountID string, position Position) error {
	return tx.Membership.Create().
		SetCreatedAt(tx.Now).SetBrandID(brandID).SetAccountID(accountID).SetRoleID(position.Role.ID).SetNillableTeamID(position.TeamID()).
		OnConflictColumns(membership.FieldAccountID, membership.FieldBrandID).UpdateRoleID().UpdateTeamID().
		Exec(ctx)
}

// Memberships queries memberships with their account, role and team.
func Memberships(conn db.Conn) *ent.MembershipQuery {
	return conn.Membership.Query().WithAccount().WithRole().WithTeam()
}

// Holders lists the people who hold all of these rights in a brand, longest-serving first.
func Holders(ctx context.Context, conn db.Conn, brandID string, rights ...actor.Right) ([]string, error) {
	memberships, err := conn.Membership.Query().
		Where(membership.BrandID(brandID), membership.HasAccountWith(account.IsAi(false))).
		WithRole().Order(membership.ByID()).All(ctx)
	var ids []string
	for _, held := range memberships {
		lacks := func(right actor.Right) bool { return !slices.Contains(held.Edges.Role.Rights, string(right)) }
		if !slices.ContainsFunc(rights, lacks) {
			ids = append(ids, held.AccountID)
		}
	}
	return ids, err
}

// keepAnAdministrator fails a change after which nobody could hand out every right again.
func keepAnAdministrator(ctx context.Context, tx *db.Tx, brandID string) error {
	administrators, err := Holders(ctx, tx.Conn, brandID, actor.AllRights...)
	if err == nil && len(administrators) == 0 {
		return fault.Conflict("A brand needs one person with every right. Make someone else an administrator first.")
	}
	return err
}
