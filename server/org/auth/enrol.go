package auth

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"image/png"

	"github.com/pquerna/otp/totp"

	"tenure/ent"
	"tenure/ent/credential"
	"tenure/ent/secondfactor"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/secret"
)

const qrPixels = 400

var errNoFactor = fault.Conflict("This account has no second factor.")

// Enrolment is what an authenticator app needs.
type Enrolment struct{ Secret, QRCode string }

// BeginSecondFactor makes a new secret, which counts once a code of it is confirmed.
func (d Door) BeginSecondFactor(ctx context.Context, who *actor.Actor, password, from string) (*Enrolment, error) {
	person, err := d.verifyOwn(ctx, who, "password", password, from)
	if err != nil {
		return nil, err
	}
	key, err := totp.Generate(totp.GenerateOpts{Issuer: "Tenure", AccountName: *person.Email})
	if err != nil {
		return nil, err
	}
	picture, err := key.Image(qrPixels, qrPixels)
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return nil, err
	}
	return &Enrolment{key.Secret(), "data:image/png;base64," + base64.StdEncoding.EncodeToString(encoded.Bytes())}, d.DB.Write(ctx, func(tx *db.Tx) error {
		if err := holdPassword(ctx, tx, person); err != nil {
			return err
		}
		if err := dropEnrolment(ctx, tx, who.ID); err != nil {
			return err
		}
		err := tx.SecondFactor.Create().SetCreatedAt(tx.Now).SetAccountID(who.ID).SetSealedSecret(d.Box.Seal(factorPurpose(who.ID), key.Secret())).Exec(ctx)
		if ent.IsConstraintError(err) {
			return fault.Conflict("You already have a second factor. Switch it off first.")
		}
		return err
	})
}

// ConfirmSecondFactor switches the second factor on, ends every session but the one with this token,
// and returns the recovery codes.
func (d Door) ConfirmSecondFactor(ctx context.Context, who *actor.Actor, token, code string) ([]string, error) {
	if err := d.Throttle.Use(ctx, codeGuesses, who.ID); err != nil {
		return nil, err
	}
	codes, hashes := newRecoveryCodes()
	err := d.DB.Write(ctx, func(tx *db.Tx) error {
		if _, err := lockAccount(ctx, tx, who.ID); err != nil {
			return err
		}
		factor, err := db.OrNil(tx.SecondFactor.Query().Where(secondfactor.AccountID(who.ID), secondfactor.ConfirmedAtIsNil()).Only(ctx))
		if factor == nil {
			return cmp.Or(err, fault.Conflict("No second factor is being set up. Start again."))
		}
		return db.Steps(
			func() error { return d.spend(ctx, tx, factor, plainCode(code)) },
			func() error {
				return tx.SecondFactor.UpdateOneID(factor.ID).SetConfirmedAt(tx.Now).SetRecoveryHashes(hashes).Exec(ctx)
			},
			func() error { return revokeSessions(ctx, tx, who.ID, credential.HashNEQ(secret.Hash(token))) },
			func() error { return record(ctx, tx, who, who, audit.Event{Action: "second_factor.added"}) },
		)
	})
	if err != nil {
		return nil, err
	}
	d.forgiveGuesses(ctx, who.ID)
	return codes, nil
}

// RenewRecoveryCodes replaces the actor's recovery codes.
func (d Door) RenewRecoveryCodes(ctx context.Context, who *actor.Actor, password, code, from string) ([]string, error) {
	if _, err := d.verifyOwn(ctx, who, "password", password, from); err != nil {
		return nil, err
	}
	return pastSecondFactor(ctx, d, who.ID, &code, func(tx *db.Tx) ([]string, error) {
		codes, hashes := newRecoveryCodes()
		renewed, err := tx.SecondFactor.Update().Where(secondfactor.AccountID(who.ID), secondfactor.ConfirmedAtNotNil()).SetRecoveryHashes(hashes).Save(ctx)
		if renewed == 0 {
			return nil, cmp.Or(err, errNoFactor)
		}
		return codes, record(ctx, tx, who, who, audit.Event{Action: "second_factor.recovery_codes_renewed"})
	})
}

// RemoveOwnSecondFactor switches the actor's second factor off.
func (d Door) RemoveOwnSecondFactor(ctx context.Context, who *actor.Actor, password, code, from string) (bool, error) {
	if _, err := d.verifyOwn(ctx, who, "password", password, from); err != nil {
		return false, err
	}
	return pastSecondFactor(ctx, d, who.ID, &code, func(tx *db.Tx) (bool, error) { return true, dropFactor(ctx, tx, who, who) })
}

// RemoveSecondFactor is for someone who has lost theirs. Only the operator may, since whoever can also
// make a reset link would otherwise have both halves.
func RemoveSecondFactor(ctx context.Context, tx *db.Tx, who *actor.Actor, accountID string) error {
	if err := who.RequireOperator(); err != nil {
		return err
	}
	if accountID == who.ID {
		return fault.Conflict("Your own second factor needs a code. If it is lost, run “tenure reset-link --remove-second-factor” on the server.")
	}
	return removeLostFactor(ctx, tx, who, accountID)
}

// RescueSecondFactor is RemoveSecondFactor for whoever has the server's command line.
func RescueSecondFactor(ctx context.Context, tx *db.Tx, email string) error {
	email, _ = input.Email(email)
	found, err := PersonByEmail(ctx, tx.Conn, email)
	if found == nil {
		return cmp.Or(err, errNoAccount)
	}
	return removeLostFactor(ctx, tx, nil, found.ID)
}

func removeLostFactor(ctx context.Context, tx *db.Tx, who *actor.Actor, accountID string) error {
	if _, err := lockAccount(ctx, tx, accountID); err != nil {
		return err
	}
	person, err := Actor(ctx, tx.Conn, accountID)
	if err != nil {
		return err
	}
	if err := dropFactor(ctx, tx, who, person); err != nil {
		return err
	}
	return revokeSessions(ctx, tx, accountID) // One may be on the lost phone.
}

func dropFactor(ctx context.Context, tx *db.Tx, who, person *actor.Actor) error {
	dropped, err := tx.SecondFactor.Delete().Where(secondfactor.AccountID(person.ID), secondfactor.ConfirmedAtNotNil()).Exec(ctx)
	if dropped == 0 {
		return cmp.Or(err, errNoFactor)
	}
	return recordGrave(ctx, tx, who, person, "second_factor.removed")
}

// dropEnrolment forgets a secret that was never confirmed.
func dropEnrolment(ctx context.Context, tx *db.Tx, accountID string) error {
	_, err := tx.SecondFactor.Delete().Where(secondfactor.AccountID(accountID), secondfactor.ConfirmedAtIsNil()).Exec(ctx)
	return err
}
