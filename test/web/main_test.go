// Package web_test tells the stories of members who search and read the web, and of imported help centres.
// Every site and provider is a server of the test's own on the loopback interface.
package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

const (
	preview = `query($brand: ID!, $type: SourceType!, $source: String!) {
		previewSource(brandId: $brand, type: $type, source: $source) { title text address feeds entries { title link } } }`
	updateWeb = `mutation($in: WebSettingsInput!) { updateWebSettings(input: $in) { providers } }`
	block     = `mutation($brand: ID!, $domains: [String!]!) { setBlockedDomains(brandId: $brand, domains: $domains) { blockedDomains } }`
)

func source(co *Company, kind, typed string) Vars {
	return Vars{"brand": co.BrandID, "type": kind, "source": typed}
}

// site answers 404 for every path that it has not been given, and keeps what it was asked for.
type site struct {
	URL string

	mu       sync.Mutex
	handlers map[string]http.HandlerFunc
	asked    []string
}

func startSite(t testing.TB) *site {
	s := &site{handlers: map[string]http.HandlerFunc{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.asked = append(s.asked, r.URL.RequestURI())
		handler := s.handlers[r.URL.Path]
		s.mu.Unlock()
		if handler == nil {
			handler = http.NotFound
		}
		handler(w, r)
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// handle returns the path's whole address, as do the methods that build on it.
func (s *site) handle(path string, handler http.HandlerFunc) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handlers[path] = handler
	return s.URL + path
}

func (s *site) file(path, contentType, body string) string {
	return s.handle(path, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, body)
	})
}

func (s *site) page(path, title, body string) string {
	return s.file(path, "text/html; charset=utf-8", "<!doctype html><title>"+title+"</title><body>"+body)
}

func (s *site) redirect(path, to string) string {
	return s.handle(path, http.RedirectHandler(to, http.StatusFound).ServeHTTP)
}

// named is the same server under a name below localhost.
func (s *site) named(host string) string {
	return strings.Replace(s.URL, "127.0.0.1", host+".localhost", 1)
}

func (s *site) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.asked)
}

func searchFor(query string) Answer { return Call("web_search", Vars{"query": query}) }

func read(address string) Answer { return Call("web_read", Vars{"url": address}) }

// tries has a member make these calls one by one in a new task and report, and returns each call's result.
func tries(co *Company, member *Member, description string, calls ...Answer) (results []string) {
	co.T.Helper()
	member.Becomes(Always(append(calls, Done)...))
	task := co.Assign(member, "Look it up", Vars{"description": description})
	co.Settle()
	require.Equal(co.T, "IN_REVIEW", task.Status())
	return Strings(task.Steps().Get("#.result"))[:len(calls)]
}
