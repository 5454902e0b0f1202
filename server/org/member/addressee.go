package member

import (
	"cmp"
	"context"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
)

// Addressee finds by id or name a person or a member of the brand whom the actor may give work. An approver
// is shown the name, unless two have it.
func Addressee(ctx context.Context, conn db.Conn, who *actor.Actor, brandID, typed string) (found *ent.Account, shown string, err error) {
	named := func(name string) ([]*ent.Account, error) {
		return conn.Account.Query().Where(brand.Serving(brandID), account.Or(account.ID(name), account.NameEqualFold(name))).Limit(2).All(ctx)
	}
	accounts, err := named(strings.TrimPrefix(input.OneLine(typed), "@"))
	if len(accounts) != 1 {
		return nil, "", cmp.Or(err, fault.Invalid("assignee", "Choose a person or an AI team member of this brand."))
	}
	found = accounts[0]
	position, err := Behind(ctx, conn, found.ID)
	if position != nil {
		err = MayAddress(who, position)
	}
	if err != nil {
		return nil, "", err
	}
	if accounts, err = named(found.Name); len(accounts) > 1 {
		return found, found.ID, nil
	}
	return found, found.Name, err
}
