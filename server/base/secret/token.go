package secret

import (
	"crypto/rand"
	"crypto/sha256"
)

// NewToken makes a random token. The prefix lets secret scanners and people tell what it is.
func NewToken(prefix string) string { return prefix + "_" + rand.Text() }

// Hash is what is stored of a token. Tokens are random, so a fast hash is enough.
func Hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}
