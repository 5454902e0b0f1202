// Package calendarserver is one person's calendar for tests, served by CalDAV, by Microsoft Graph
// and as a published link. It refuses what the real servers refuse, and fails where a test tells it to.
package calendarserver

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"

	"tenure/server/wire/calendar"
)

// Name is what the calendar is called.
const Name = "Work"

const linkPath = "/published/private-7c1f9e/basic.ics"

// Options say what the server demands. With no Password and no ValidToken, CalDAV lets anyone in,
// and Graph anyone with a token.
type Options struct {
	Username, Password string
	// ValidToken judges a bearer token.
	ValidToken func(string) bool
	// Google makes CalDAV refuse passwords, and every conditional header but If-Match.
	Google bool
	// Owner is the mail address of the person whose calendar it is.
	Owner string
	// Zone is theirs. Nil means UTC.
	Zone *time.Location
}

// Server listens on the loopback interface, by plain HTTP.
type Server struct {
	// URL is the host, from which CalDAV's discovery leads to CalDAVURL.
	URL, CalDAVURL, GraphURL, LinkURL string

	options Options
	http    *httptest.Server

	mutex    sync.Mutex
	files    map[string]file
	revision int
	writes   int
	status   int
	// afterWrite takes the place of the answer to the next write.
	afterWrite func(http.ResponseWriter)
}

// Start runs a server until Close.
func Start(options Options) *Server {
	options.Zone, options.Owner = cmp.Or(options.Zone, time.UTC), strings.ToLower(options.Owner)
	s := &Server{options: options, files: map[string]file{}}
	routes := http.NewServeMux()
	s.routeCalDAV(routes)
	s.routeGraph(routes)
	routes.HandleFunc("GET "+linkPath, s.publish)
	s.http = httptest.NewServer(s.failing(routes))
	s.URL = s.http.URL
	s.CalDAVURL, s.GraphURL, s.LinkURL = s.URL+calendarPath, s.URL+graphPath, s.URL+linkPath
	return s
}

// Close stops the server.
func (s *Server) Close() { s.http.Close() }

// Source is the calendar by one of its three ways, with the password of the options or a token.
func (s *Server) Source(kind calendar.Kind, accessToken string) calendar.Source {
	source := calendar.Source{Kind: kind, URL: s.LinkURL, Owner: s.options.Owner, Zone: s.options.Zone, Client: s.http.Client()}
	switch kind {
	case calendar.CalDAV:
		source.URL, source.AccessToken = s.CalDAVURL, accessToken
		source.Username, source.Password = s.options.Username, s.options.Password
	case calendar.Graph:
		source.URL, source.AccessToken = s.GraphURL, accessToken
	}
	return source
}

// Writes counts the writes that have arrived, refused ones too.
func (s *Server) Writes() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.writes
}

// DropAfterNextWrite carries out the next write, and then closes the connection without an answer.
func (s *Server) DropAfterNextWrite() {
	s.replaceAnswer(func(http.ResponseWriter) { panic(http.ErrAbortHandler) })
}

// FailAfterNextWrite carries out the next write, and then answers with a status such as 502.
func (s *Server) FailAfterNextWrite(status int) {
	s.replaceAnswer(func(w http.ResponseWriter) { w.WriteHeader(status) })
}

func (s *Server) replaceAnswer(answer func(http.ResponseWriter)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.afterWrite = answer
}

// Refuse answers every request with a status and does nothing, until it is called with 0.
func (s *Server) Refuse(status int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.status = status
}

// failing serves one request at a time, so the handlers need no lock of their own.
func (s *Server) failing(routes http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		isWrite := r.Method == http.MethodPut || r.Method == http.MethodPost || r.Method == http.MethodPatch
		if isWrite {
			s.writes++
		}
		if s.status != 0 {
			w.WriteHeader(s.status)
			return
		}
		recorded := httptest.NewRecorder()
		routes.ServeHTTP(recorded, r)
		if answer := s.afterWrite; isWrite && answer != nil {
			s.afterWrite = nil
			answer(w)
			return
		}
		maps.Copy(w.Header(), recorded.Header())
		w.WriteHeader(recorded.Code)
		_, _ = io.Copy(w, recorded.Body)
	})
}

func (s *Server) hasToken(r *http.Request) bool {
	token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return ok && (s.options.ValidToken == nil || s.options.ValidToken(token))
}

func (s *Server) publish(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/calendar; charset=utf-8")
	fmt.Fprint(w, opening+"X-WR-CALNAME:"+Name+"\r\n")
	for _, name := range s.names() {
		_, inner, _ := strings.Cut(s.files[name].data, "\nBEGIN:")
		inner, _, _ = strings.Cut(inner, "END:VCALENDAR")
		fmt.Fprint(w, "BEGIN:"+inner)
	}
	fmt.Fprint(w, closing)
}
