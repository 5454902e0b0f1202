package calendar

import (
	"time"

	"tenure/server/wire/calendar/ical"
)

// Read is Events for the bytes of an .ics file.
func Read(data []byte, zone *time.Location, from, to time.Time) ([]Event, error) {
	return read(data, ical.Owner{Zone: zone}, from, to)
}
