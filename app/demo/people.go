package demo

import (
	"context"

	"tenure/app/demo/toy"
	entrole "tenure/ent/role"
	"tenure/server/base/db"
	"tenure/server/org/auth"
)

const salesGroup = "sales"

var (
	maya     = toy.Person{ID: "maya", Name: "Maya Lindqvist", Email: Email, About: "The founder, who may do everything"}
	jonas    = toy.Person{ID: "jonas", Name: "Jonas Ferreira", Email: "jonas@example.org", About: "The head roaster, with a project manager's rights"}
	newcomer = toy.Person{
		ID: "priya", Name: "Priya Nair", Email: "priya@example.org", Groups: []string{salesGroup},
		About: "New in sales. Her first sign-in makes her account, and her group gives her a role.",
	}

	everyone = []toy.Person{maya, jonas, newcomer}
	// accountHolders have the same password.
	accountHolders = []toy.Person{maya, jonas}
)

// inviteJonas adds the company's second person.
func (c company) inviteJonas(ctx context.Context, door auth.Door) error {
	link, err := db.Write(ctx, door.DB, func(tx *db.Tx) (*auth.Link, error) {
		roleID, err := tx.Role.Query().Where(entrole.Key("project_manager")).OnlyID(ctx)
		if err != nil {
			return nil, err
		}
		return auth.Invite(ctx, tx, c.owner, auth.InviteInput{BrandID: c.brandID, Name: jonas.Name, Email: jonas.Email, RoleID: roleID})
	})
	if err != nil {
		return err
	}
	session, err := door.AcceptInvitation(ctx, link.Token, nil, Password, nil, "demo")
	if err == nil {
		c.accounts[jonas.Name] = session.Account.ID
	}
	return err
}
