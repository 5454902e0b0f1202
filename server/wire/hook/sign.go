// Package hook signs, sends, verifies and reads webhooks.
package hook

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"encoding/hex"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The headers of Standard Webhooks.
const (
	IDHeader        = "Webhook-Id"
	timeHeader      = "Webhook-Timestamp"
	signatureHeader = "Webhook-Signature"
)

const (
	// Tolerance is how far a signed timestamp may be off, either way.
	Tolerance    = 5 * time.Minute
	secretPrefix = "whsec_"
	version      = "v1,"
	keyBytes     = 32
	minKeyBytes  = 16
	overlapTime  = 24 * time.Hour
)

// Secrets is a secret, and for a while after a rotation the one before it.
type Secrets struct {
	Current     string    `json:"current"`
	Former      string    `json:"former,omitempty"`
	FormerUntil time.Time `json:"formerUntil,omitzero"`
}

// Rotate replaces the secret. With overlap, the former one lasts another day.
func (s Secrets) Rotate(next string, overlap bool, now time.Time) Secrets {
	if !overlap {
		return Secrets{Current: next}
	}
	return Secrets{Current: next, Former: s.Current, FormerUntil: now.Add(overlapTime)}
}

// At lists the secrets that count at an instant.
func (s Secrets) At(now time.Time) []string {
	if now.Before(s.FormerUntil) {
		return []string{s.Current, s.Former}
	}
	return []string{s.Current}
}

// NewSecret makes a secret for Standard Webhooks.
func NewSecret() string {
	key := make([]byte, keyBytes)
	_, _ = rand.Read(key) // It never fails.
	return secretPrefix + base64.StdEncoding.EncodeToString(key)
}

// IsSecret reports whether a text is a secret of Standard Webhooks, with or without its prefix.
func IsSecret(secret string) bool { return len(keyOf(secret)) >= minKeyBytes }

func keyOf(secret string) []byte { return fromBase64(strings.TrimPrefix(secret, secretPrefix)) }

// Sign gives the headers of Standard Webhooks, with one signature for each secret.
func Sign(secrets []string, id string, now time.Time, body []byte) http.Header {
	stamp := strconv.FormatInt(now.Unix(), 10)
	var signatures []string
	for _, secret := range secrets {
		signatures = append(signatures, version+base64.StdEncoding.EncodeToString(mac(keyOf(secret), id+"."+stamp+".", body)))
	}
	return http.Header{IDHeader: {id}, timeHeader: {stamp}, signatureHeader: {strings.Join(signatures, " ")}}
}

// Verify reports whether a request was signed with one of the secrets, by Standard Webhooks and just now.
func Verify(secrets []string, header http.Header, now time.Time, body []byte) bool {
	id, stamp := header.Get(IDHeader), header.Get(timeHeader)
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if id == "" || err != nil || seconds < now.Add(-Tolerance).Unix() || seconds > now.Add(Tolerance).Unix() {
		return false
	}
	return slices.ContainsFunc(secrets, func(secret string) bool {
		wanted := mac(keyOf(secret), id+"."+stamp+".", body)
		return IsSecret(secret) && slices.ContainsFunc(strings.Fields(header.Get(signatureHeader)), func(offered string) bool {
			signature, isKnown := strings.CutPrefix(offered, version)
			return isKnown && hmac.Equal(wanted, fromBase64(signature))
		})
	})
}

// Encoding is how a signature is written.
type Encoding string

// The encodings, as the API spells them.
const (
	Hex    Encoding = "HEX"
	Base64 Encoding = "BASE64"
)

// VerifyBody reports whether a signature is the HMAC-SHA256 of the body, keyed with a secret's own text.
func VerifyBody(secrets []string, signature string, encoding Encoding, body []byte) bool {
	offered := fromBase64(signature)
	if encoding == Hex {
		offered = whole(hex.DecodeString(signature))
	}
	return slices.ContainsFunc(secrets, func(secret string) bool { return hmac.Equal(mac([]byte(secret), "", body), offered) })
}

// VerifyToken reports whether a token is one of the secrets, in a time that tells nothing of them.
func VerifyToken(secrets []string, token string) bool {
	offered := sha256.Sum256([]byte(token))
	return slices.ContainsFunc(secrets, func(secret string) bool {
		wanted := sha256.Sum256([]byte(secret))
		return subtle.ConstantTimeCompare(wanted[:], offered[:]) == 1
	})
}

func mac(key []byte, lead string, body []byte) []byte {
	sum := hmac.New(sha256.New, key)
	sum.Write([]byte(lead))
	sum.Write(body)
	return sum.Sum(nil)
}

func fromBase64(text string) []byte {
	return whole(base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "=")))
}

// whole drops what a decoder read before it failed.
func whole(decoded []byte, err error) []byte {
	if err != nil {
		return nil
	}
	return decoded
}
