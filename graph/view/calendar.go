package view

import (
	"time"

	wire "tenure/server/wire/calendar"
	"tenure/server/work/calendar"
)

// Calendar is a person's own.
type Calendar struct {
	ID, Name, TimeZone string
	Kind               calendar.Kind
	URL, Username      *string
	Login              *Login
	Trouble            *Trouble
}

// CalendarTest is how reading a calendar went.
type CalendarTest struct {
	Works, Partial bool
	Text           string
	Events         []wire.Event
}

// MeetingPreview is a meeting as it will be in the calendar.
type MeetingPreview struct {
	Title, TimeZone      string
	Start, End           time.Time
	AllDay               bool
	Place, Notes, Notice *string
	Attendees            []string
	Was                  *calendar.Was
}
