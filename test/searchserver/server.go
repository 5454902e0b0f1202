// Package searchserver stands in for Brave Search, Anthropic's web search and SearXNG on one loopback
// port. It checks each request as the real servers do, and answers with scripted results and failures.
package searchserver

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"

	"tenure/server/wire/search"
)

// Fault is a way for a provider to fail.
type Fault string

// The faults. Each provider words them as the real one does.
const (
	// Outage is a server error.
	Outage Fault = "OUTAGE"
	// RateLimit asks the client to wait.
	RateLimit Fault = "RATE_LIMIT"
	// Exhausted is a used-up quota or spend limit. SearXNG has none, and answers as for RateLimit.
	Exhausted Fault = "EXHAUSTED"
	// Disabled is a revoked key at Brave, web search switched off at Anthropic, and JSON switched off at SearXNG.
	Disabled Fault = "DISABLED"
	// SearchFails is a failure within a success, which uses tokens at Anthropic. Brave answers as for Outage.
	SearchFails Fault = "SEARCH_FAILS"
	// HangUp takes the request and drops the connection.
	HangUp Fault = "HANG_UP"
)

// Query is a search that passed a provider's checks, whether it then failed or not.
type Query struct {
	Provider search.Provider
	Text     string
	// Language is "de" or "en". Anthropic knows only places, so there it is "de" or empty.
	Language string
}

// Server is a running stand-in.
type Server struct {
	// URL is the base URL for every provider.
	URL string

	key  string
	http *httptest.Server

	mu       sync.Mutex
	results  []search.Result
	faults   map[search.Provider]Fault
	queries  []Query
	refusals []string
}

type object = map[string]any

// reply is an answer to a request. A violation is the client's bug behind it.
type reply struct {
	status    int
	body      any
	violation string
}

// provider is one service's way to write things down.
type provider interface {
	// read returns the query, or else the reply that refuses it.
	read(r *http.Request, key string) (Query, *reply)
	found(query Query, results []search.Result) reply
	fail(query Query, fault Fault) reply
}

// Start serves on a free loopback port. Brave and Anthropic accept only the given key.
func Start(key string) *Server {
	s := &Server{key: key, faults: map[search.Provider]Fault{}}
	routes := http.NewServeMux()
	routes.Handle("GET /res/v1/web/search", s.handler(brave{}))
	routes.Handle("POST /v1/messages", s.handler(anthropic{}))
	routes.Handle("GET /search", s.handler(searxng{}))
	s.http = httptest.NewServer(routes)
	s.URL = s.http.URL
	return s
}

// Close stops the server.
func (s *Server) Close() { s.http.Close() }

// Find sets what every later search finds. A Date is a day such as 2026-03-01.
func (s *Server) Find(results ...search.Result) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results = slices.Clone(results)
}

// Fail makes every later search at one provider fail. The empty Fault ends that.
func (s *Server) Fail(at search.Provider, fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[at] = fault
}

// Queries lists the searches so far.
func (s *Server) Queries() []Query {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.queries)
}

// Refusals lists the violations of a protocol so far: each is a bug in the client. A wrong key is none.
func (s *Server) Refusals() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.refusals)
}

func (s *Server) handler(wire provider) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		query, answer := wire.read(r, s.key)
		if answer = s.answer(wire, query, answer); answer == nil {
			panic(http.ErrAbortHandler)
		}
		if page, isPage := answer.body.(string); isPage {
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			w.WriteHeader(answer.status)
			_, _ = w.Write([]byte("<!doctype html><title>" + page + "</title>"))
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(answer.status)
		_ = json.NewEncoder(w).Encode(answer.body)
	}
}

// answer gives nil to hang up.
func (s *Server) answer(wire provider, query Query, refusal *reply) *reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	if refusal != nil {
		if refusal.violation != "" {
			s.refusals = append(s.refusals, refusal.violation)
		}
		return refusal
	}
	s.queries = append(s.queries, query)
	switch fault := s.faults[query.Provider]; fault {
	case HangUp:
		return nil
	case "":
		return new(wire.found(query, s.results))
	default:
		return new(wire.fail(query, fault))
	}
}
