package ical

import (
	"errors"
	"slices"
	"strconv"
	"time"

	goical "github.com/emersion/go-ical"
)

// The errors of Move.
var (
	ErrNoOccurrence = errors.New("the file holds no such occurrence")
	ErrInvited      = errors.New("someone else organises the event")
)

// Compose writes a file with one event at a time of day. The caller has checked its addresses.
func Compose(event Event, now time.Time) []byte {
	lines := []string{
		textLine("UID", Line(event.UID)),
		inUTC(now).line("DTSTAMP"),
		inUTC(event.Start).line("DTSTART"),
		inUTC(event.End).line("DTEND"),
		textLine("SUMMARY", Line(event.Title)),
	}
	if event.Place != "" {
		lines = append(lines, textLine("LOCATION", Line(event.Place)))
	}
	if event.Notes != "" {
		lines = append(lines, textLine("DESCRIPTION", Notes(event.Notes)))
	}
	if event.Organizer != "" && len(event.Attendees) > 0 {
		lines = append(lines, "ORGANIZER:mailto:"+Line(event.Organizer))
	}
	for _, attendee := range event.Attendees {
		answer := "PARTSTAT=NEEDS-ACTION;RSVP=TRUE"
		if attendee == event.Organizer {
			answer = "PARTSTAT=ACCEPTED"
		}
		lines = append(lines, "ATTENDEE;"+answer+":mailto:"+Line(attendee))
	}
	calendar := component{
		name:     "VCALENDAR",
		lines:    []string{"VERSION:2.0", "PRODID:-//Tenure//Calendar//EN"},
		children: []*component{{name: "VEVENT", lines: lines}},
	}
	return calendar.bytes()
}

func textLine(name, text string) string {
	property := goical.NewProp(name)
	property.SetText(text)
	return name + ":" + property.Value
}

// Move gives one occurrence new times, in a file that holds one event or series. An occurrence of a
// series gets an override. An all-day event stays one if both times are midnights.
func Move(data []byte, owner Owner, key string, start, end, now time.Time) ([]byte, error) {
	f, err := NewReader(owner).open(data)
	if err != nil {
		return nil, err
	}
	all := f.series()
	if f.root.broken || len(f.root.children) != 1 || len(all) != 1 || len(all[0].masters) > 1 || all[0].isCancelled() {
		return nil, ErrNoOccurrence
	}
	event := f.eventFor(all[0], key)
	if event == nil || isCancelled(event) {
		return nil, ErrNoOccurrence
	}
	if is := f.describe(event); is.Organizer != "" && is.Organizer != owner.Address && slices.Contains(is.Attendees, owner.Address) {
		return nil, ErrInvited
	}
	form, _, err := f.span(event)
	if err != nil {
		return nil, ErrNoOccurrence
	}
	first, last := form.moved(start.Truncate(time.Second)), form.moved(end.Truncate(time.Second))
	if first.isUTC || last.isUTC {
		first, last = inUTC(start), inUTC(end)
	}
	if form.isDate && !first.isDate {
		event.remove("X-MICROSOFT-CDO-ALLDAYEVENT")
	}
	revision := sequence(event) + 1
	event.remove("DTSTART", "DTEND", "DURATION", "SEQUENCE", "DTSTAMP", "LAST-MODIFIED")
	event.lines = append(event.lines, first.line("DTSTART"), last.line("DTEND"), "SEQUENCE:"+strconv.Itoa(revision),
		inUTC(now).line("DTSTAMP"), inUTC(now).line("LAST-MODIFIED"))
	return f.root.children[0].bytes(), nil
}

// eventFor returns the component that stands for one occurrence alone, and adds it if need be.
func (f *file) eventFor(s *series, key string) *component {
	if overrides, _ := f.overridden(s); overrides[key] != nil || len(s.masters) == 0 {
		return overrides[key]
	}
	master := s.masters[0]
	if key == "" && !repeats(master) {
		return master
	}
	original, err := parseStamp(key, f.home)
	if err != nil {
		return nil
	}
	found, _ := f.occurrences(master, original.instant(), original.instant().Add(time.Second))
	index := slices.IndexFunc(found, func(each occurrence) bool { return each.key == key })
	if index < 0 {
		return nil
	}
	override := &component{name: master.name, lines: slices.Clone(master.lines), children: master.children}
	override.remove("RRULE", "RDATE", "EXRULE", "EXDATE")
	override.lines = append(override.lines, found[index].start.line("RECURRENCE-ID"))
	f.root.children[0].children = append(f.root.children[0].children, override)
	return override
}
