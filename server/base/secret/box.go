// Package secret seals what must be read again, and makes tokens of which only a hash is kept.
package secret

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

const minKeyLength = 16

// Box encrypts and authenticates with the installation's secret key.
type Box struct {
	key  []byte
	aead cipher.AEAD
}

// NewBox derives its keys from the installation's secret key.
func NewBox(key string) (*Box, error) {
	if len(key) < minKeyLength {
		return nil, fmt.Errorf("the secret key needs at least %d characters; `openssl rand -hex 32` makes a good one", minKeyLength)
	}
	box := &Box{key: []byte(key)}
	block, err := aes.NewCipher(box.derive("seal"))
	if err != nil {
		return nil, err
	}
	box.aead, err = cipher.NewGCMWithRandomNonce(block)
	return box, err
}

// Seal encrypts a secret. Only the same purpose opens it again.
func (b *Box) Seal(purpose, plain string) []byte {
	return b.aead.Seal(nil, nil, []byte(plain), []byte(purpose))
}

// Open decrypts what Seal made.
func (b *Box) Open(purpose string, sealed []byte) (string, error) {
	plain, err := b.aead.Open(nil, nil, sealed, []byte(purpose))
	return string(plain), err
}

// Token is unguessable, and the same in every process that has the key.
func (b *Box) Token(purpose string) string {
	return hex.EncodeToString(b.derive("token " + purpose)[:16])
}

func (b *Box) derive(purpose string) []byte {
	key, err := hkdf.Key(sha256.New, b.key, nil, "tenure "+purpose, 32)
	if err != nil {
		panic(err) // Only an impossible length fails.
	}
	return key
}
