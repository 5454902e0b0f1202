package connections_test

import (
	_ "embed"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

//go:embed testdata/shop.yaml
var shopDocument string

// system is a stand-in for a company's HTTP API. Until it is told otherwise, it accepts everything.
type system struct {
	*httptest.Server

	mu       sync.Mutex
	handler  http.HandlerFunc
	received []request
}

type request struct {
	// line is the method and the address as they came, such as "GET /orders?sort=date".
	line, body string
	header     http.Header
}

func startSystem(t testing.TB) *system {
	s := &system{handler: says(http.StatusOK, `{"ok":true}`)}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		s.received = append(s.received, request{r.Method + " " + r.RequestURI, string(body), r.Header})
		handler := s.handler
		s.mu.Unlock()
		handler(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

func says(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func (s *system) answers(handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler = handler
}

// admits refuses the requests that a check turns down.
func (s *system) admits(check func(*http.Request) bool) {
	s.answers(func(w http.ResponseWriter, r *http.Request) {
		if !check(r) {
			w.WriteHeader(http.StatusUnauthorized)
		}
	})
}

func (s *system) requests() []request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.received)
}

func (s *system) lines() (lines []string) {
	for _, each := range s.requests() {
		lines = append(lines, each.line)
	}
	return lines
}

func (s *system) last() request {
	all := s.requests()
	return all[len(all)-1]
}
