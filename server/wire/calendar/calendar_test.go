package calendar_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/calendar"
	"tenure/server/wire/operation"
	"tenure/test/calendarserver"
)

const (
	owner    = "mara@example.org"
	password = "correct horse"
	token    = "token-81c2"
)

var done = operation.Result{Outcome: operation.Done}

func serve(t *testing.T, way string) (*calendarserver.Server, calendar.Source) {
	server := calendarserver.Start(calendarserver.Options{
		Username: "mara", Password: password, ValidToken: func(given string) bool { return given == token },
		Google: way == "google", Owner: owner, Zone: berlin,
	})
	t.Cleanup(server.Close)
	return server, map[string]calendar.Source{
		"caldav": server.Source(calendar.CalDAV, ""), "google": server.Source(calendar.CalDAV, token),
		"graph": server.Source(calendar.Graph, token), "link": server.Source(calendar.Link, ""),
	}[way]
}

func forWays(t *testing.T, ways string, test func(*testing.T, *calendarserver.Server, calendar.Source)) {
	for way := range strings.FieldsSeq(ways) {
		t.Run(way, func(t *testing.T) {
			server, source := serve(t, way)
			test(t, server, source)
		})
	}
}

func list(t *testing.T, source calendar.Source) []calendar.Event {
	t.Helper()
	events, err := calendar.Events(t.Context(), source, from, to)
	require.NoError(t, err)
	return events
}

func booking() calendar.Booking {
	return calendar.Booking{UID: "b-1", Title: "Lunch", Start: at("03-24 12:00"), End: at("03-24 13:00"), Now: from}
}

func TestFindStartsFromWhateverWasTyped(t *testing.T) {
	server, source := serve(t, "caldav")
	for _, path := range []string{"", "/ ", "/.well-known/caldav", "/dav", "/dav/principals/owner/", "/dav/calendars/owner", "/dav/calendars/owner/work", "/login"} {
		source.URL = " " + server.URL + path
		found, err := calendar.Find(t.Context(), source)
		require.NoError(t, err, path)
		require.Equal(t, []calendar.Found{{URL: server.CalDAVURL, Name: "Work"}}, found, path)
	}
}

func TestEveryWayShowsTheSameCalendar(t *testing.T) {
	forWays(t, "caldav google graph link", func(t *testing.T, server *calendarserver.Server, source calendar.Source) {
		server.Add(calendarserver.Event{Title: "Team", Start: at("03-01 09:00"), Rule: "FREQ=WEEKLY"})
		server.Add(calendarserver.Event{Title: "Fair", Start: at("03-28 00:00"), AllDay: true, Free: true})
		server.Add(calendarserver.Event{Title: "Just before", Start: at("03-21 00:00"), AllDay: true})
		server.Add(calendarserver.Event{
			Title: "R&D <plan>", Place: "Room 1, left", Notes: "One\nTwo", Start: at("03-23 10:00"), Private: true,
			Organizer: "Kim@example.org", Attendees: []string{"Jo@example.org"},
		})
		server.AddICS(event("UID:no|SUMMARY:Declined|DTSTART:20270330T080000Z|ATTENDEE;PARTSTAT=DECLINED:mailto:" + owner))

		found, err := calendar.Find(t.Context(), source)
		require.NoError(t, err)
		require.Equal(t, []calendar.Found{{URL: source.URL, Name: "Work"}}, found)

		events := list(t, source)
		require.Equal(t, []string{"03-22 09:00 1h Team", "03-23 10:00 1h R&D <plan>", "03-28 00:00 23h Fair", "03-29 09:00 1h Team", "03-30 10:00 0h Declined"}, agenda(events))
		require.Equal(t, calendar.Event{
			ID: events[1].ID, Version: events[1].Version, Title: "R&D <plan>", Place: "Room 1, left", Notes: "One\nTwo", Private: true,
			Organizer: "kim@example.org", Attendees: []string{"jo@example.org"}, Start: at("03-23 10:00"), End: at("03-23 11:00"),
		}, events[1])
		require.True(t, events[0].Recurring && events[2].AllDay && events[2].Free && events[4].Free)
		require.NotEqual(t, events[0].ID, events[3].ID)
	})
}

func TestOneBadFileOnTheServerHidesNoOther(t *testing.T) {
	forWays(t, "caldav link", func(t *testing.T, server *calendarserver.Server, source calendar.Source) {
		server.AddICS(event("UID:1|DTSTART:soon"))
		server.AddICS(event("UID:2|DTSTART:20270323|SUMMARY:Be\x07ll"))
		events, err := calendar.Events(t.Context(), source, from, to)
		require.ErrorIs(t, err, calendar.ErrPartial)
		require.Equal(t, []string{"03-23 00:00 24h Bell"}, agenda(events))
	})
}

func TestABookingIsMadeOnceEvenIfItsAnswerIsLost(t *testing.T) {
	forWays(t, "caldav google graph", func(t *testing.T, server *calendarserver.Server, source calendar.Source) {
		wanted := booking()
		wanted.UID, wanted.Title = "../b 1", "Lunch;\r\nATTENDEE:mailto:eve@example.org"
		wanted.Notes, wanted.Attendees = strings.Repeat("Größe, \\n\n", 30)+"END:VEVENT", []string{" Kim@example.org", "kim@example.org"}
		list(t, source) // Leaves a connection open, on which net/http would be keenest to try again.

		server.DropAfterNextWrite()
		require.Equal(t, operation.Unknown, calendar.Book(t.Context(), source, wanted).Outcome)
		require.Equal(t, 1, server.Writes())
		require.Equal(t, done, calendar.Book(t.Context(), source, wanted))

		events := list(t, source)
		require.Equal(t, []string{"03-24 12:00 1h Lunch; ATTENDEE:mailto:eve@example.org"}, agenda(events))
		require.Equal(t, []any{wanted.Notes, owner, []string{"kim@example.org"}}, []any{events[0].Notes, events[0].Organizer, events[0].Attendees})
	})
}

func TestHowAWriteEnds(t *testing.T) {
	forWays(t, "caldav graph", func(t *testing.T, server *calendarserver.Server, source calendar.Source) {
		for status, want := range map[int]operation.Outcome{302: operation.Unknown, 307: operation.Failed, 403: operation.Failed, 502: operation.Unknown} {
			server.FailAfterNextWrite(status)
			require.Equal(t, want, calendar.Book(t.Context(), source, booking()).Outcome, status)
			server.Remove("b-1")
		}
		for _, spoil := range []func(*calendar.Booking){
			func(b *calendar.Booking) { b.UID = "" },
			func(b *calendar.Booking) { b.Title = " " },
			func(b *calendar.Booking) { b.End = b.Start },
			func(b *calendar.Booking) { b.Notes = strings.Repeat("a", calendar.MaxNotes+1) },
			func(b *calendar.Booking) { b.Attendees = []string{"kim@example.org\r\nCLASS:PUBLIC"} },
		} {
			bad := booking()
			spoil(&bad)
			require.Equal(t, operation.Result{Outcome: operation.Failed, Problem: bad.Check().Error()}, calendar.Book(t.Context(), source, bad))
		}
		require.Equal(t, 4, server.Writes())

		source.AccessToken = "expired"
		require.True(t, calendar.Book(t.Context(), source, booking()).Unauthorized)
		server.Close()
		result := calendar.Book(t.Context(), source, booking())
		require.True(t, result.Outcome == operation.Failed && result.Unreachable, result)
	})
}

func move(t *testing.T, source calendar.Source, event calendar.Event, start, end string) operation.Result {
	return calendar.Move(t.Context(), source, event.ID, event.Version, at(start), at(end), from)
}

func TestMoveChangesOneOccurrenceAndNothingElse(t *testing.T) {
	forWays(t, "caldav google graph", func(t *testing.T, server *calendarserver.Server, source calendar.Source) {
		server.AddICS(event(weekly + "|DTSTAMP:20270101T000000Z|SUMMARY:Team|X-COLOUR;A=b:red|BEGIN:VALARM|TRIGGER:-PT5M|END:VALARM"))
		before := list(t, source)
		require.Equal(t, done, move(t, source, before[1], "03-30 14:00", "03-30 14:30"))
		require.Contains(t, move(t, source, before[0], "03-23 14:00", "03-23 15:00").Problem, "has changed")

		after := list(t, source)
		require.Equal(t, []string{"03-22 09:00 1h Team", "03-30 14:00 0.5h Team"}, agenda(after))
		require.Equal(t, before[1].ID, after[1].ID)

		server.DropAfterNextWrite()
		require.Equal(t, operation.Unknown, move(t, source, after[1], "03-31 08:00", "03-31 09:00").Outcome)
		require.Equal(t, 2, server.Writes())
		require.Equal(t, []string{"2027-03-31 08:00-09:00 Team", "2027-04-05 09:00-10:00 Team"}, server.Agenda(at("03-23 00:00"), at("04-06 00:00")))
		for text, count := range map[string]int{"X-COLOUR;A=b:red": 2, "TRIGGER:-PT5M": 2, "RRULE": 1, "RECURRENCE-ID;TZID=Europe/Berlin:20270329T090000": 1, "SEQUENCE:2": 1} {
			require.Equal(t, count, strings.Count(server.Files()[0], text), text)
		}
	})
}

func TestAMovedDayStaysADayUnlessItGetsHours(t *testing.T) {
	forWays(t, "caldav graph", func(t *testing.T, server *calendarserver.Server, source calendar.Source) {
		server.Add(calendarserver.Event{Title: "Fair", Start: at("03-23 00:00"), AllDay: true})
		require.Equal(t, done, move(t, source, list(t, source)[0], "03-28 00:00", "03-29 00:00"))
		require.True(t, list(t, source)[0].AllDay)
		require.Equal(t, []string{"03-28 00:00 23h Fair"}, agenda(list(t, source)))
		require.Equal(t, done, move(t, source, list(t, source)[0], "03-29 00:00", "03-29 12:00"))
		require.Equal(t, []string{"03-29 00:00 12h Fair"}, agenda(list(t, source)))
	})
}

func TestWhatCannotBeMovedIsNotWritten(t *testing.T) {
	forWays(t, "caldav graph link", func(t *testing.T, server *calendarserver.Server, source calendar.Source) {
		server.Add(calendarserver.Event{UID: "own", Title: "Team", Start: at("03-22 09:00"), Rule: "FREQ=WEEKLY"})
		server.Add(calendarserver.Event{Title: "Kim's", Start: at("03-23 09:00"), Organizer: "kim@example.org", Attendees: []string{owner}})
		events := list(t, source)
		refused := []calendar.Event{events[1], {ID: events[0].ID}, {ID: events[0].ID, Version: "*"}}
		for _, id := range []string{"", "..", "../work/own.ics\n20270322T080000Z", "own.ics\n", "own.ics\n20270323T080000Z", "own.ics?\n20270322T080000Z"} {
			refused = append(refused, calendar.Event{ID: id, Version: events[0].Version},
				calendar.Event{ID: base64.RawURLEncoding.EncodeToString([]byte(id)), Version: events[0].Version})
		}
		for _, each := range refused {
			require.Equal(t, operation.Failed, move(t, source, each, "03-25 09:00", "03-25 10:00").Outcome, each)
		}
		if source.Kind == calendar.Link {
			require.Contains(t, calendar.Book(t.Context(), source, booking()).Problem, "only be read")
		}
		require.Zero(t, server.Writes())
	})
}

func TestErrorsNameTheCauseAndNoSecret(t *testing.T) {
	forWays(t, "caldav graph link", func(t *testing.T, server *calendarserver.Server, source calendar.Source) {
		fails := func(want error) {
			_, findErr := calendar.Find(t.Context(), source)
			_, eventsErr := calendar.Events(t.Context(), source, from, to)
			for _, err := range []error{findErr, eventsErr} {
				require.ErrorIs(t, err, want)
				require.NotRegexp(t, "private-|/dav|"+token+"|"+password, err.Error())
			}
		}
		for status, want := range map[int]error{401: calendar.ErrUnauthorized, 403: calendar.ErrUnauthorized, 404: calendar.ErrNotCalendar, http.StatusOK: calendar.ErrNotCalendar, 503: calendar.ErrUnreachable} {
			server.Refuse(status)
			fails(want)
		}
		server.Close()
		fails(calendar.ErrUnreachable)
		for _, source.URL = range []string{source.URL + "%zz", "file:///private-1", "https://mara:" + password + "@calendar.test"} {
			fails(calendar.ErrNotCalendar)
		}
	})
}

func TestGoogleTakesNoPassword(t *testing.T) {
	server, _ := serve(t, "google")
	_, err := calendar.Events(t.Context(), server.Source(calendar.CalDAV, ""), from, from.Add(time.Hour))
	require.ErrorIs(t, err, calendar.ErrUnauthorized)
}
