package auth

import (
	"context"
	"crypto/subtle"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/credential"
	"tenure/ent/invitation"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
	"tenure/server/base/throttle"
	"tenure/server/org/brand"
)

// One place cannot guess on; many places together cannot either, yet one alone locks nobody out.
var (
	guessesFromOnePlace = throttle.Limit{Name: "password-place", Count: 10, Period: 15 * time.Minute, Strict: true}
	guessesFromAnywhere = throttle.Limit{Name: "password", Count: 100, Period: 15 * time.Minute, Strict: true}
	// Nor can one place try a password on every address. A whole office signing in stays below this.
	signInsFromOnePlace = throttle.Limit{Name: "sign-in", Count: 300, Period: 5 * time.Minute, Strict: true}
	setUpGuesses        = throttle.Limit{Name: "set-up", Count: 30, Period: 15 * time.Minute, Strict: true}
)

var errWrongPassword = fault.Unauthenticated("The address or the password is wrong. An administrator can make you a reset link.")

// Door is every way in that takes a password. It hashes outside transactions. In each method,
// from is the caller's network address.
type Door struct {
	DB         *db.DB
	Throttle   *throttle.Throttle
	Box        *secret.Box
	SetUpToken string
}

// SetUpInput is the first brand and its administrator.
type SetUpInput struct {
	Token, Company, Name, Email, Password string

	TimeZone *string
	Language *lang.Language
}

// SetUp makes the first brand and the operator, once.
func (d Door) SetUp(ctx context.Context, in SetUpInput, from string) (Session, error) {
	if err := d.Throttle.Use(ctx, setUpGuesses, from); err != nil {
		return Session{}, err
	}
	if subtle.ConstantTimeCompare(secret.Hash(strings.TrimSpace(in.Token)), secret.Hash(d.SetUpToken)) != 1 {
		return Session{}, fault.Forbidden("This set-up link is not valid. Use the link that the server printed at its start.")
	}
	var form input.Form
	form.Line("company", &in.Company, brand.NameLimit)
	form.Line("name", &in.Name, brand.NameLimit)
	form.Email("email", &in.Email)
	hash, err := hashPassword(ctx, "password", in.Password)
	if form.Check(err); form.Err() != nil {
		return Session{}, form.Err()
	}
	return db.Write(ctx, d.DB, func(tx *db.Tx) (Session, error) {
		settings, err := setting.Lock(ctx, tx)
		if err != nil {
			return Session{}, err
		}
		if settings.SetUp {
			return Session{}, fault.Conflict("This installation is already set up. Sign in instead.")
		}
		settings.SetUp = true
		if err := setting.Save(ctx, tx, settings); err != nil {
			return Session{}, err
		}
		person, err := newPerson(tx, in.Name, in.Email, hash).SetIsOperator(true).SetNillableLanguage(in.Language).Save(ctx)
		if err != nil {
			return Session{}, err
		}
		who, err := Actor(ctx, tx.Conn, person.ID)
		if err != nil {
			return Session{}, err
		}
		if _, err := brand.Create(ctx, tx, who, brand.Input{Name: &in.Company, TimeZone: in.TimeZone}); err != nil {
			return Session{}, err
		}
		return startSession(ctx, tx, person)
	})
}

// SignIn starts a session. An account with a second factor needs its code.
func (d Door) SignIn(ctx context.Context, email, password string, code *string, from string) (Session, error) {
	email, _ = input.Email(email)
	person, err := d.verify(ctx, email, password, from)
	if err != nil {
		return Session{}, err
	}
	if person == nil {
		return Session{}, errWrongPassword
	}
	if err := mayUsePassword(ctx, d.DB.Read(), person); err != nil { // Before a code is asked for in vain.
		return Session{}, err
	}
	return pastSecondFactor(ctx, d, person.ID, code, func(tx *db.Tx) (Session, error) { return startSession(ctx, tx, person) })
}

// ChangePassword sets a new password, and ends every session but the one with this token.
func (d Door) ChangePassword(ctx context.Context, who *actor.Actor, token, current, next, from string) error {
	person, err := d.verifyOwn(ctx, who, "currentPassword", current, from)
	if err != nil {
		return err
	}
	hash, err := hashPassword(ctx, "newPassword", next)
	if err != nil {
		return err
	}
	return d.DB.Write(ctx, func(tx *db.Tx) error {
		if err := holdPassword(ctx, tx, person); err != nil {
			return err
		}
		if err := tx.Account.UpdateOneID(who.ID).SetPasswordHash(hash).Exec(ctx); err != nil {
			return err
		}
		if err := revoke(ctx, tx, who.ID, credential.KindNEQ(credential.KindToken), credential.HashNEQ(secret.Hash(token))); err != nil {
			return err
		}
		return record(ctx, tx, who, who, audit.Event{Action: "password.changed"})
	})
}

// verifyOwn reads the actor's account, if the password in this field is theirs.
func (d Door) verifyOwn(ctx context.Context, who *actor.Actor, field, password, from string) (*ent.Account, error) {
	own, err := d.DB.Read().Account.Get(ctx, who.ID)
	if err != nil {
		return nil, err
	}
	person, err := d.verify(ctx, input.Or(own.Email, ""), password, from)
	if err == nil && person == nil {
		err = fault.Invalid(field, "This is not your current password.")
	}
	return person, err
}

// verify finds the person with this address and password, or nobody.
func (d Door) verify(ctx context.Context, email, password, from string) (*ent.Account, error) {
	if err := d.Throttle.Use(ctx, signInsFromOnePlace, from); err != nil {
		return nil, err
	}
	if err := d.Throttle.Use(ctx, guessesFromOnePlace, email+" "+from); err != nil {
		return nil, err
	}
	if err := d.Throttle.Use(ctx, guessesFromAnywhere, email); err != nil {
		return nil, err
	}
	person, err := PersonByEmail(ctx, d.DB.Read(), email)
	if err != nil {
		return nil, err
	}
	matches, err := passwordMatches(ctx, password, input.Or(person, ent.Account{}).PasswordHash)
	if !matches {
		return nil, err
	}
	d.Throttle.Forgive(ctx, guessesFromOnePlace, email+" "+from)
	d.Throttle.Forgive(ctx, guessesFromAnywhere, email)
	return person, nil
}

// holdPassword refuses if the password has changed since it was checked, and holds off a change until
// the transaction ends. So nothing that the old password began outlives a reset.
func holdPassword(ctx context.Context, tx *db.Tx, person *ent.Account) error {
	_, err := tx.Account.Query().Where(account.ID(person.ID), account.PasswordHash(person.PasswordHash)).ForUpdate(db.NoKey).OnlyID(ctx)
	if ent.IsNotFound(err) {
		return errWrongPassword
	}
	return err
}

func newPerson(tx *db.Tx, name, email, passwordHash string) *ent.AccountCreate {
	return tx.Account.Create().SetCreatedAt(tx.Now).SetName(name).SetEmail(email).SetPasswordHash(passwordHash)
}

// RemoveExpired deletes the sessions, links and invitations that no longer work.
func RemoveExpired(ctx context.Context, tx *db.Tx) error {
	if _, err := tx.Credential.Delete().Where(credential.ExpiresAtLTE(tx.Now)).Exec(ctx); err != nil {
		return err
	}
	_, err := tx.Invitation.Delete().Where(invitation.ExpiresAtLTE(tx.Now)).Exec(ctx)
	return err
}
