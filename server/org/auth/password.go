package auth

import (
	"context"
	"testing"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"
	"golang.org/x/text/unicode/norm"

	"tenure/server/base/fault"
)

const (
	minPasswordLength = 10
	maxPasswordLength = 256
)

// OWASP's first recommendation for argon2id.
var hashParams = &argon2id.Params{Memory: 19 * 1024, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}

// HashCheaplyInTests makes new hashes quick and weak. Outside a test binary it does nothing.
func HashCheaplyInTests() {
	if testing.Testing() {
		hashParams.Memory, hashParams.Iterations = 8, 1
	}
}

// hashing bounds the memory that a burst of sign-ins takes.
var hashing = make(chan struct{}, 2)

func hashPassword(ctx context.Context, field, password string) (string, error) {
	if length := utf8.RuneCountInString(password); length < minPasswordLength || length > maxPasswordLength {
		return "", fault.Invalid(field, "Choose a password of %d to %d characters.", minPasswordLength, maxPasswordLength)
	}
	return inTurn(ctx, func() (string, error) { return argon2id.CreateHash(norm.NFKC.String(password), hashParams) })
}

// passwordMatches takes as long without a hash as with one, so that timing reveals no address.
func passwordMatches(ctx context.Context, password, hash string) (bool, error) {
	if utf8.RuneCountInString(password) > maxPasswordLength {
		return false, nil
	}
	return inTurn(ctx, func() (bool, error) {
		if hash == "" {
			_, err := argon2id.CreateHash(password, hashParams)
			return false, err
		}
		return argon2id.ComparePasswordAndHash(norm.NFKC.String(password), hash)
	})
}

func inTurn[T any](ctx context.Context, compute func() (T, error)) (none T, err error) {
	select {
	case hashing <- struct{}{}:
		defer func() { <-hashing }()
		return compute()
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
