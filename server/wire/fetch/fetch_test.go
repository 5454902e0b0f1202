package fetch_test

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"tenure/server/wire/fetch"
)

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}

// site is a server of the test's own. Its pages do what their paths say.
type site struct {
	*httptest.Server
	connections, robotsAsked, pagesAsked atomic.Int32
}

func newSite(t *testing.T, robots http.HandlerFunc) *site { return newSiteAt(t, "127.0.0.1", robots) }

func newSiteAt(t *testing.T, host string, robots http.HandlerFunc) *site {
	listener, err := net.Listen("tcp", host+":0")
	require.NoError(t, err)
	s := &site{}
	s.Server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: s.handler(robots), ConnState: func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			s.connections.Add(1)
		}
	}}}
	s.Start()
	t.Cleanup(s.Close)
	return s
}

func (s *site) handler(robots http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/robots.txt" {
			s.robotsAsked.Add(1)
			robots(w, r)
			return
		}
		s.pagesAsked.Add(1)
		number, _ := strconv.Atoi(r.URL.RawQuery)
		switch r.URL.Path {
		case "/to":
			http.SetCookie(w, &http.Cookie{Name: "visit", Value: "1"})
			http.Redirect(w, r, r.URL.RawQuery, http.StatusFound)
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusMovedPermanently)
		case "/status":
			w.WriteHeader(number)
		case "/packed":
			w.Header().Set("Content-Encoding", "gzip")
			packer := gzip.NewWriter(w)
			_, _ = packer.Write(make([]byte, number))
			_ = packer.Close()
		case "/cut":
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, "half")
		case "/stall":
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		default:
			w.Header().Set("ETag", `"v1"`)
			http.ServeContent(w, r, "page.txt", time.Unix(1e9, 0), strings.NewReader(r.UserAgent()+r.Header.Get("Cookie")+r.Referer()))
		}
	}
}

func says(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) }
}

func outcome(ctx context.Context, client *fetch.Client, request fetch.Request) fetch.Error {
	_, err := client.Get(ctx, request)
	if failure, failed := errors.AsType[*fetch.Error](err); failed {
		return *failure
	}
	return fetch.Error{}
}

func TestAPageComesBackWithItsFinalAddressAndOnlyWhenChanged(t *testing.T) {
	first, second, client := newSite(t, http.NotFound), newSite(t, http.NotFound), fetch.New(loopback, time.Now)

	got, err := client.Get(t.Context(), fetch.Request{URL: first.URL + "/to?" + second.URL + "/bücher"})
	require.NoError(t, err)
	require.Equal(t, fetch.Response{
		URL: second.URL + "/b%C3%BCcher", ContentType: "text/plain; charset=utf-8", Body: []byte("Tenure/1.0"),
		ETag: `"v1"`, LastModified: "Sun, 09 Sep 2001 01:46:40 GMT",
	}, got)

	again, err := client.Get(t.Context(), fetch.Request{URL: got.URL, ETag: got.ETag, LastModified: got.LastModified})
	require.NoError(t, err)
	require.Equal(t, fetch.Response{URL: got.URL, NotModified: true, ETag: got.ETag, LastModified: got.LastModified}, again)
}

func TestEveryFailureNamesItsProblem(t *testing.T) {
	s, client := newSite(t, says("User-agent: Tenure\nDisallow: /secret")), fetch.New(loopback, time.Now)
	closed := newSite(t, says("User-agent: *\nDisallow: /"))
	for path, want := range map[string]fetch.Error{
		"/secret":           {Problem: fetch.Robots},
		"/a/../%73ecret":    {Problem: fetch.Robots},
		"/to?/secret":       {Problem: fetch.Robots},
		"/to?" + closed.URL: {Problem: fetch.Robots},
		"/to?mailto:kim":    {Problem: fetch.Redirects},
		"/loop":             {Problem: fetch.Redirects},
		"/status?401":       {Problem: fetch.Login, Status: 401},
		"/status?404":       {Problem: fetch.Status, Status: 404},
		"/status?304":       {Problem: fetch.Status, Status: 304},
		"/cut":              {Problem: fetch.Unreachable},
		"/packed?2097152":   {},
		"/packed?2097153":   {Problem: fetch.TooLarge},
	} {
		assert.Equal(t, want, outcome(t.Context(), client, fetch.Request{URL: s.URL + path}), path)
	}
	assert.Zero(t, closed.pagesAsked.Load())
	assert.Equal(t, fetch.BadAddress, outcome(t.Context(), client, fetch.Request{URL: "no address"}).Problem)

	brief, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	assert.Equal(t, fetch.Timeout, outcome(brief, client, fetch.Request{URL: s.URL + "/stall"}).Problem)
}

func TestRobotsAreAskedAgainAfterAnHourOrAFailure(t *testing.T) {
	var status, hours atomic.Int64
	rules := newSite(t, says("User-agent: *\nDisallow: /"))
	s := newSite(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, rules.URL+"/robots.txt", int(status.Load()))
	})
	client := fetch.New(loopback, func() time.Time { return time.Unix(hours.Load()*3600, 0) })
	for _, step := range []struct {
		hour, status int64
		want         fetch.Problem
	}{
		{0, 503, fetch.RobotsUnreachable}, {0, 429, fetch.RobotsUnreachable}, {0, 403, ""}, {0, 301, ""}, {1, 301, fetch.Robots}, {2, 404, ""},
	} {
		hours.Store(step.hour)
		status.Store(step.status)
		require.Equal(t, step.want, outcome(t.Context(), client, fetch.Request{URL: s.URL}).Problem, "%+v", step)
	}
}

func TestManyRequestsShareOneRobotsFileAndFewConnections(t *testing.T) {
	s, client := newSite(t, says("User-agent: *\nDisallow: /secret")), fetch.New(loopback, time.Now)
	var all errgroup.Group
	all.SetLimit(100)
	var unchanged atomic.Int32
	for i := range 2000 {
		all.Go(func() error {
			got, err := client.Get(t.Context(), fetch.Request{URL: s.URL + "/" + strconv.Itoa(i), ETag: `"v1"`})
			if got.NotModified {
				unchanged.Add(1)
			}
			return err
		})
	}
	require.NoError(t, all.Wait())
	require.EqualValues(t, 2000, unchanged.Load())
	require.EqualValues(t, 1, s.robotsAsked.Load())
	require.LessOrEqual(t, s.connections.Load(), int32(8))
}
