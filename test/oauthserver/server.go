// Package oauthserver is a strict stand-in for an OAuth authorisation server. It consents at once.
package oauthserver

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"
)

// Lifetime is what the server says of each access token. Only ExpireAccess and Revoke really end one.
const Lifetime = time.Hour

// Server is a running stand-in. URL is its issuer.
type Server struct {
	URL, AuthURL, TokenURL string

	web *httptest.Server

	mu                     sync.Mutex
	clients                map[string]client
	codes, access, refresh map[string]grant
	counts                 Counts
}

// Counts say what the server has granted, and how many requests it refused.
type Counts struct {
	Registrations, Consents, Exchanges, Renewals, ClientCredentials, Refusals int
}

type client struct {
	secret    string
	redirects []string
}

type grant struct {
	client, redirect, challenge, resource string
}

// Start runs a server that knows no client yet.
func Start() *Server {
	s := &Server{clients: map[string]client{}, codes: map[string]grant{}, access: map[string]grant{}, refresh: map[string]grant{}}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /.well-known/oauth-authorization-server", s.serve(s.describe))
	routes.HandleFunc("POST /register", s.serve(s.register))
	routes.HandleFunc("GET /authorize", s.serve(s.authorize))
	routes.HandleFunc("POST /token", s.serve(s.token))
	s.web = httptest.NewUnstartedServer(routes)
	s.URL = "http://" + s.web.Listener.Addr().String()
	s.AuthURL, s.TokenURL = s.URL+"/authorize", s.URL+"/token"
	s.web.Start()
	return s
}

// Close stops the server.
func (s *Server) Close() { s.web.Close() }

// Register adds an app, as a person would by hand. A consent returns to exactly these addresses.
func (s *Server) Register(redirects ...string) (id, secret string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id, secret = "client-"+rand.Text(), "secret-"+rand.Text()
	s.clients[id] = client{secret, redirects}
	return id, secret
}

// Valid says whether an access token is in force.
func (s *Server) Valid(access string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, ok := s.access[access]
	return ok
}

// Authorized says whether a request bears a valid token. One that is bound to a resource is good only there.
func (s *Server) Authorized(r *http.Request) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	access, isBearer := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	granted, ok := s.access[access]
	return isBearer && ok && strings.HasPrefix("http://"+r.Host+r.URL.Path, granted.resource)
}

// ExpireAccess ends every access token. Refresh tokens go on working.
func (s *Server) ExpireAccess() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.access)
}

// Revoke withdraws every consent so far, with its codes and tokens.
func (s *Server) Revoke() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.codes)
	clear(s.access)
	clear(s.refresh)
}

// Counts gives the figures so far.
func (s *Server) Counts() Counts {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.counts
}

// serve runs one request at a time. A handler that refuses gives the error's code.
func (s *Server) serve(handle func(http.ResponseWriter, *http.Request) string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		code := handle(w, r)
		if code == "" {
			return
		}
		s.counts.Refusals++
		status := http.StatusBadRequest
		if code == "invalid_client" {
			status = http.StatusUnauthorized
		}
		answer(w, status, map[string]any{"error": code})
	}
}

func answer(w http.ResponseWriter, status int, body map[string]any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The client may have gone.
}
