package auth

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"slices"
	"strings"
	"time"

	"github.com/pquerna/otp/hotp"
	"golang.org/x/text/unicode/norm"

	"tenure/ent"
	"tenure/ent/secondfactor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/secret"
	"tenure/server/base/throttle"
)

const (
	codeSeconds   = 30
	codeLength    = 6
	recoveryCodes = 10
	// 80 bits, so that neither a fast hash nor a lack of a throttle gives one away.
	recoveryLength = 16
)

// Recovery codes are not counted, so someone who knows the password cannot lock its owner out.
var (
	codeGuesses       = throttle.Limit{Name: "code", Count: 10, Period: time.Hour, Strict: true}
	weeklyCodeGuesses = throttle.Limit{Name: "code-week", Count: 30, Period: 7 * 24 * time.Hour, Strict: true}
)

var (
	errNeedsCode = fault.Invalid("code", "Enter the code from your authenticator app, or a recovery code.")
	errWrongCode = fault.Invalid("code", "This code is wrong or was already used. Wait for the next one, and check that your phone's clock is right.")
)

// pastSecondFactor runs a change if the person has no second factor, or the code is good. The code is
// used up together with the change.
func pastSecondFactor[T any](ctx context.Context, d Door, accountID string, typed *string, change func(*db.Tx) (T, error)) (none T, err error) {
	code := plainCode(input.Or(typed, ""))
	if len(code) == codeLength {
		if err := d.Throttle.Use(ctx, codeGuesses, accountID); err != nil {
			return none, err
		}
		if err := d.Throttle.Use(ctx, weeklyCodeGuesses, accountID); err != nil {
			return none, err
		}
	}
	result, err := db.Write(ctx, d.DB, func(tx *db.Tx) (T, error) {
		if _, err := lockAccount(ctx, tx, accountID); err != nil {
			return none, err
		}
		factor, err := db.OrNil(tx.SecondFactor.Query().Where(secondfactor.AccountID(accountID), secondfactor.ConfirmedAtNotNil()).Only(ctx))
		if factor != nil {
			err = d.spend(ctx, tx, factor, code)
		}
		if err != nil {
			return none, err
		}
		return change(tx)
	})
	if err == nil && code != "" {
		d.forgiveGuesses(ctx, accountID)
	}
	return result, err
}

func (d Door) forgiveGuesses(ctx context.Context, accountID string) {
	d.Throttle.Forgive(ctx, codeGuesses, accountID)
	d.Throttle.Forgive(ctx, weeklyCodeGuesses, accountID)
}

// spend uses a code up. The caller holds the account's lock.
func (d Door) spend(ctx context.Context, tx *db.Tx, factor *ent.SecondFactor, code string) error {
	switch len(code) {
	case 0:
		return errNeedsCode
	case recoveryLength:
		return spendRecoveryCode(ctx, tx, factor, code)
	}
	key, err := d.Box.Open(factorPurpose(factor.AccountID), factor.SealedSecret)
	if err != nil {
		return err
	}
	// A phone's clock may be a step off. No step counts twice, nor one before the last that was used.
	now := tx.Now.Unix() / codeSeconds
	for step := now + 1; step >= now-1 && step > factor.LastStep; step-- {
		if hotp.Validate(code, uint64(step), key) {
			return tx.SecondFactor.UpdateOneID(factor.ID).SetLastStep(step).Exec(ctx)
		}
	}
	return errWrongCode
}

func spendRecoveryCode(ctx context.Context, tx *db.Tx, factor *ent.SecondFactor, code string) error {
	hashes := slices.Collect(slices.Chunk(factor.RecoveryHashes, sha256.Size))
	used := slices.IndexFunc(hashes, func(hash []byte) bool { return bytes.Equal(hash, secret.Hash(code)) })
	if used < 0 {
		return fault.Invalid("code", "This recovery code is wrong or was already used.")
	}
	if err := tx.SecondFactor.UpdateOneID(factor.ID).SetRecoveryHashes(bytes.Join(slices.Delete(hashes, used, used+1), nil)).Exec(ctx); err != nil {
		return err
	}
	return recordOwn(ctx, tx, factor.AccountID, "second_factor.recovery_code_used")
}

func newRecoveryCodes() (codes []string, hashes []byte) {
	for range recoveryCodes {
		code := rand.Text()[:recoveryLength]
		hashes = append(hashes, secret.Hash(code)...)
		codes = append(codes, strings.ToLower(code[:4]+"-"+code[4:8]+"-"+code[8:12]+"-"+code[12:]))
	}
	return codes, hashes
}

// Recovery codes have no 0, 1 or 8, so on paper those were letters.
var lookAlikes = strings.NewReplacer("0", "O", "1", "L", "8", "B")

// plainCode drops the spaces and dashes with which apps show a code and people type it.
func plainCode(typed string) string {
	code := strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' || r >= 'A' && r <= 'Z' {
			return r
		}
		return -1
	}, strings.ToUpper(norm.NFKC.String(input.Clip(typed, 100))))
	if len(code) == recoveryLength {
		return lookAlikes.Replace(code)
	}
	return code
}

func factorPurpose(accountID string) string { return "second factor " + accountID }
