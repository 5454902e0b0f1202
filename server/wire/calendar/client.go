package calendar

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"tenure/server/wire/calendar/ical"
	"tenure/server/wire/operation"
)

const (
	maxRedirects = 5
	retryAfter   = 30 * time.Second
)

// protocol is what each Kind does in its own way.
type protocol interface {
	find(ctx context.Context) ([]Found, error)
	events(ctx context.Context, from, to time.Time) ([]Event, error)
	book(ctx context.Context, booking Booking) operation.Result
	move(ctx context.Context, id, version string, start, end, now time.Time) operation.Result
}

// client makes the requests of one call.
type client struct {
	source   Source
	protocol protocol
	home     *url.URL
	owner    ical.Owner
	http     http.Client
	// room is how many more bytes may be read.
	room int64
}

type request struct {
	method string
	to     *url.URL
	header http.Header
	body   []byte
}

type answer struct {
	// from is the address that answered, after any redirects.
	from   *url.URL
	header http.Header
	body   []byte
}

func connect(source Source) (*client, error) {
	if source.Client == nil {
		return nil, problem(ErrUnreachable, "No HTTP client is set up for calendars.")
	}
	c := &client{source: source, room: MaxBytes, http: http.Client{
		Transport:     source.Client.Transport,
		Timeout:       source.Client.Timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	c.owner = ical.Owner{
		Zone:    cmp.Or(source.Zone, time.UTC),
		Address: strings.ToLower(strings.TrimSpace(cmp.Or(source.Owner, source.Username))),
	}
	switch source.Kind {
	case CalDAV:
		c.protocol = caldav{c}
	case Graph:
		c.protocol, source.URL = graph{c}, cmp.Or(source.URL, GraphURL)
	case Link:
		c.protocol = link{c}
	default:
		return nil, problem(ErrNotCalendar, "This kind of calendar is not known.")
	}
	var err error
	c.home, err = parseAddress(source.URL)
	return c, err
}

// send is the only place that adds the credential.
func (c *client) send(ctx context.Context, r request) (*http.Response, error) {
	trusted := sameSite(c.home, r.to)
	if !trusted && c.source.Kind != Link {
		return nil, errOtherSite
	}
	outgoing, err := http.NewRequestWithContext(ctx, r.method, r.to.String(), bytes.NewReader(r.body))
	if err != nil {
		return nil, errNoCalendar
	}
	maps.Copy(outgoing.Header, r.header)
	outgoing.Header.Set("User-Agent", "Tenure")
	if token := strings.TrimSpace(c.source.AccessToken); trusted && token != "" {
		outgoing.Header.Set("Authorization", "Bearer "+token)
	} else if trusted && c.source.Password != "" {
		outgoing.SetBasicAuth(strings.TrimSpace(c.source.Username), c.source.Password)
	}
	if r.method == http.MethodPut || r.method == http.MethodPost || r.method == http.MethodPatch {
		// net/http repeats no request whose body it cannot get again.
		outgoing.GetBody = nil
	}
	response, err := c.http.Do(outgoing)
	if err != nil {
		return nil, networkError(ctx, err)
	}
	return response, nil
}

// fetch reads. It follows redirects itself, since net/http would turn PROPFIND into GET, and tell
// the next host the secret link as the referrer.
func (c *client) fetch(ctx context.Context, r request) (answer, error) {
	for range maxRedirects + 1 {
		response, err := c.send(ctx, r)
		if err != nil {
			return answer{}, err
		}
		location := response.Header.Get("Location")
		if response.StatusCode/100 != 3 || location == "" {
			body, err := c.readBody(ctx, response)
			response.Body.Close()
			return answer{from: r.to, header: response.Header, body: body}, err
		}
		response.Body.Close()
		if r.to, err = resolve(r.to, location); err != nil {
			return answer{}, err
		}
	}
	return answer{}, problem(ErrNotCalendar, "The calendar's address redirects too often.")
}

func (c *client) readBody(ctx context.Context, response *http.Response) ([]byte, error) {
	if response.StatusCode/100 != 2 {
		return nil, statusError(response.StatusCode)
	}
	if response.ContentLength > c.room {
		return nil, errTooLarge
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, c.room+1))
	if err != nil {
		return nil, networkError(ctx, err)
	}
	if c.room -= int64(len(body)); c.room < 0 {
		return nil, errTooLarge
	}
	return body, nil
}

// write sends once, and follows no redirect. The request counts as sent unless the transport is
// known to have had no connection for it.
func (c *client) write(ctx context.Context, r request) operation.Result {
	if err := ctx.Err(); err != nil {
		return unsent(networkError(ctx, err))
	}
	var sought, connected atomic.Bool
	response, err := c.send(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GetConn: func(string) { sought.Store(true) },
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	}), r)
	if err != nil && sought.Load() && !connected.Load() {
		return unsent(err)
	}
	if err != nil {
		return operation.Result{Outcome: operation.Unknown, Problem: "The calendar did not answer, so the change may or may not have been made."}
	}
	defer response.Body.Close()
	return written(response.StatusCode)
}
