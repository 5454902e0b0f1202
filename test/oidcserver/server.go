// Package oidcserver stands in for an OpenID Connect provider. It refuses what a careful one would,
// and can answer as a careless or a broken one does.
package oidcserver

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
)

// The registration of the one client. Its secret has the characters that Basic authentication must escape.
const (
	ClientID     = "tenure-client"
	ClientSecret = "s3cret~with+odd/chars:%"
)

// Claims are what is said of a person. They replace the standard ones, and a nil removes one.
type Claims = map[string]any

// Login is a person who signs in, and how the provider answers for them.
type Login struct {
	Claims Claims
	// UserInfo is told only when asked. Nil tells the subject alone.
	UserInfo Claims
	// UserInfoDown fails that question.
	UserInfoDown bool
	// ForeignKey signs with a key that was never published, and Unsigned with none.
	ForeignKey, Unsigned bool
}

// Options set a provider up.
type Options struct {
	Redirect string
	Now      func() time.Time
	// Path follows the host in the issuer, as a tenant's does.
	Path string
	// SecretInBody takes the client's secret only in the form, and not in the header.
	SecretInBody bool
}

// Server is a running provider.
type Server struct {
	*httptest.Server
	Issuer string

	options Options
	mu      sync.Mutex
	codes   map[string]grant
	tokens  map[string]Login
}

type grant struct {
	Login
	nonce, challenge string
}

var publishedKey, foreignKey = sync.OnceValue(newKey), sync.OnceValue(newKey)

func newKey() jose.JSONWebKey {
	return jose.JSONWebKey{Key: must(rsa.GenerateKey(rand.Reader, 2048)), KeyID: "current", Algorithm: "RS256", Use: "sig"}
}

// Start runs a provider on a loopback address.
func Start(options Options) *Server {
	s := &Server{options: options, codes: map[string]grant{}, tokens: map[string]Login{}}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /", s.configuration)
	routes.HandleFunc("POST /token", s.token)
	routes.HandleFunc("GET /userinfo", s.userInfo)
	routes.HandleFunc("GET /keys", func(w http.ResponseWriter, _ *http.Request) {
		key := publishedKey()
		answer(w, http.StatusOK, jose.JSONWebKeySet{Keys: []jose.JSONWebKey{key.Public()}})
	})
	s.Server = httptest.NewServer(routes)
	s.Issuer = s.URL + options.Path
	return s
}

// configuration also answers under /common, with an issuer that is only a template, as Entra does.
func (s *Server) configuration(w http.ResponseWriter, r *http.Request) {
	issuer, method := s.Issuer, "client_secret_basic"
	switch r.URL.Path {
	case strings.TrimSuffix(s.options.Path, "/") + "/.well-known/openid-configuration":
	case "/common/.well-known/openid-configuration":
		issuer = s.URL + "/{tenantid}"
	default:
		http.NotFound(w, r)
		return
	}
	if s.options.SecretInBody {
		method = "client_secret_post"
	}
	answer(w, http.StatusOK, Claims{
		"issuer": issuer, "authorization_endpoint": s.URL + "/authorize", "token_endpoint": s.URL + "/token",
		"jwks_uri": s.URL + "/keys", "userinfo_endpoint": s.URL + "/userinfo",
		"id_token_signing_alg_values_supported": []string{"RS256", "none"}, "token_endpoint_auth_methods_supported": []string{method},
	})
}

// Authorize is a person who opens the address and signs in. It returns what their browser is sent back with.
func (s *Server) Authorize(address string, login Login) (state, code string, err error) {
	raw, ours := strings.CutPrefix(address, s.URL+"/authorize?")
	query, err := url.ParseQuery(raw)
	switch {
	case !ours || err != nil:
		return "", "", errors.New("this is not the authorisation address")
	case query.Get("client_id") != ClientID || query.Get("redirect_uri") != s.options.Redirect:
		return "", "", errors.New("the client or its redirect address is not registered")
	case query.Get("response_type") != "code" || !slices.Contains(strings.Fields(query.Get("scope")), "openid"):
		return "", "", errors.New("this is not OpenID's code flow")
	case query.Get("code_challenge_method") != "S256" || len(query.Get("code_challenge")) != 43:
		return "", "", errors.New("PKCE with S256 is required")
	case len(query.Get("state")) < 22 || len(query.Get("nonce")) < 22 || query.Get("state") == query.Get("nonce"):
		return "", "", errors.New("a state and a nonce of their own are required")
	case strings.Contains(address, url.QueryEscape(ClientSecret)):
		return "", "", errors.New("the client's secret is in the address")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	code = rand.Text()
	s.codes[code] = grant{login, query.Get("nonce"), query.Get("code_challenge")}
	return query.Get("state"), code, nil
}

func answer(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(must(json.Marshal(body)))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
