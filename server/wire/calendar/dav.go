package calendar

import (
	"bytes"
	"context"
	"encoding/xml"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const davNamespaces = `xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"`

// resource is one response of a multistatus. It is read here and not by go-webdav, which drops the
// host from an href, hides the status of a refusal, and panics on some malformed events.
type resource struct {
	Href string `xml:"href"`
	// The properties that a server lacks come back empty, so all groups of them can be read as one.
	Calendar   *struct{} `xml:"propstat>prop>resourcetype>calendar"`
	Collection *struct{} `xml:"propstat>prop>resourcetype>collection"`
	Name       string    `xml:"propstat>prop>displayname"`
	Principal  string    `xml:"propstat>prop>current-user-principal>href"`
	Homes      []string  `xml:"propstat>prop>calendar-home-set>href"`
	Components []davComp `xml:"propstat>prop>supported-calendar-component-set>comp"`
	ETag       string    `xml:"propstat>prop>getetag"`
	Data       string    `xml:"propstat>prop>calendar-data"`
	Status     string    `xml:"status"`
}

type davComp struct {
	Name string `xml:"name,attr"`
}

func (r resource) holdsEvents() bool {
	return r.Calendar != nil && (len(r.Components) == 0 ||
		slices.ContainsFunc(r.Components, func(each davComp) bool { return strings.EqualFold(each.Name, "VEVENT") }))
}

// ask sends a PROPFIND or a REPORT. It also returns the address that answered.
func (c caldav) ask(ctx context.Context, method string, to *url.URL, depth, body string) ([]resource, *url.URL, error) {
	got, err := c.fetch(ctx, request{
		method: method, to: to, body: []byte(xml.Header + body),
		header: http.Header{"Depth": {depth}, "Content-Type": {"application/xml; charset=utf-8"}},
	})
	if err != nil {
		return nil, nil, err
	}
	// One character that XML forbids, in one event, would make the whole answer unreadable.
	legal := bytes.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, got.body)
	var multistatus struct {
		XMLName   xml.Name   `xml:"DAV: multistatus"`
		Resources []resource `xml:"response"`
	}
	if xml.Unmarshal(legal, &multistatus) != nil {
		return nil, nil, errNoCalendar
	}
	return multistatus.Resources, got.from, nil
}
