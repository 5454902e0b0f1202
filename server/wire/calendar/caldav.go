package calendar

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"tenure/server/wire/calendar/ical"
	"tenure/server/wire/operation"
)

const (
	davTimeLayout = "20060102T150405Z"
	calendarType  = "text/calendar; charset=utf-8"
	plainName     = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.@"

	// queryBody asks for whole series, since servers differ in how well they expand them.
	queryBody = `<c:calendar-query ` + davNamespaces + `><d:prop><d:getetag/><c:calendar-data/></d:prop>` +
		`<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT"><c:time-range start="%s" end="%s"/>` +
		`</c:comp-filter></c:comp-filter></c:filter></c:calendar-query>`
)

// caldav is a calendar of RFC 4791. An event's ID is the name of its file in the calendar, and the
// key of the occurrence.
type caldav struct{ *client }

func (c caldav) events(ctx context.Context, from, to time.Time) ([]Event, error) {
	query := fmt.Sprintf(queryBody, from.Add(-slack).UTC().Format(davTimeLayout), to.Add(slack).UTC().Format(davTimeLayout))
	resources, at, err := c.ask(ctx, "REPORT", c.home, "1", query)
	if err != nil {
		return nil, err
	}
	reader := ical.NewReader(c.owner)
	var events []Event
	for _, each := range resources {
		if err := ctx.Err(); err != nil {
			return nil, networkError(ctx, err)
		}
		address, err := resolve(at, each.Href)
		if err != nil {
			reader.Unreadable++
			continue
		}
		// iCloud lists the calendar itself too. With a status, that says that the list was cut short.
		if path.Clean(address.Path) == path.Clean(at.Path) && each.Data == "" && (each.Status == "" || strings.Contains(each.Status, " 200")) {
			continue
		}
		found, err := reader.Read([]byte(each.Data), from, to)
		if err != nil {
			reader.Unreadable++
		}
		name, _ := url.PathUnescape(path.Base(address.EscapedPath()))
		for _, event := range found {
			id := base64.RawURLEncoding.EncodeToString([]byte(name + "\n" + event.Key))
			events = append(events, fromFile(event, id, strings.TrimSpace(each.ETag)))
		}
	}
	return finish(events, reader.Unreadable)
}

func (c caldav) file(name string) *url.URL { return c.home.JoinPath(url.PathEscape(name)) }

func (c caldav) get(ctx context.Context, name string) (answer, error) {
	// A proxy that compresses the answer also changes its ETag.
	return c.fetch(ctx, request{method: http.MethodGet, to: c.file(name), header: http.Header{"Accept-Encoding": {"identity"}}})
}

// book looks before it writes, since Google takes no If-None-Match, and a repeat must not undo
// what has happened to the event since.
func (c caldav) book(ctx context.Context, booking Booking) operation.Result {
	name := booking.UID + ".ics"
	if strings.Trim(name, plainName) != "" || name[0] == '.' {
		name = digest(booking.UID) + ".ics"
	}
	if got, err := c.get(ctx, name); err == nil {
		if _, err := ical.Name(got.body); err != nil {
			return unsent(errNoCalendar)
		}
		return operation.Result{Outcome: operation.Done}
	} else if !isGone(err) {
		return unsent(err)
	}
	data := ical.Compose(ical.Event{
		UID: booking.UID, Title: booking.Title, Place: booking.Place, Notes: booking.Notes,
		Organizer: booking.Organizer, Attendees: booking.Attendees, Start: booking.Start, End: booking.End,
	}, booking.Now)
	return c.write(ctx, request{method: http.MethodPut, to: c.file(name), body: data, header: http.Header{"Content-Type": {calendarType}}})
}

func (c caldav) move(ctx context.Context, id, version string, start, end, now time.Time) operation.Result {
	decoded, err := base64.RawURLEncoding.DecodeString(id)
	name, key, ok := strings.Cut(string(decoded), "\n")
	if err != nil || !ok || !isSegment(name) {
		return failed(goneProblem)
	}
	got, err := c.get(ctx, name)
	if err != nil {
		return unread(err)
	}
	if current := got.header.Get("ETag"); current != "" && bareTag(current) != bareTag(version) {
		return failed(changedProblem)
	}
	data, err := ical.Move(got.body, c.owner, key, start, end, now)
	if err != nil {
		return unread(err)
	}
	return c.write(ctx, request{
		method: http.MethodPut, to: c.file(name), body: data,
		header: http.Header{"Content-Type": {calendarType}, "If-Match": {version}},
	})
}

func bareTag(etag string) string { return strings.Trim(strings.TrimPrefix(etag, "W/"), `"`) }
