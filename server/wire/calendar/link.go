package calendar

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"tenure/server/wire/calendar/ical"
	"tenure/server/wire/operation"
)

const readOnlyProblem = "A calendar link can only be read. Connect the calendar itself to change events."

// link is a published .ics file.
type link struct{ *client }

func (l link) download(ctx context.Context) ([]byte, error) {
	got, err := l.fetch(ctx, request{method: http.MethodGet, to: l.home, header: http.Header{"Accept": {"text/calendar, */*;q=0.5"}}})
	return got.body, err
}

func (l link) find(ctx context.Context) ([]Found, error) {
	data, err := l.download(ctx)
	if err != nil {
		return nil, err
	}
	name, err := ical.Name(data)
	if err != nil {
		return nil, fileError(err)
	}
	return []Found{{URL: l.home.String(), Name: cmp.Or(name, l.home.Hostname())}}, nil
}

func (l link) events(ctx context.Context, from, to time.Time) ([]Event, error) {
	data, err := l.download(ctx)
	if err != nil {
		return nil, err
	}
	return read(data, l.owner, from, to)
}

func (link) book(context.Context, Booking) operation.Result { return failed(readOnlyProblem) }

func (link) move(context.Context, string, string, time.Time, time.Time, time.Time) operation.Result {
	return failed(readOnlyProblem)
}
