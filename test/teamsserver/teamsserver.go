// Package teamsserver stands in for Microsoft: its sign-in, the Bot Framework's keys, and the service of Teams.
package teamsserver

import (
	"crypto/rand"
	"encoding/json"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	"tenure/server/wire/teams"
)

// The one bot that is registered, and a tenant that is not its own.
const (
	AppID       = "0a1b2c3d-0000-4000-8000-00000000b07a"
	TenantID    = "ac3e0000-0000-4000-8000-000000000001"
	Secret      = "Qx8~the.client-secret_of_the_bot"
	OtherTenant = "f0e10000-0000-4000-8000-000000000002"

	botID = "28:" + AppID
)

// Object is a JSON object.
type Object = map[string]any

// Server is one tenant with the bot installed.
type Server struct {
	// Now is the time of its tokens and rate limits. Set it before the first request.
	Now func() time.Time

	web *httptest.Server

	mu            sync.Mutex
	keys          []signingKey
	keyFetches    int
	tokens        map[string]bool
	conversations map[string]*Conversation
	failures      map[string][]int
	lastID        int
}

// Start serves on a loopback port, with TLS.
func Start() *Server {
	s := &Server{Now: time.Now, tokens: map[string]bool{}, conversations: map[string]*Conversation{}, failures: map[string][]int{}}
	s.keys = []signingKey{{"teams-1", firstKey(), []string{"msteams", "webchat"}}, {SkypeKey, firstKey(), []string{"skype"}}}
	routes := http.NewServeMux()
	const conversation = " /emea/v3/conversations/{id}"
	routes.Handle("GET /metadata", s.locked(Keys, s.metadata))
	routes.Handle("GET /keys", s.locked(Keys, s.listKeys))
	routes.Handle("POST /login/{tenant}/oauth2/v2.0/token", s.locked(SignIn, s.signIn))
	routes.Handle("POST /emea/v3/conversations", s.locked(Opening, s.authorised(s.open)))
	routes.Handle("GET"+conversation+"/members/{user}", s.locked(Member, s.within(s.member)))
	routes.Handle("GET"+conversation+"/pagedmembers", s.locked(Roster, s.within(s.roster)))
	routes.Handle("POST"+conversation+"/activities", s.locked(Posting, s.within(s.post)))
	routes.Handle("PUT"+conversation+"/activities/{activity}", s.locked(Updating, s.within(s.post)))
	s.web = httptest.NewTLSServer(routes)
	return s
}

// Close stops the server.
func (s *Server) Close() { s.web.Close() }

// Provider is the real adapter, led to this server.
func (s *Server) Provider() *teams.Provider { return teams.New(s.Options()) }

// Options lead an adapter to this server.
func (s *Server) Options() teams.Options {
	return teams.Options{MetadataURL: s.web.URL + "/metadata", LoginURL: s.web.URL + "/login", Transport: s.web.Client().Transport}
}

// Certificate is the server's in PEM, for another process to trust.
func (s *Server) Certificate() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.web.Certificate().Raw})
}

// ServiceURL is where the bot's messages go. Activities give it with a trailing slash.
func (s *Server) ServiceURL() string { return s.web.URL + "/emea" }

// The calls that Fail can spoil.
const (
	Keys     = "keys"
	SignIn   = "sign-in"
	Opening  = "opening"
	Member   = "member"
	Roster   = "roster"
	Posting  = "posting"
	Updating = "updating"
)

// Dropped is the status of a call that takes effect, and whose answer is lost.
const Dropped = -1

// Fail answers the next calls of a kind with these statuses.
func (s *Server) Fail(call string, statuses ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures[call] = append(s.failures[call], statuses...)
}

// RevokeTokens ends the tokens that have been given out.
func (s *Server) RevokeTokens() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.tokens)
}

type handler func(r *http.Request) (status int, body any)

func (s *Server) locked(call string, handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		var status int
		var body any
		if planned := s.failures[call]; len(planned) > 0 {
			s.failures[call] = planned[1:]
			status, body = refusal(planned[0], "ServiceError")
		}
		switch status {
		case 0:
			status, body = handle(r)
		case Dropped:
			handle(r)
			panic(http.ErrAbortHandler)
		}
		switch status {
		case http.StatusTooManyRequests:
			w.Header().Set("Retry-After", "2")
		case http.StatusTemporaryRedirect:
			w.Header().Set("Location", r.URL.String())
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body)
	}
}

func refusal(status int, code string) (int, any) {
	return status, Object{"error": Object{"code": code, "message": "The stand-in refuses this."}}
}

func (s *Server) signIn(r *http.Request) (int, any) {
	refuse := func(status, code int) (int, any) {
		return status, Object{"error": "invalid_client", "error_description": "AADSTS: " + r.PostForm.Encode(), "error_codes": []int{code}}
	}
	switch {
	case r.PostFormValue("grant_type") != "client_credentials" || r.PostFormValue("scope") != "https://api.botframework.com/.default":
		return refuse(http.StatusBadRequest, 70011)
	case r.PathValue("tenant") != TenantID || r.PostFormValue("client_id") != AppID:
		return refuse(http.StatusBadRequest, 700016)
	case r.PostFormValue("client_secret") != Secret:
		return refuse(http.StatusUnauthorized, 7000215)
	}
	token := rand.Text()
	s.tokens["Bearer "+token] = true
	return http.StatusOK, Object{"token_type": "Bearer", "expires_in": 3599, "access_token": token}
}

func (s *Server) authorised(handle handler) handler {
	return func(r *http.Request) (int, any) {
		if !s.tokens[r.Header.Get("Authorization")] {
			return http.StatusUnauthorized, Object{"message": "Authorization has been denied for this request."}
		}
		return handle(r)
	}
}
