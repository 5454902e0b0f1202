package calendar

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"path"
	"slices"

	"tenure/server/wire/calendar/ical"
)

const (
	maxHomes     = 5
	maxCalendars = 200

	propfindBody = `<d:propfind ` + davNamespaces + `><d:prop><d:resourcetype/><d:displayname/><d:current-user-principal/>` +
		`<c:calendar-home-set/><c:supported-calendar-component-set/></d:prop></d:propfind>`
)

// find tries the address itself, the host's well-known address and its root, in that order.
func (c caldav) find(ctx context.Context) ([]Found, error) {
	starts := []*url.URL{c.home.ResolveReference(&url.URL{Path: "/.well-known/caldav"}), c.home.ResolveReference(&url.URL{Path: "/"})}
	if c.home.Path != "" && c.home.Path != "/" && c.home.Path != starts[0].Path {
		starts = slices.Insert(starts, 0, c.home)
	}
	var reason error
	for _, start := range starts {
		found, err := c.discover(ctx, start)
		if len(found) > 0 {
			return found[:min(len(found), maxCalendars)], nil
		}
		// More tries with a wrong password could lock the account.
		if statusOf(err) == http.StatusUnauthorized || errors.Is(err, ErrUnreachable) && statusOf(err) == 0 || errors.Is(err, ErrTooLarge) {
			return nil, err
		}
		if errors.Is(err, errOtherSite) || err != nil && !errors.Is(err, ErrNotCalendar) {
			reason = cmp.Or(reason, err)
		}
	}
	return nil, cmp.Or(reason, errNoCalendar)
}

// discover goes from an address to the principal, and from there to the homes of its calendars.
func (c caldav) discover(ctx context.Context, start *url.URL) ([]Found, error) {
	here, at, err := c.inspect(ctx, start, "")
	if err != nil {
		return nil, err
	}
	if here.holdsEvents() {
		return []Found{here.found(at)}, nil
	}
	if len(here.Homes) == 0 && here.Principal != "" {
		if here, at, err = c.inspect(ctx, at, here.Principal); err != nil {
			return nil, err
		}
	}
	if len(here.Homes) == 0 {
		here.Homes = []string{at.String()}
	}
	var found []Found
	for _, home := range here.Homes[:min(len(here.Homes), maxHomes)] {
		children, from, err := c.propfind(ctx, at, home, "1")
		if err != nil {
			return found, err
		}
		for _, child := range children {
			// What is found here is given the credential later.
			if address, err := resolve(from, child.Href); err == nil && child.holdsEvents() && sameSite(c.home, address) {
				found = append(found, child.found(address))
			}
		}
	}
	return found, nil
}

func (c caldav) propfind(ctx context.Context, base *url.URL, href, depth string) ([]resource, *url.URL, error) {
	address, err := resolve(base, href)
	if err != nil {
		return nil, nil, err
	}
	return c.ask(ctx, "PROPFIND", address, depth, propfindBody)
}

func (c caldav) inspect(ctx context.Context, base *url.URL, href string) (resource, *url.URL, error) {
	resources, from, err := c.propfind(ctx, base, href, "0")
	if len(resources) == 0 {
		return resource{}, nil, cmp.Or(err, errNoCalendar)
	}
	return resources[0], from, nil
}

func (r resource) found(address *url.URL) Found {
	return Found{URL: address.JoinPath("/").String(), Name: cmp.Or(ical.Line(r.Name), ical.Line(path.Base(address.Path)))}
}
