package calendar

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"time"

	"tenure/server/wire/calendar/ical"
	"tenure/server/wire/operation"
)

const (
	maxPages = 100
	pageSize = "200"
)

// graph is the default calendar of whoever signed in to Microsoft 365.
type graph struct{ *client }

func (g graph) address(query url.Values, segments ...string) *url.URL {
	address := g.home.JoinPath("/me/calendar").JoinPath(segments...)
	address.RawQuery = query.Encode()
	return address
}

func (g graph) get(ctx context.Context, address *url.URL, into any) error {
	got, err := g.fetch(ctx, request{method: http.MethodGet, to: address, header: http.Header{
		"Accept": {"application/json"},
		"Prefer": {`outlook.timezone="UTC"`, `outlook.body-content-type="text"`},
	}})
	if err == nil && json.Unmarshal(got.body, into) != nil {
		return errNoCalendar
	}
	return err
}

func (g graph) find(ctx context.Context) ([]Found, error) {
	var calendar struct{ ID, Name string }
	if err := g.get(ctx, g.address(nil), &calendar); err != nil || calendar.ID == "" {
		return nil, cmp.Or(err, errNoCalendar)
	}
	return []Found{{URL: g.home.String(), Name: ical.Line(calendar.Name)}}, nil
}

func (g graph) events(ctx context.Context, from, to time.Time) ([]Event, error) {
	address := g.address(url.Values{
		"startDateTime": {from.Add(-slack).UTC().Format(time.RFC3339)},
		"endDateTime":   {to.Add(slack).UTC().Format(time.RFC3339)},
		"$select":       {graphFields},
		"$top":          {pageSize},
	}, "calendarView")
	var events []Event
	seen, unreadable := map[string]bool{}, 0
	for range maxPages {
		var page struct {
			Value []json.RawMessage
			Next  string `json:"@odata.nextLink"`
		}
		err := g.get(ctx, address, &page)
		if err != nil || page.Value == nil {
			return nil, cmp.Or(err, errNoCalendar)
		}
		if len(seen)+len(page.Value) > ical.MaxEvents {
			break
		}
		for _, raw := range page.Value {
			var item graphEvent
			err := json.Unmarshal(raw, &item)
			event, ok := item.event(g.owner.Zone)
			switch {
			case item.IsCancelled:
			case err != nil || !ok || event.ID == "":
				unreadable++
			case !seen[event.ID] && ical.Overlaps(event.Start, event.End, from, to):
				seen[event.ID], events = true, append(events, event)
			}
		}
		if page.Next == "" {
			return finish(events, unreadable)
		}
		if address, err = resolve(address, page.Next); err != nil {
			return nil, err
		}
	}
	return nil, errTooLarge
}

func (g graph) book(ctx context.Context, booking Booking) operation.Result {
	attendees := []any{}
	for _, each := range booking.Attendees {
		attendees = append(attendees, map[string]any{"type": "required", "emailAddress": map[string]string{"address": each}})
	}
	return g.change(ctx, http.MethodPost, g.address(nil, "events"), http.Header{}, map[string]any{
		"transactionId": booking.UID,
		"subject":       ical.Line(booking.Title),
		"location":      map[string]string{"displayName": ical.Line(booking.Place)},
		"body":          map[string]string{"contentType": "text", "content": ical.Notes(booking.Notes)},
		"attendees":     attendees,
		"start":         toGraphTime(booking.Start.UTC()),
		"end":           toGraphTime(booking.End.UTC()),
	})
}

func (g graph) move(ctx context.Context, id, version string, start, end, _ time.Time) operation.Result {
	if !isSegment(id) {
		return failed(goneProblem)
	}
	var item graphEvent
	if err := g.get(ctx, g.address(url.Values{"$select": {graphFields}}, "events", url.PathEscape(id)), &item); err != nil {
		return unread(err)
	}
	current, ok := item.event(g.owner.Zone)
	if !ok {
		return failed(goneProblem)
	}
	// Graph also answers for the ID of a whole series, or of an event in another calendar. Neither
	// is in this calendar's view.
	shown, err := g.events(ctx, current.Start, current.Start.Add(time.Second))
	switch {
	case err != nil && !errors.Is(err, ErrPartial):
		return unsent(err)
	case !slices.ContainsFunc(shown, func(each Event) bool { return each.ID == id }):
		return failed(goneProblem)
	case current.Version != version:
		return failed(changedProblem)
	case !item.IsOrganizer:
		return failed(invitedProblem)
	}
	zone := time.UTC
	allDay := item.IsAllDay && g.isMidnight(start) && g.isMidnight(end)
	if allDay {
		zone = g.owner.Zone
	}
	patch := map[string]any{"start": toGraphTime(start.In(zone)), "end": toGraphTime(end.In(zone))}
	if item.IsAllDay {
		patch["isAllDay"] = allDay
	}
	return g.change(ctx, http.MethodPatch, g.address(nil, "events", url.PathEscape(id)), http.Header{"If-Match": {version}}, patch)
}

func (g graph) isMidnight(instant time.Time) bool {
	hour, minute, second := instant.In(g.owner.Zone).Clock()
	return hour == 0 && minute == 0 && second == 0
}

func (g graph) change(ctx context.Context, method string, to *url.URL, header http.Header, fields map[string]any) operation.Result {
	body, err := json.Marshal(fields)
	if err != nil {
		return failed("The event could not be written as JSON.")
	}
	header.Set("Content-Type", "application/json")
	return g.write(ctx, request{method: method, to: to, header: header, body: body})
}
