package calendar

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/mail"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tenure/server/wire/calendar/ical"
	"tenure/server/wire/operation"
)

// The limits of a booking, in characters and people.
const (
	MaxTitle     = ical.MaxLine
	MaxNotes     = ical.MaxNotes
	MaxAttendees = 100
	maxUID       = 200
	maxMail      = 254
)

// Booking is a new event.
type Booking struct {
	// UID is chosen by the caller, so that a repeat is no second event.
	UID                 string
	Title, Place, Notes string
	// Organizer is the source's owner if it is empty. With Graph it always is.
	Organizer       string
	Attendees       []string
	Start, End, Now time.Time
}

// Check says in a sentence what Book would refuse, without touching the network.
func (b Booking) Check() error {
	switch {
	case b.UID == "" || len(b.UID) > maxUID || b.UID != ical.Line(b.UID):
		return refusalError("The event has no valid id.")
	case ical.Line(b.Title) == "":
		return refusalError("The event needs a title.")
	case utf8.RuneCountInString(b.Title) > MaxTitle || utf8.RuneCountInString(b.Place) > MaxTitle:
		return refusalError(fmt.Sprintf("An event's title and place may have at most %d characters each.", MaxTitle))
	case utf8.RuneCountInString(b.Notes) > MaxNotes:
		return refusalError(fmt.Sprintf("An event's notes may have at most %d characters.", MaxNotes))
	case len(b.Attendees) > MaxAttendees:
		return refusalError(fmt.Sprintf("An event may have at most %d attendees.", MaxAttendees))
	case b.Organizer != "" && !isMail(b.Organizer), slices.ContainsFunc(b.Attendees, func(each string) bool { return !isMail(each) }):
		return refusalError("The organiser and each attendee must be a plain mail address, such as kim@example.com.")
	}
	return checkTimes(b.Start, b.End)
}

// refusalError is a sentence on what is wrong with a change.
type refusalError string

func (e refusalError) Error() string { return string(e) }

func checkTimes(start, end time.Time) error {
	if start.Year() < 1970 || end.Year() > 9000 {
		return refusalError("The event needs a valid start and end.")
	}
	if end.Unix() <= start.Unix() {
		return refusalError("The event must end after it starts.")
	}
	return nil
}

func isMail(text string) bool {
	text = strings.TrimSpace(text)
	parsed, err := mail.ParseAddress(text)
	return err == nil && parsed.Address == text && len(text) <= maxMail
}

// Book adds an event. It writes at most once. The calendar's server invites the attendees, if it
// does such things.
func Book(ctx context.Context, source Source, booking Booking) operation.Result {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	c, err := connect(source)
	if err = cmp.Or(err, booking.Check()); err != nil {
		return unsent(err)
	}
	booking.Organizer = strings.ToLower(strings.TrimSpace(booking.Organizer))
	if booking.Organizer == "" && isMail(c.owner.Address) {
		booking.Organizer = c.owner.Address
	}
	var attendees []string
	for _, each := range booking.Attendees {
		if each = strings.ToLower(strings.TrimSpace(each)); !slices.Contains(attendees, each) {
			attendees = append(attendees, each)
		}
	}
	booking.Attendees = attendees
	return c.protocol.book(ctx, booking)
}

// Move gives one occurrence new times and keeps the rest of it. It writes at most once, and fails
// if the event's version is another by now, or if the owner is only invited to it.
func Move(ctx context.Context, source Source, id, version string, start, end, now time.Time) operation.Result {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	c, err := connect(source)
	if err = cmp.Or(err, checkTimes(start, end)); err != nil {
		return unsent(err)
	}
	// To If-Match, a star and a list mean more than one version.
	if source.Kind != Link && (version == "" || version == "*" || strings.Count(version, `"`) > 2 || strings.ContainsFunc(version, unicode.IsControl)) {
		return failed("The event has no valid version, so it cannot be moved safely.")
	}
	return c.protocol.move(ctx, id, version, start, end, now)
}

// unread is the result of a move whose event could not be fetched or changed.
func unread(err error) operation.Result {
	switch {
	case errors.Is(err, ical.ErrInvited):
		return failed(invitedProblem)
	case isGone(err), errors.Is(err, ical.ErrNoOccurrence), errors.Is(err, ical.ErrNotCalendar), errors.Is(err, ical.ErrTooLarge):
		return failed(goneProblem)
	}
	return unsent(err)
}
