package calendar

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tenure/server/wire/calendar/ical"
)

const (
	graphTimeLayout = "2006-01-02T15:04:05"
	graphFields     = "id,subject,body,location,organizer,attendees,start,end,isAllDay,isCancelled,isOrganizer,showAs,sensitivity,type,responseStatus"
)

type graphEvent struct {
	ID, Subject               string
	ETag                      string `json:"@odata.etag"`
	Body                      struct{ Content string }
	Location                  struct{ DisplayName string }
	Organizer                 graphPerson
	Attendees                 []graphPerson
	Start, End                graphTime
	IsAllDay, IsCancelled     bool
	IsOrganizer               bool
	ShowAs, Sensitivity, Type string
	ResponseStatus            struct{ Response string }
}

type graphPerson struct{ EmailAddress struct{ Address string } }

// address is empty for someone whom Exchange names by a directory path.
func (p graphPerson) address() string {
	if !strings.Contains(p.EmailAddress.Address, "@") {
		return ""
	}
	return strings.ToLower(ical.Line(p.EmailAddress.Address))
}

type graphTime struct {
	DateTime string `json:"dateTime"`
	TimeZone string `json:"timeZone"`
}

// toGraphTime takes the reading of the instant's own clock for UTC.
func toGraphTime(wall time.Time) graphTime {
	return graphTime{DateTime: wall.Format(graphTimeLayout), TimeZone: "UTC"}
}

// instant reads an all-day event's time as a date, which Graph gives as midnight in any zone.
func (t graphTime) instant(allDay bool, home *time.Location) (time.Time, bool) {
	location := time.UTC
	if !allDay && cmp.Or(t.TimeZone, "UTC") != "UTC" {
		var known bool
		if location, known = ical.Location(t.TimeZone); !known {
			return time.Time{}, false
		}
	}
	parsed, err := time.ParseInLocation(graphTimeLayout, strings.TrimSuffix(t.DateTime, "Z"), location)
	if allDay && parsed.Equal(parsed.Truncate(24*time.Hour)) {
		parsed = ical.Midnight(parsed, home)
	}
	return parsed.In(home), err == nil
}

func (e graphEvent) event(home *time.Location) (Event, bool) {
	start, hasStart := e.Start.instant(e.IsAllDay, home)
	end, hasEnd := e.End.instant(e.IsAllDay, home)
	event := Event{
		ID: e.ID, Version: e.ETag,
		Title: ical.Line(e.Subject), Place: ical.Line(e.Location.DisplayName), Notes: ical.Notes(e.Body.Content),
		Organizer: e.Organizer.address(), Start: start, End: end, AllDay: e.IsAllDay,
		Free:      e.ShowAs == "free" || e.ResponseStatus.Response == "declined",
		Private:   cmp.Or(e.Sensitivity, "normal") != "normal",
		Recurring: cmp.Or(e.Type, "singleInstance") != "singleInstance",
	}
	for _, attendee := range e.Attendees[:min(len(e.Attendees), ical.MaxAttendees)] {
		if who := attendee.address(); who != "" && !slices.Contains(event.Attendees, who) {
			event.Attendees = append(event.Attendees, who)
		}
	}
	return event, hasStart && hasEnd && !end.Before(start)
}
