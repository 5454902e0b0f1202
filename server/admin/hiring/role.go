package hiring

import (
	"context"
	"slices"

	"tenure/ent"
	entrole "tenure/ent/role"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/brand"
)

// Roles are roles of one brand.
type Roles []*ent.Role

// AllRoles reads the built-in roles and a brand's own.
func AllRoles(ctx context.Context, conn db.Conn, brandID string) (Roles, error) {
	return conn.Role.Query().Where(entrole.Or(entrole.BrandIDIsNil(), entrole.BrandID(brandID))).Order(entrole.ByID()).All(ctx)
}

func rolesOf(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) (Roles, error) {
	roles, err := AllRoles(ctx, conn, brandID)
	return roles.OpenTo(who, brandID), err
}

// OpenTo lists those that a person may give a member.
func (r Roles) OpenTo(who *actor.Actor, brandID string) Roles {
	return slices.DeleteFunc(slices.Clone(r), func(role *ent.Role) bool { return brand.MayGrant(who, brandID, role, true) != nil })
}

// ownRole marks a brand's own role, whose name could otherwise pass for the key of a built-in one.
const ownRole = "custom:"

// Named is the role with a key or, failing that, with a name. It may be nil.
func (r Roles) Named(name string) *ent.Role {
	for _, key := range []string{name, ownRole + name} {
		if i := slices.IndexFunc(r, func(role *ent.Role) bool { return asAPI(roleKey(role)) == asAPI(key) }); i >= 0 {
			return r[i]
		}
	}
	return nil
}

func roleKey(role *ent.Role) string { return input.Or(role.Key, ownRole+role.Name) }
