package calendarserver

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"tenure/server/wire/calendar/ical"
)

const (
	opening   = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Tenure//Stand-in//EN\r\n"
	closing   = "END:VCALENDAR\r\n"
	utcLayout = "20060102T150405Z"
)

// Event is an event to add. Only Title and Start are needed.
type Event struct {
	// UID is made up if it is empty. An event with the UID of another replaces it.
	UID                            string
	Title, Place, Notes, Organizer string
	Attendees                      []string
	// Without an End, it takes an hour, or a day if it is AllDay.
	Start, End            time.Time
	AllDay, Free, Private bool
	// Rule makes it a series in the owner's zone, such as FREQ=WEEKLY;COUNT=4.
	Rule string
}

// Occurrence is an event at one of its times.
type Occurrence struct {
	ical.Event
	file string
}

// file is an event or a series, as CalDAV holds it.
type file struct{ data, etag string }

// Add puts an event in the calendar, and returns its UID.
func (s *Server) Add(event Event) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.add(event)
}

func (s *Server) add(event Event) string {
	escape := strings.NewReplacer(`\`, `\\`, ",", `\,`, ";", `\;`, "\n", `\n`).Replace
	stamp := func(instant time.Time) string {
		if event.AllDay {
			return ";VALUE=DATE:" + instant.Format("20060102")
		}
		if event.Rule == "" || s.options.Zone == time.UTC {
			return ":" + instant.UTC().Format(utcLayout)
		}
		return ";TZID=" + s.options.Zone.String() + ":" + instant.In(s.options.Zone).Format("20060102T150405")
	}
	if event.End.IsZero() && event.AllDay {
		event.End = event.Start.AddDate(0, 0, 1)
	} else if event.End.IsZero() {
		event.End = event.Start.Add(time.Hour)
	}
	uid := cmp.Or(event.UID, fmt.Sprintf("event-%d", s.revision+1))
	lines := []string{"BEGIN:VEVENT", "UID:" + uid, "DTSTAMP:20200101T000000Z", "DTSTART" + stamp(event.Start), "DTEND" + stamp(event.End)}
	add := func(wanted bool, line string) {
		if wanted {
			lines = append(lines, line)
		}
	}
	add(event.Title != "", "SUMMARY:"+escape(event.Title))
	add(event.Place != "", "LOCATION:"+escape(event.Place))
	add(event.Notes != "", "DESCRIPTION:"+escape(event.Notes))
	add(event.Organizer != "", "ORGANIZER:mailto:"+event.Organizer)
	add(event.Rule != "", "RRULE:"+event.Rule)
	add(event.Free, "TRANSP:TRANSPARENT")
	add(event.Private, "CLASS:PRIVATE")
	for _, attendee := range event.Attendees {
		lines = append(lines, "ATTENDEE:mailto:"+attendee)
	}
	s.store(uid+".ics", opening+strings.Join(lines, "\r\n")+"\r\nEND:VEVENT\r\n"+closing)
	return uid
}

// AddICS puts a file in the calendar unchecked. Bare components are wrapped in a VCALENDAR.
func (s *Server) AddICS(data string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !strings.Contains(data, "BEGIN:VCALENDAR") {
		data = opening + strings.TrimSpace(data) + "\r\n" + closing
	}
	s.store(fmt.Sprintf("raw %d.ics", s.revision+1), data)
}

// Remove deletes the event or series that Add gave this UID.
func (s *Server) Remove(uid string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.files, uid+".ics")
}

func (s *Server) store(name, data string) {
	s.revision++
	s.files[name] = file{data: data, etag: fmt.Sprintf(`"r%d"`, s.revision)}
}

func (s *Server) names() []string { return slices.Sorted(maps.Keys(s.files)) }

// Files returns the calendar's files as they are stored.
func (s *Server) Files() (files []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, name := range s.names() {
		files = append(files, s.files[name].data)
	}
	return files
}

// Events returns the occurrences that overlap a window, by start.
func (s *Server) Events(from, to time.Time) []Occurrence {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.occurrences(from, to)
}

// Agenda is Events as lines in the owner's zone, such as "2027-03-01 09:00-10:00 Review".
func (s *Server) Agenda(from, to time.Time) (lines []string) {
	for _, each := range s.Events(from, to) {
		lines = append(lines, each.Start.Format("2006-01-02 15:04-")+each.End.Format("15:04 ")+each.Title)
	}
	return lines
}

func (s *Server) owner() ical.Owner {
	return ical.Owner{Zone: s.options.Zone, Address: s.options.Owner}
}

func (s *Server) occurrences(from, to time.Time) (found []Occurrence) {
	for _, name := range s.names() {
		events, _ := s.read(name, from, to)
		for _, event := range events {
			found = append(found, Occurrence{event, name})
		}
	}
	slices.SortStableFunc(found, func(a, b Occurrence) int { return a.Start.Compare(b.Start) })
	return found
}

func (s *Server) read(name string, from, to time.Time) (events []ical.Event, whole bool) {
	reader := ical.NewReader(s.owner())
	events, err := reader.Read([]byte(s.files[name].data), from, to)
	return events, err == nil && reader.Unreadable == 0
}
