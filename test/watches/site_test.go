package watches_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
)

// site is the outside world, on loopback. It answers conditional requests.
type site struct {
	URL string

	mu     sync.Mutex
	bodies map[string]string
	// statuses has every answer so far, by path.
	statuses map[string][]int
}

func startSite(t *testing.T) *site {
	t.Helper()
	s := &site{bodies: map[string]string{}, statuses: map[string][]int{}}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	body, status := s.bodies[r.URL.Path], http.StatusOK
	tag := fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(body)))
	switch {
	case body == "":
		status = http.StatusNotFound
	case r.Header.Get("If-None-Match") == tag:
		status, body = http.StatusNotModified, ""
	case strings.HasPrefix(body, "{"):
		w.Header().Set("Content-Type", "application/json")
	case strings.HasPrefix(body, "<rss"):
		w.Header().Set("Content-Type", "application/rss+xml")
	default:
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
	}
	s.statuses[r.URL.Path] = append(s.statuses[r.URL.Path], status)
	w.Header().Set("ETag", tag)
	w.WriteHeader(status)
	_, _ = w.Write([]byte(body))
}

// put publishes a body, or removes it if that is empty, and returns its address.
func (s *site) put(path, body string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bodies[path] = body
	return s.URL + path
}

// page publishes a paragraph for each line.
func (s *site) page(path string, lines ...string) string {
	return s.put(path, "<!doctype html><title>News</title><main><p>"+strings.Join(lines, "</p><p>")+"</p></main>")
}

// feed publishes an entry for each title.
func (s *site) feed(path string, titles ...string) string {
	var entries strings.Builder
	for _, title := range titles {
		fmt.Fprintf(&entries, "<item><title>%s</title><link>%s</link></item>", title, s.link(title))
	}
	return s.put(path, `<rss version="2.0"><channel><title>Tenders</title>`+entries.String()+"</channel></rss>")
}

func (s *site) link(title string) string {
	return s.URL + "/tenders/" + strings.ReplaceAll(title, " ", "-")
}

func (s *site) answers(path string) []int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]int{}, s.statuses[path]...)
}
