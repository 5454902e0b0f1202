package oidcserver

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
)

var encode = base64.RawURLEncoding.EncodeToString

// token spends a code even when it refuses the request.
func (s *Server) token(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	granted, known := s.codes[r.PostFormValue("code")]
	delete(s.codes, r.PostFormValue("code"))
	challenge := sha256.Sum256([]byte(r.PostFormValue("code_verifier")))
	switch {
	case !s.isClient(r):
		answer(w, http.StatusUnauthorized, Claims{"error": "invalid_client", "error_description": "expected " + ClientSecret})
	case !known || r.PostFormValue("grant_type") != "authorization_code" ||
		r.PostFormValue("redirect_uri") != s.options.Redirect || encode(challenge[:]) != granted.challenge:
		answer(w, http.StatusBadRequest, Claims{"error": "invalid_grant"})
	default:
		access := rand.Text()
		s.tokens[access] = granted.Login
		answer(w, http.StatusOK, Claims{"access_token": access, "token_type": "Bearer", "expires_in": 3600, "id_token": s.idToken(granted)})
	}
}

func (s *Server) isClient(r *http.Request) bool {
	id, secret, inHeader := r.BasicAuth()
	if s.options.SecretInBody {
		return !inHeader && r.PostFormValue("client_id") == ClientID && r.PostFormValue("client_secret") == ClientSecret
	}
	return id == ClientID && secret == url.QueryEscape(ClientSecret) && r.PostFormValue("client_secret") == ""
}

func (s *Server) idToken(granted grant) string {
	now := s.options.Now()
	claims := Claims{"iss": s.Issuer, "aud": ClientID, "nonce": granted.nonce, "iat": now.Unix(), "exp": now.Add(5 * time.Minute).Unix()}
	maps.Copy(claims, granted.Claims)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	payload, key := must(json.Marshal(claims)), publishedKey
	if granted.Unsigned {
		return encode([]byte(`{"alg":"none"}`)) + "." + encode(payload) + "."
	}
	if granted.ForeignKey {
		key = foreignKey
	}
	signer := must(jose.NewSigner(jose.SigningKey{Algorithm: jose.RS256, Key: key()}, nil))
	return must(must(signer.Sign(payload)).CompactSerialize())
}

func (s *Server) userInfo(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch login, known := s.tokens[strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")]; {
	case !known:
		answer(w, http.StatusUnauthorized, Claims{"error": "invalid_token"})
	case login.UserInfoDown:
		answer(w, http.StatusServiceUnavailable, Claims{})
	default:
		told := Claims{"sub": login.Claims["sub"]}
		maps.Copy(told, login.UserInfo)
		answer(w, http.StatusOK, told)
	}
}
