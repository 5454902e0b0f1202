package graph

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/admin/staffing"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/throttle"
	"tenure/server/httpd"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
)

// Each link may send a mail.
var links = throttle.Limit{Name: "link", Count: 1000, Period: time.Hour}

func (query) Roles(ctx context.Context, brandID *string) ([]*ent.Role, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Role, error) { return brand.Roles(ctx, conn, who, brandID) })
}

func (query) People(ctx context.Context, brandID string, first *int, after *string) (*view.PersonConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.PersonConnection, error) {
		list, err := brand.People(ctx, conn, who, brandID, db.Page{First: first, After: after})
		return &view.PersonConnection{List: list}, err
	})
}

func (query) Invitations(ctx context.Context, brandID string) ([]*ent.Invitation, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Invitation, error) {
		return auth.Invitations(ctx, conn, who, brandID)
	})
}

func (m mutation) InvitePerson(ctx context.Context, in auth.InviteInput) (*view.Link, error) {
	return rationed(ctx, m.root, links, func(who *actor.Actor) (made *view.Link, err error) {
		made = &view.Link{}
		if made.Link, err = db.Write(ctx, m.DB, func(tx *db.Tx) (*auth.Link, error) { return auth.Invite(ctx, tx, who, in) }); err == nil {
			made.Delivery, err = m.Post.MailInvitation(ctx, who, in, made.Link)
		}
		return made, err
	})
}

func (mutation) RevokeInvitation(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return auth.RevokeInvitation(ctx, tx, who, id) })
}

func (mutation) UpdatePerson(ctx context.Context, brandID, accountID, roleID string, teamID, supervisorID *string) (*ent.Membership, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Membership, error) {
		return staffing.UpdatePerson(ctx, tx, who, brandID, accountID, roleID, teamID, supervisorID)
	})
}

func (mutation) RemovePerson(ctx context.Context, brandID, accountID string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error {
		return staffing.RemovePerson(ctx, tx, who, brandID, accountID)
	})
}

func (m mutation) CreateResetLink(ctx context.Context, accountID string) (*view.Link, error) {
	return rationed(ctx, m.root, links, func(who *actor.Actor) (made *view.Link, err error) {
		made = &view.Link{}
		if made.Link, err = db.Write(ctx, m.DB, func(tx *db.Tx) (*auth.Link, error) { return auth.CreateResetLink(ctx, tx, who, accountID) }); err == nil {
			made.Delivery, err = m.Post.MailReset(ctx, accountID, made.Link)
		}
		return made, err
	})
}

func (mutation) SaveRole(ctx context.Context, in brand.RoleInput) (*ent.Role, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Role, error) { return staffing.SaveRole(ctx, tx, who, in) })
}

func (mutation) RemoveRole(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return brand.RemoveRole(ctx, tx, who, id) })
}

type roleResolver struct{}

func (roleResolver) Name(ctx context.Context, role *ent.Role) (string, error) {
	return brand.RoleName(role, language(ctx)), nil
}

func (roleResolver) Rights(_ context.Context, role *ent.Role) ([]actor.Right, error) {
	return actor.Granted(role.Rights, false), nil
}

type personResolver struct{}

func (personResolver) Account(_ context.Context, held *ent.Membership) (*ent.Account, error) {
	return held.Edges.Account, nil
}

func (personResolver) Email(_ context.Context, held *ent.Membership) (string, error) {
	return *held.Edges.Account.Email, nil
}

func (personResolver) Role(_ context.Context, held *ent.Membership) (*ent.Role, error) {
	return held.Edges.Role, nil
}

func (personResolver) Team(_ context.Context, held *ent.Membership) (*ent.Team, error) {
	return held.Edges.Team, nil
}

type invitationResolver struct{}

func (invitationResolver) Role(_ context.Context, invited *ent.Invitation) (*ent.Role, error) {
	return invited.Edges.Role, nil
}

type linkResolver struct{}

func (linkResolver) URL(ctx context.Context, link *view.Link) (string, error) {
	return link.At(httpd.CallerOf(ctx).Origin), nil
}
