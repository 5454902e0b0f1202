package brand

import (
	"cmp"
	"context"
	"slices"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/invitation"
	"tenure/ent/membership"
	"tenure/ent/predicate"
	"tenure/ent/role"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
)

const (
	maxRoles      = 100
	roleNameLimit = 60
)

// RoleInput is a custom role, new or changed.
type RoleInput struct {
	ID      *string
	BrandID string
	Name    string
	Rights  []actor.Right
}

// Roles reads the built-in roles, then the custom ones of a brand, or of all the actor's brands.
func Roles(ctx context.Context, conn db.Conn, who *actor.Actor, brandID *string) ([]*ent.Role, error) {
	brandIDs := who.BrandIDs()
	if brandID != nil {
		if err := who.Require(*brandID); err != nil {
			return nil, err
		}
		brandIDs = []string{*brandID}
	}
	return conn.Role.Query().Where(offeredIn(brandIDs...)).Order(role.ByBrandID(entsql.OrderNullsFirst()), role.ByID()).All(ctx)
}

// SaveRole adds or changes a custom role. Nobody gives or takes away a right that they lack.
func SaveRole(ctx context.Context, tx *db.Tx, who *actor.Actor, in RoleInput) (*ent.Role, error) {
	rights := actor.Granted(spell(in.Rights), false)
	if _, err := Lock(ctx, tx, who, in.BrandID, append([]actor.Right{actor.PeopleManage}, rights...)...); err != nil {
		return nil, err
	}
	var form input.Form
	if form.Line("name", &in.Name, roleNameLimit); form.Err() != nil {
		return nil, form.Err()
	}
	if slices.Contains(rights, actor.TasksEdit) && !slices.Contains(rights, actor.TasksView) {
		return nil, fault.Invalid("rights", "A role that works on tasks must also view them.")
	}
	roles, err := Roles(ctx, tx.Conn, who, &in.BrandID)
	if err != nil {
		return nil, err
	}
	isEdited := func(r *ent.Role) bool { return in.ID != nil && r.ID == *in.ID }
	if slices.ContainsFunc(roles, func(r *ent.Role) bool { return !isEdited(r) && strings.EqualFold(RoleName(r, who.Language), in.Name) }) {
		return nil, fault.Invalid("name", "There is already a role with this name.")
	}

	var saved *ent.Role
	event := audit.Event{BrandID: in.BrandID, Action: "role.created", SubjectName: in.Name}
	switch edited := slices.IndexFunc(roles, isEdited); {
	case edited >= 0:
		event.Action, event.Before = "role.updated", roleFields(roles[edited])
		if err = mayChange(who, roles[edited]); err == nil {
			saved, err = tx.Role.UpdateOneID(*in.ID).SetName(in.Name).SetRights(spell(rights)).Save(ctx)
		}
	case in.ID != nil:
		err = fault.NotFound()
	case len(roles) >= maxRoles:
		err = fault.Conflict("A brand has at most %d roles.", maxRoles)
	default:
		saved, err = tx.Role.Create().SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetName(in.Name).SetRights(spell(rights)).Save(ctx)
	}
	if err != nil {
		return nil, err
	}
	if err := keepAnAdministrator(ctx, tx, in.BrandID); err != nil {
		return nil, err
	}
	event.SubjectID, event.After = saved.ID, roleFields(saved)
	return saved, audit.Record(ctx, tx, who, event)
}

// RemoveRole removes a custom role that nobody holds or is invited to.
func RemoveRole(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	removed, err := db.Found(tx.Role.Get(ctx, id))
	if err != nil {
		return err
	}
	if err := mayChange(who, removed); err != nil {
		return err
	}
	if _, err := Lock(ctx, tx, who, *removed.BrandID, actor.PeopleManage); err != nil {
		return err
	}
	if err := requireUnused(ctx, tx, removed); err != nil {
		return err
	}
	if _, err := tx.Role.Delete().Where(role.ID(id)).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: *removed.BrandID, Action: "role.removed", SubjectID: id, SubjectName: removed.Name, Before: roleFields(removed),
	})
}

func requireUnused(ctx context.Context, tx *db.Tx, unused *ent.Role) error {
	holders := tx.Membership.Query().Where(membership.RoleID(unused.ID))
	onRecord, err := holders.Clone().Where(membership.HasAccountWith(account.Not(Serving(*unused.BrandID)))).Exist(ctx)
	if onRecord || err != nil {
		return cmp.Or(err, fault.Conflict("An archived AI team member keeps this role on record, so it stays. You can rename it."))
	}
	held, err := holders.Exist(ctx)
	if err == nil && !held {
		held, err = tx.Invitation.Query().Where(invitation.RoleID(unused.ID)).Exist(ctx)
	}
	if held {
		return fault.Conflict("A person, an AI team member or an invitation still has this role. Give them another one first.")
	}
	return err
}

func mayChange(who *actor.Actor, changed *ent.Role) error {
	if changed.BrandID == nil {
		return fault.Conflict("A built-in role stays as it is. Add a custom role instead.")
	}
	return who.Require(*changed.BrandID, actor.Granted(changed.Rights, false)...)
}

func offeredIn(brandIDs ...string) predicate.Role {
	return role.Or(role.BrandIDIsNil(), role.BrandIDIn(brandIDs...))
}

func roleFields(role *ent.Role) audit.Fields {
	return audit.Fields{"name": role.Name, "rights": strings.Join(role.Rights, ", ")}
}
