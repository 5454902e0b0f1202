package teamsserver

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"maps"
	"net/http"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
)

// SkypeKey is a key that is listed, but not endorsed for Teams.
const SkypeKey = "skype-1"

// Keys are slow to make, so all servers share two. The second is listed only after RotateKeys.
var firstKey, secondKey = sync.OnceValue(newKey), sync.OnceValue(newKey)

func newKey() *rsa.PrivateKey { return must(rsa.GenerateKey(rand.Reader, 2048)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type signingKey struct {
	id           string
	private      *rsa.PrivateKey
	endorsements []string
}

func (s *Server) metadata(*http.Request) (int, any) {
	return http.StatusOK, Object{"issuer": "https://api.botframework.com", "jwks_uri": s.web.URL + "/keys", "id_token_signing_alg_values_supported": []string{"RS256"}}
}

func (s *Server) listKeys(*http.Request) (int, any) {
	s.keyFetches++
	listed := []Object{{"kty": "unheard-of", "kid": "future"}}
	for _, key := range s.keys {
		listed = append(listed, Object{
			"kty": "RSA", "use": "sig", "kid": key.id, "x5t": key.id, "endorsements": key.endorsements,
			"n": base64.RawURLEncoding.EncodeToString(key.private.N.Bytes()), "e": "AQAB",
		})
	}
	return http.StatusOK, Object{"keys": listed}
}

// KeyFetches counts how often the keys have been listed.
func (s *Server) KeyFetches() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.keyFetches
}

// RotateKeys withdraws every key, and signs with a new one.
func (s *Server) RotateKeys() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.keys = []signingKey{{"teams-2", secondKey(), []string{"msteams"}}}
}

// Flaw is how a token differs from a good one.
type Flaw struct {
	// Claims replace the usual ones. A nil value leaves its claim out.
	Claims Object
	KeyID  string
	// WrongKey signs with a key that is not listed. Symmetric signs with the public key as a shared secret.
	WrongKey, Symmetric bool
}

// Token is what Teams sends with an activity now. It lasts an hour.
func (s *Server) Token(flaw Flaw) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	claims := Object{
		"iss": "https://api.botframework.com", "aud": AppID, "serviceurl": s.ServiceURL(), "nbf": s.Now().Unix(), "exp": s.Now().Add(time.Hour).Unix(),
	}
	maps.Copy(claims, flaw.Claims)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	key, id := jose.SigningKey{Algorithm: jose.RS256, Key: s.keys[0].private}, s.keys[0].id
	switch {
	case flaw.WrongKey:
		key.Key = secondKey()
	case flaw.Symmetric:
		key = jose.SigningKey{Algorithm: jose.HS256, Key: s.keys[0].private.N.Bytes()}
	case flaw.KeyID != "":
		id = flaw.KeyID
	}
	signer := must(jose.NewSigner(key, new(jose.SignerOptions).WithHeader("kid", id)))
	return must(jwt.Signed(signer).Claims(claims).Serialize())
}
