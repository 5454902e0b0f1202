package calendar_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/calendar"
	"tenure/server/wire/operation"
	"tenure/test/calendarserver"
)

// web answers for any host without a network, and keeps the requests.
type web struct {
	handle http.HandlerFunc
	seen   []*http.Request
}

func (w *web) RoundTrip(r *http.Request) (*http.Response, error) {
	w.seen = append(w.seen, r)
	recorded := httptest.NewRecorder()
	w.handle(recorded, r)
	return recorded.Result(), nil
}

func (w *web) source(kind calendar.Kind, address string) calendar.Source {
	return calendar.Source{Kind: kind, URL: address, AccessToken: token, Zone: berlin, Client: &http.Client{Transport: w}}
}

func TestTheCredentialGoesToASiblingHostAndNoFurther(t *testing.T) {
	const answer = `<multistatus xmlns="DAV:"><response><href>%s</href><propstat><prop>%s</prop></propstat></response></multistatus>`
	for target, allowed := range map[string]bool{
		"https://p7.cloud.co.uk:443": true, "http://p7.cloud.co.uk": true, "https://other.co.uk": false, "https://cloud.co.uk.other.test": false,
	} {
		for way, point := range map[string]http.HandlerFunc{
			"redirect": func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, target+"/work/", http.StatusFound) },
			"home": func(w http.ResponseWriter, _ *http.Request) {
				fmt.Fprintf(w, answer, "/", "<calendar-home-set><href>"+target+"/home/</href></calendar-home-set>")
			},
			"calendar": func(w http.ResponseWriter, r *http.Request) {
				fmt.Fprintf(w, answer, target+"/work/", map[string]string{"1": "<resourcetype><calendar/></resourcetype>"}[r.Header.Get("Depth")])
			},
		} {
			sites := &web{handle: func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Host == "dav.cloud.co.uk" {
					point(w, r)
					return
				}
				require.True(t, allowed && r.URL.Scheme == "https" && r.Method == "PROPFIND" && r.Header.Get("Authorization") != "", "%s to %s", way, r.URL)
				fmt.Fprintf(w, answer, "/work/", "<resourcetype><calendar/></resourcetype>")
			}}
			found, err := calendar.Find(t.Context(), sites.source(calendar.CalDAV, "DAV.cloud.co.uk"))
			if allowed {
				require.NoError(t, err)
				require.Equal(t, []calendar.Found{{URL: strings.Replace(target, "http:", "https:", 1) + "/work/", Name: "work"}}, found)
			} else {
				require.ErrorIs(t, err, calendar.ErrNotCalendar)
			}
		}
	}
}

func TestALinkIsFollowedWithoutTellingItsSecret(t *testing.T) {
	sites := &web{handle: func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Host == "feeds.test" {
			http.Redirect(w, r, "https://files.test/1", http.StatusFound)
			return
		}
		_, _ = w.Write(file())
	}}
	found, err := calendar.Find(t.Context(), sites.source(calendar.Link, "<webcal://feeds.test/a%2Fb.ics?key=1>"))
	require.NoError(t, err)
	require.Equal(t, []calendar.Found{{URL: "https://feeds.test/a%2Fb.ics?key=1", Name: "feeds.test"}}, found)
	require.Empty(t, sites.seen[1].Referer()+sites.seen[1].Header.Get("Authorization"))
}

func TestEndlessAndStrayAnswersAreCutOff(t *testing.T) {
	for _, c := range []struct {
		answer   string
		want     error
		requests int
	}{
		{`{"value":[],"@odata.nextLink":"https://other.test/next"}`, calendar.ErrNotCalendar, 1},
		{`{"value":[],"@odata.nextLink":"https://graph.test/next"}`, calendar.ErrTooLarge, 100},
		{`{"value":[{"id":"1","start":7}]}`, calendar.ErrPartial, 1},
		{strings.Repeat(" ", calendar.MaxBytes+1), calendar.ErrTooLarge, 1},
	} {
		sites := &web{handle: func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, c.answer) }}
		_, err := calendar.Events(t.Context(), sites.source(calendar.Graph, "https://graph.test"), from, to)
		require.ErrorIs(t, err, c.want)
		require.Len(t, sites.seen, c.requests)
	}
}

func TestGraphMovesNothingThatTheCalendarDoesNotShow(t *testing.T) {
	sites := &web{handle: func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"value":[],"id":"far","@odata.etag":"1","isOrganizer":true,"start":{"dateTime":"2027-03-23T08:00:00"},"end":{"dateTime":"2027-03-23T09:00:00"}}`)
	}}
	result := move(t, sites.source(calendar.Graph, "https://graph.test"), calendar.Event{ID: "far", Version: "1"}, "03-25 09:00", "03-25 10:00")
	require.Equal(t, operation.Result{Outcome: operation.Failed, Problem: "The calendar holds no such event."}, result)
}

func TestAChangeBetweenReadingAndWritingIsNotOverwritten(t *testing.T) {
	for _, way := range []string{"google", "graph"} {
		server, source := serve(t, way)
		server.Add(calendarserver.Event{UID: "a", Title: "Old", Start: at("03-23 09:00")})
		old, direct := list(t, source)[0], source.Client.Transport
		source.Client = &http.Client{Transport: roundTrip(func(r *http.Request) (*http.Response, error) {
			if r.Method != http.MethodGet {
				server.Add(calendarserver.Event{UID: "a", Title: "New", Start: at("03-23 09:00")})
			}
			return direct.RoundTrip(r)
		})}
		require.Contains(t, move(t, source, old, "03-25 09:00", "03-25 10:00").Problem, "has changed")
		require.Equal(t, []string{"2027-03-23 09:00-10:00 New"}, server.Agenda(from, to))
	}
}

type roundTrip func(*http.Request) (*http.Response, error)

func (f roundTrip) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }
