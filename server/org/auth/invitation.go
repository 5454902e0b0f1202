package auth

import (
	"cmp"
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/invitation"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/secret"
	"tenure/server/org/brand"
)

const (
	invitationLife = 7 * 24 * time.Hour
	maxInvitations = 500
)

// Link is a secret link to pass on by hand.
type Link struct {
	Page      string
	Token     string
	ExpiresAt time.Time
}

// At is the link's address on an installation.
func (l Link) At(origin string) string { return origin + l.Page + "?token=" + l.Token }

// InviteInput says whom to invite, and as what.
type InviteInput struct {
	BrandID, Name, Email, RoleID string

	TeamID *string
}

// Invite makes a link with which someone joins a brand. Nothing is granted until it is used.
func Invite(ctx context.Context, tx *db.Tx, who *actor.Actor, in InviteInput) (*Link, error) {
	if _, err := brand.Lock(ctx, tx, who, in.BrandID, actor.PeopleManage); err != nil {
		return nil, err
	}
	var form input.Form
	form.Line("name", &in.Name, brand.NameLimit)
	form.Email("email", &in.Email)
	position, err := brand.FindPosition(ctx, tx.Conn, in.BrandID, in.RoleID, in.TeamID)
	if form.Check(err); form.Err() != nil {
		return nil, form.Err()
	}
	if err := brand.MayGrant(who, in.BrandID, position.Role, false); err != nil {
		return nil, err
	}
	if err := makeRoom(ctx, tx, in); err != nil {
		return nil, err
	}
	link := &Link{"/invite", secret.NewToken("invite"), tx.Now.Add(invitationLife)}
	created, err := tx.Invitation.Create().
		SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetInviterID(who.ID).SetRoleID(in.RoleID).SetNillableTeamID(in.TeamID).
		SetName(in.Name).SetEmail(in.Email).SetHash(secret.Hash(link.Token)).SetExpiresAt(link.ExpiresAt).
		Save(ctx)
	if err != nil {
		return nil, err
	}
	fields := position.Fields()
	fields["email"] = in.Email
	return link, audit.Record(ctx, tx, who, audit.Event{
		BrandID: in.BrandID, Action: "person.invited", SubjectID: created.ID, SubjectName: in.Name, After: fields,
	})
}

// makeRoom removes an earlier invitation to the address, and refuses one that cannot be made.
func makeRoom(ctx context.Context, tx *db.Tx, in InviteInput) error {
	belongs, err := tx.Account.Query().Where(account.Email(in.Email), brand.Serving(in.BrandID)).Exist(ctx)
	if err != nil {
		return err
	}
	if belongs {
		return fault.Invalid("email", "Someone with this address already belongs to the brand.")
	}
	if belonged, err := tx.Account.Query().Where(account.Email(in.Email), brand.Formerly(in.BrandID)).Exist(ctx); belonged || err != nil {
		return cmp.Or(err, fault.Invalid("email", "The person with this address is deactivated. Reactivate them instead."))
	}
	if _, err := tx.Invitation.Delete().Where(invitation.BrandID(in.BrandID), invitation.Email(in.Email)).Exec(ctx); err != nil {
		return err
	}
	open, err := tx.Invitation.Query().Where(invitation.BrandID(in.BrandID)).Count(ctx)
	if err == nil && open >= maxInvitations {
		return fault.Conflict("A brand has at most %d open invitations. Revoke some first.", maxInvitations)
	}
	return err
}

// Invitations reads a brand's open invitations with their roles, newest first.
func Invitations(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Invitation, error) {
	if err := who.Require(brandID, actor.PeopleManage); err != nil {
		return nil, err
	}
	return conn.Invitation.Query().
		Where(invitation.BrandID(brandID), invitation.ExpiresAtGT(conn.Now)).
		WithRole().Order(ent.Desc(invitation.FieldID)).All(ctx)
}

// RevokeInvitation makes an invitation's link useless.
func RevokeInvitation(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	revoked, err := db.Found(tx.Invitation.Query().Where(invitation.ID(id)).ForUpdate().Only(ctx))
	if err != nil {
		return err
	}
	if err := who.Require(revoked.BrandID, actor.PeopleManage); err != nil {
		return err
	}
	return withdraw(ctx, tx, who, revoked)
}

// RevokeUncovered revokes, after a change of rights, the invitations that their inviters could no
// longer make, so that none is listed as open while its link is dead.
func RevokeUncovered(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	open, err := tx.Invitation.Query().Where(invitation.BrandID(brandID)).WithRole().All(ctx)
	if err != nil {
		return err
	}
	inviters, err := Actors(ctx, tx.Conn, db.Map(open, func(invited *ent.Invitation) string { return invited.InviterID })...)
	if err != nil {
		return err
	}
	for _, invited := range open {
		if standsBehind(inviters[invited.InviterID], invited) {
			continue
		}
		if err := withdraw(ctx, tx, who, invited); err != nil {
			return err
		}
	}
	return nil
}

// standsBehind reports whether the inviter could make an invitation today. It must come with its role.
func standsBehind(inviter *actor.Actor, invited *ent.Invitation) bool {
	return inviter.Holds(invited.BrandID, actor.PeopleManage) && brand.MayGrant(inviter, invited.BrandID, invited.Edges.Role, false) == nil
}

func withdraw(ctx context.Context, tx *db.Tx, who *actor.Actor, invited *ent.Invitation) error {
	if _, err := tx.Invitation.Delete().Where(invitation.ID(invited.ID)).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{BrandID: invited.BrandID, Action: "invitation.revoked", SubjectID: invited.ID, SubjectName: invited.Name})
}
