package auth

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/ent/invitation"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/secret"
	"tenure/server/org/brand"
)

var (
	errDeadInvitation = fault.Conflict("This invitation has expired, was used or was revoked. Ask for a new one.")
	errHasAccount     = fault.Invalid("password", "This address already has an account. Enter its password.")
)

// Offer is an invitation as its recipient sees it.
type Offer struct {
	BrandName, Email, Name string
	HasAccount             bool
}

// ReadOffer says what an invitation link offers.
func ReadOffer(ctx context.Context, conn db.Conn, token string) (*Offer, error) {
	invited, err := findInvitation(ctx, conn, token)
	if err != nil {
		return nil, err
	}
	person, err := PersonByEmail(ctx, conn, invited.Email)
	return &Offer{invited.Edges.Brand.Name, invited.Email, invited.Name, person != nil}, err
}

// AcceptInvitation joins the inviting brand and signs in. An account that exists takes its own
// password and code, or an inviter could enter it with a link of their own making.
func (d Door) AcceptInvitation(ctx context.Context, token string, name *string, password string, code *string, from string) (Session, error) {
	offer, err := ReadOffer(ctx, d.DB.Read(), token)
	if err != nil {
		return Session{}, err
	}
	var known *ent.Account
	var form input.Form
	var hash string
	if offer.HasAccount {
		if known, err = d.verify(ctx, offer.Email, password, from); err == nil && known == nil {
			err = errHasAccount
		}
	} else {
		form.OptionalLine("name", &name, brand.NameLimit)
		hash, err = hashPassword(ctx, "password", password)
	}
	if form.Check(err); form.Err() != nil {
		return Session{}, form.Err()
	}

	accept := func(tx *db.Tx) (Session, error) {
		invited, err := takeInvitation(ctx, tx, token)
		if err != nil {
			return Session{}, err
		}
		person := known
		if person == nil {
			person, err = newPerson(tx, input.Or(name, invited.Name), invited.Email, hash).SetLanguage(invited.Edges.Brand.Language).Save(ctx)
			if ent.IsConstraintError(err) {
				err = errHasAccount // Another brand's invitation made it just now.
			}
			if err != nil {
				return Session{}, err
			}
		}
		if err := join(ctx, tx, person, invited); err != nil {
			return Session{}, err
		}
		return startSession(ctx, tx, person)
	}
	if known == nil {
		return db.Write(ctx, d.DB, accept)
	}
	return pastSecondFactor(ctx, d, known.ID, code, accept)
}

// takeInvitation uses an invitation up.
func takeInvitation(ctx context.Context, tx *db.Tx, token string) (*ent.Invitation, error) {
	invited, err := findInvitation(ctx, tx.Conn, token)
	if err != nil {
		return nil, err
	}
	if err = tx.Invitation.DeleteOneID(invited.ID).Exec(ctx); ent.IsNotFound(err) {
		err = errDeadInvitation
	}
	return invited, err
}

func join(ctx context.Context, tx *db.Tx, person *ent.Account, invited *ent.Invitation) error {
	// A group may have given them a place since, which an old link must not change.
	if held, err := brand.MembershipOf(ctx, tx.Conn, invited.BrandID, person.ID); held != nil || err != nil {
		return err
	}
	position := brand.Position{Role: invited.Edges.Role, Team: invited.Edges.Team}
	if err := brand.Place(ctx, tx, invited.BrandID, person.ID, position); err != nil {
		return err
	}
	return audit.Record(ctx, tx, &actor.Actor{ID: person.ID}, audit.Event{
		BrandID: invited.BrandID, Action: "person.joined", SubjectID: person.ID, SubjectName: person.Name, After: position.Fields(),
	})
}

// findInvitation reads an invitation that its inviter could still make today.
func findInvitation(ctx context.Context, conn db.Conn, token string) (*ent.Invitation, error) {
	invited, err := conn.Invitation.Query().
		Where(invitation.Hash(secret.Hash(strings.TrimSpace(token))), invitation.ExpiresAtGT(conn.Now)).
		WithBrand().WithRole().WithTeam().Only(ctx)
	if ent.IsNotFound(err) {
		return nil, errDeadInvitation
	}
	if err != nil {
		return nil, err
	}
	inviter, err := Actor(ctx, conn, invited.InviterID)
	if err != nil {
		return nil, err
	}
	if !standsBehind(inviter, invited) {
		return nil, errDeadInvitation
	}
	return invited, nil
}
