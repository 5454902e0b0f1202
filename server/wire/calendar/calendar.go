// Package calendar reads and changes a person's calendar by CalDAV or Microsoft Graph, and reads
// one from a published link. No error or result of it holds a secret, or an address's path or query.
package calendar

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"tenure/server/wire/calendar/ical"
)

// Kind is the way to a calendar.
type Kind string

// The kinds of source.
const (
	CalDAV Kind = "CALDAV"
	Graph  Kind = "GRAPH"
	Link   Kind = "ICS"
)

// Where the two large providers answer. Both take an access token only.
const (
	GoogleURL = "https://apidata.googleusercontent.com/caldav/v2/"
	GraphURL  = "https://graph.microsoft.com/v1.0"
)

// The OAuth scopes for reading and writing. Microsoft issues a refresh token only for offline_access.
var (
	GoogleScopes = []string{"https://www.googleapis.com/auth/calendar"}
	GraphScopes  = []string{"https://graph.microsoft.com/Calendars.ReadWrite", "offline_access"}
)

const (
	// MaxBytes is the most that one call reads, over all its answers.
	MaxBytes = 20 << 20
	// Timeout covers one call with all its requests.
	Timeout = 45 * time.Second
	// slack widens what a server is asked for, since it places all-day events by a zone of its own.
	slack = 24 * time.Hour
)

// Source is a calendar and the way in. An access token wins over a password.
type Source struct {
	Kind                                 Kind
	URL, Username, Password, AccessToken string
	// Owner is the owner's mail address, by which invitations that they declined are known. Without
	// one, Username stands in.
	Owner string
	// Zone is the owner's, for floating times and all-day events. Nil means UTC.
	Zone *time.Location
	// Client is required. Its transport decides which addresses may be reached; its rule for
	// redirects and its cookies are not used.
	Client *http.Client
}

// Event is one occurrence.
type Event struct {
	// ID is opaque, and stays the same when the occurrence is moved.
	ID string
	// Version changes with the event, and with any other of its series. A link's events have none.
	Version                        string
	Title, Place, Notes, Organizer string
	// Attendees and Organizer are mail addresses in lower case.
	Attendees []string
	// End is exclusive. Both are in the owner's zone.
	Start, End time.Time
	// Free says that the event blocks no time, or that the owner declined it.
	AllDay, Free, Private, Recurring bool
}

// Found is a calendar of events. Its URL is the one for a Source.
type Found struct{ URL, Name string }

// Find returns the calendars behind an address as a person typed it: at least one, or an error.
func Find(ctx context.Context, source Source) ([]Found, error) {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	c, err := connect(source)
	if err != nil {
		return nil, err
	}
	return c.protocol.find(ctx)
}

// Events returns every occurrence that overlaps the window, by start, without cancelled ones. With
// ErrPartial it returns those that could be read.
func Events(ctx context.Context, source Source, from, to time.Time) ([]Event, error) {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	c, err := connect(source)
	if err != nil || !from.Before(to) {
		return nil, err
	}
	return c.protocol.events(ctx, from, to)
}

func read(data []byte, owner ical.Owner, from, to time.Time) ([]Event, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	reader := ical.NewReader(owner)
	found, err := reader.Read(data, from, to)
	if err != nil {
		return nil, fileError(err)
	}
	var events []Event
	for _, each := range found {
		events = append(events, fromFile(each, digest(each.UID+"\n"+each.Key), ""))
	}
	return finish(events, reader.Unreadable)
}

func fileError(err error) error {
	if errors.Is(err, ical.ErrTooLarge) {
		return errTooLarge
	}
	return problem(ErrNotCalendar, "This is no calendar file. Use the calendar's iCal or ICS link, not its web page.")
}

func fromFile(event ical.Event, id, version string) Event {
	return Event{
		ID: id, Version: version,
		Title: event.Title, Place: event.Place, Notes: event.Notes, Organizer: event.Organizer, Attendees: event.Attendees,
		Start: event.Start, End: event.End,
		AllDay: event.AllDay, Free: event.Free, Private: event.Private, Recurring: event.Recurring,
	}
}

func finish(events []Event, unreadable int) ([]Event, error) {
	slices.SortFunc(events, func(a, b Event) int {
		return cmp.Or(a.Start.Compare(b.Start), a.End.Compare(b.End), strings.Compare(a.ID, b.ID))
	})
	if unreadable > 0 {
		return events, problem(ErrPartial, "Some events could not be read, so time that looks free may be taken.")
	}
	return events, nil
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}
