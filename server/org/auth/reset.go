package auth

import (
	"cmp"
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/credential"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/secret"
	"tenure/server/org/sso"
)

const resetLife = 24 * time.Hour

var (
	errDeadReset = fault.Conflict("This reset link has expired or was used. Ask for a new one.")
	errNoAccount = fault.Invalid("email", "No account has this address.")
)

// CreateResetLink makes a link that sets a person's password.
func CreateResetLink(ctx context.Context, tx *db.Tx, who *actor.Actor, accountID string) (*Link, error) {
	person, err := Actor(ctx, tx.Conn, accountID)
	if err != nil {
		return nil, err
	}
	if err := MayReset(who, person); err != nil {
		return nil, err
	}
	return issueReset(ctx, tx, who, person)
}

// RescueLink is CreateResetLink for whoever has the server's command line.
func RescueLink(ctx context.Context, tx *db.Tx, email string) (*Link, error) {
	email, _ = input.Email(email)
	found, err := PersonByEmail(ctx, tx.Conn, email)
	if err != nil {
		return nil, err
	}
	if found == nil {
		return nil, errNoAccount
	}
	person, err := Actor(ctx, tx.Conn, found.ID)
	if err != nil {
		return nil, err
	}
	return issueReset(ctx, tx, nil, person)
}

// RequestedLink is a link that a person has asked to be mailed. It works only while the voucher, who
// can read that mail, could have made it. Someone who signs in only through the identity provider gets
// none, since a password would let them in after the provider has stopped doing so.
func RequestedLink(ctx context.Context, tx *db.Tx, accountID, voucherID string) (*Link, error) {
	provider, err := sso.Load(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	if access, err := AccessOf(ctx, tx.Conn, accountID); err != nil || provider.IsOn() && access.IsLinked && !access.HasPassword {
		return nil, err
	}
	person, err := Actor(ctx, tx.Conn, accountID)
	if err != nil {
		return nil, err
	}
	link, err := issueReset(ctx, tx, nil, person)
	if err != nil || voucherID == accountID {
		return link, err
	}
	return link, tx.Credential.Update().Where(credential.Hash(secret.Hash(link.Token))).SetIssuerID(voucherID).Exec(ctx)
}

// Disown ends what a person has made on a higher floor and may have kept, once their account has changed hands.
type Disown func(ctx context.Context, tx *db.Tx, accountID string) error

// ResetPassword uses a reset link. Whatever stood for the account before stops working, but for its
// second factor, whose code it needs. Where single sign-on is required, the session has no token: the
// password then only serves to link the account.
func (d Door) ResetPassword(ctx context.Context, token, password string, code *string, disown Disown) (Session, error) {
	owner, err := findReset(ctx, d.DB.Read(), d.DB.Read().Credential.Query(), token)
	if err != nil {
		return Session{}, err
	}
	hash, err := hashPassword(ctx, "password", password)
	if err != nil {
		return Session{}, err
	}
	return pastSecondFactor(ctx, d, owner.ID, code, func(tx *db.Tx) (Session, error) {
		person, err := findReset(ctx, tx.Conn, tx.Credential.Query().ForUpdate(), token)
		if err != nil {
			return Session{}, err
		}
		updated, err := tx.Account.UpdateOneID(person.ID).SetPasswordHash(hash).Save(ctx)
		if err != nil {
			return Session{}, err
		}
		err = db.Steps(
			func() error { return revokeAll(ctx, tx, person.ID) },
			func() error { return disown(ctx, tx, person.ID) },
			func() error { return unlink(ctx, tx, person.ID) },
			func() error { return dropEnrolment(ctx, tx, person.ID) },
			func() error { return record(ctx, tx, person, person, audit.Event{Action: "password.reset"}) },
		)
		if err != nil {
			return Session{}, err
		}
		if provider, err := sso.Load(ctx, tx.Conn); err != nil || provider.IsRequired() && !updated.IsOperator {
			return Session{Account: updated}, err
		}
		return startSession(ctx, tx, updated)
	})
}

// MayReset holds that a link, which is the whole account, gives its maker nothing new.
func MayReset(who, person *actor.Actor) error {
	switch acquainted, covered := standing(who, person); {
	case !acquainted:
		return fault.NotFound()
	case person.IsAI:
		return fault.Forbidden("An AI team member has no password and cannot sign in.")
	case !covered:
		return fault.Forbidden("You cannot manage this person everywhere they have access. Ask the operator of this installation for the link.")
	}
	return nil
}

// standing reports whether the actor may know of a person, and can manage them wherever they have access.
func standing(who, person *actor.Actor) (acquainted, covered bool) {
	covered = !person.IsOperator
	for brandID, rights := range person.Rights {
		acquainted = acquainted || who.BelongsTo(brandID)
		covered = covered && who.Holds(brandID, actor.PeopleManage) && who.Require(brandID, rights...) == nil
	}
	return acquainted || who.IsOperator, covered || who.IsOperator
}

func issueReset(ctx context.Context, tx *db.Tx, who, person *actor.Actor) (*Link, error) {
	if locked, err := lockAccount(ctx, tx, person.ID); err != nil || locked.DeactivatedAt != nil {
		return nil, cmp.Or(err, errDeactivated)
	}
	if err := revoke(ctx, tx, person.ID, credential.KindEQ(credential.KindReset)); err != nil {
		return nil, err
	}
	link := &Link{"/reset", secret.NewToken("reset"), tx.Now.Add(resetLife)}
	create := newCredential(tx, person.ID, credential.KindReset, link.Token).SetExpiresAt(link.ExpiresAt)
	if who != nil {
		create.SetIssuerID(who.ID)
	}
	if err := create.Exec(ctx); err != nil {
		return nil, err
	}
	return link, record(ctx, tx, who, person, audit.Event{Action: "password.reset_link_made"})
}

// findReset reads whose link it is, provided that its maker could still make it today.
func findReset(ctx context.Context, conn db.Conn, query *ent.CredentialQuery, token string) (*actor.Actor, error) {
	link, err := query.Where(valid(token, conn.Now), credential.KindEQ(credential.KindReset)).Only(ctx)
	if ent.IsNotFound(err) {
		return nil, errDeadReset
	}
	if err != nil {
		return nil, err
	}
	actors, err := Actors(ctx, conn, link.AccountID, input.Or(link.IssuerID, ""))
	if err != nil {
		return nil, err
	}
	if link.IssuerID != nil && MayReset(actors[*link.IssuerID], actors[link.AccountID]) != nil {
		return nil, errDeadReset
	}
	return actors[link.AccountID], nil
}
