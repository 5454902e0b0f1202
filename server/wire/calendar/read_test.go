package calendar_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"tenure/server/wire/calendar"
	"tenure/server/wire/calendar/ical"
)

var berlin, _ = time.LoadLocation("Europe/Berlin")

// at is a time of 2027 in Berlin, where the clocks change on 03-28 and 10-31.
func at(text string) time.Time {
	parsed, err := time.ParseInLocation("2006-01-02 15:04", "2027-"+text, berlin)
	if err != nil {
		panic(err)
	}
	return parsed
}

// The window of most tests is the two weeks from Monday the 22nd of March.
var from, to = at("03-22 00:00"), at("04-05 00:00")

func agenda(events []calendar.Event) (lines []string) {
	for _, event := range events {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %gh %s", event.Start.Format("01-02 15:04"), event.End.Sub(event.Start).Hours(), event.Title)))
	}
	return lines
}

// event takes its lines with a bar between them.
func event(lines string) string {
	return "BEGIN:VEVENT\r\n" + strings.ReplaceAll(lines, "|", "\r\n") + "\r\nEND:VEVENT\r\n"
}

func file(parts ...string) []byte {
	return []byte("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:test\r\n" + strings.Join(parts, "") + "END:VCALENDAR\r\n")
}

const (
	weekly = "UID:a|DTSTART;TZID=Europe/Berlin:20270301T090000|DTEND;TZID=Europe/Berlin:20270301T100000|RRULE:FREQ=WEEKLY"
	// ownZone is New York's by a name that nobody knows.
	ownZone = "BEGIN:VTIMEZONE\r\nTZID:Head office\\, east\r\n" +
		"BEGIN:STANDARD\r\nDTSTART:16010101T020000\r\nTZOFFSETFROM:-0400\r\nTZOFFSETTO:-0500\r\nRRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11\r\nEND:STANDARD\r\n" +
		"BEGIN:DAYLIGHT\r\nDTSTART:16010101T020000\r\nTZOFFSETFROM:-0500\r\nTZOFFSETTO:-0400\r\nRRULE:FREQ=YEARLY;BYDAY=4WE;BYMONTH=3\r\nEND:DAYLIGHT\r\n" +
		"END:VTIMEZONE\r\n"
)

func TestOccurrences(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"the wall clock holds across a change": {event(weekly), "03-22 09:00 1h|03-29 09:00 1h"},
		"UTC does not":                         {event("DTSTART:20270301T080000Z|RRULE:freq=weekly;"), "03-22 09:00 0h|03-29 10:00 0h"},
		"floating is the owner's":              {event("DTSTART:20270329T090000|DURATION:PT1H30M"), "03-29 09:00 1.5h"},
		"a skipped time comes an hour later":   {event("DTSTART:20270327T023000|RRULE:FREQ=DAILY;COUNT=3"), "03-27 02:30 0h|03-28 03:30 0h|03-29 02:30 0h"},
		"days of a duration are nominal":       {event("DTSTART:20270327T120000|DURATION:P1DT1H"), "03-27 12:00 24h"},
		"an all-day end is exclusive": {
			event("DTSTART;VALUE=DATE:20270321|DTEND;VALUE=DATE:20270322") + event("DTSTART:20270328") + event("DTSTART:20270405"), "03-28 00:00 23h",
		},
		"what began earlier overlaps":   {event("DTSTART:20260310|DTEND:20260323|RRULE:FREQ=YEARLY"), "03-10 00:00 312h"},
		"a birthday without a year":     {event("DTSTART;VALUE=DATE:16040330|RRULE:FREQ=YEARLY"), "03-30 00:00 24h"},
		"the last working day":          {event("DTSTART:20200131T160000|RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1"), "03-31 16:00 0h"},
		"until is inclusive":            {event(weekly + ";UNTIL=20270329T070000Z"), "03-22 09:00 1h|03-29 09:00 1h"},
		"until a second earlier":        {event(weekly + ";UNTIL=20270329T065959Z"), "03-22 09:00 1h"},
		"until a date":                  {event(weekly + ";UNTIL=20270329"), "03-22 09:00 1h|03-29 09:00 1h"},
		"days until another midnight":   {event("DTSTART:20270322|RRULE:FREQ=DAILY;UNTIL=20270322T150000Z"), "03-22 00:00 24h|03-23 00:00 24h"},
		"days until a last second":      {event("DTSTART:20270322|RRULE:FREQ=DAILY;UNTIL=20270322T235959Z"), "03-22 00:00 24h"},
		"excluded in a list, in UTC":    {event(weekly + ";BYDAY=MO,TU|EXDATE:20270322T080000Z,20270330T070000Z"), "03-23 09:00 1h|03-29 09:00 1h"},
		"excluded by date, or floating": {event(weekly + ";BYDAY=MO,TU|EXDATE;VALUE=DATE:20270322,20270323|EXDATE:20270329T090000"), "03-30 09:00 1h"},
		"added dates and periods": {
			event(weekly + ";COUNT=4|RDATE:20270322T080000Z,20270324T110000Z|RDATE;VALUE=PERIOD:20270325T110000Z/PT3H,20270326T110000Z/20270326T130000Z"),
			"03-22 09:00 1h|03-24 12:00 1h|03-25 12:00 3h|03-26 12:00 2h",
		},
		"moved in and out, in any order": {
			event("UID:a|RECURRENCE-ID:20270412T070000Z|DTSTART:20270401T100000Z|SUMMARY:in") + event(weekly) +
				event("UID:a|RECURRENCE-ID;TZID=Europe/Berlin:20270322T090000|DTSTART:20270501T100000Z"),
			"03-29 09:00 1h|04-01 12:00 0h in",
		},
		"the newest override wins": {
			event("UID:a|SEQUENCE:2|RECURRENCE-ID:20270322T080000Z|DTSTART:20270323T080000Z") + event("UID:a|SEQUENCE:1|RECURRENCE-ID:20270322T080000Z|DTSTART:20270324T080000Z"),
			"03-23 09:00 0h",
		},
		"a day overridden by its midnight": {
			event("UID:a|DTSTART:20270322|RRULE:FREQ=DAILY;COUNT=2") + event("UID:a|RECURRENCE-ID;TZID=Tokyo Standard Time:20270323T000000|DTSTART:20270326"),
			"03-22 00:00 24h|03-26 00:00 24h",
		},
		"cancelled": {
			event(weekly) + event("UID:a|RECURRENCE-ID:20270322T080000Z|STATUS:Cancelled") + event("UID:b|DTSTART:20270323|STATUS:CANCELLED"), "03-29 09:00 1h",
		},
		"one UID for two events": {event("UID:a|DTSTART:20270323") + event("UID:a|DTSTART:20270324") + event("UID:a|DTSTART:20270324"), "03-23 00:00 24h|03-24 00:00 24h"},
		"legacy, Windows and prefixed zones": {
			event("DTSTART;TZID=US/Pacific:20270322T090000") + event(`DTSTART;TZID="India Standard Time":20270323T090000`) + event("DTSTART;TZID=/vendor.example/1/Europe/London:20270324T090000"),
			"03-22 17:00 0h|03-23 04:30 0h|03-24 10:00 0h",
		},
		"the file's own zone":         {event(`DTSTART;TZID="Head office, east":20270323T090000|RRULE:FREQ=DAILY;COUNT=2`) + ownZone, "03-23 15:00 0h|03-24 14:00 0h"},
		"lines that matter to nobody": {event(`DTSTART:20270323|X-MAP;A="b"c:d|stray words|ATTENDEE;CN="a"b:mailto:a@b.c|BEGIN:VALARM|SUMMARY:Ring|END:VALARM`), "03-23 00:00 24h"},
		"unreadable, but long ago":    {event("DTSTART;TZID=Nowhere:20200101T090000|DTEND;TZID=Nowhere:20200101T100000"), ""},
		"a day that never comes":      {event("DTSTART:19000101|RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			events, err := calendar.Read(file(c.file), berlin, from, to)
			require.NoError(t, err)
			require.Equal(t, c.want, strings.Join(agenda(events), "|"))
		})
	}
}

func TestAnUnreadableEventIsReportedAndHidesNoOther(t *testing.T) {
	for name, bad := range map[string]string{
		"no start":            event("SUMMARY:When?"),
		"no such day":         event("DTSTART:20270332T090000"),
		"an unknown zone":     event("DTSTART;TZID=Nowhere:20270324T090000"),
		"the host's zone":     event("DTSTART;TZID=Local:20270324T090000"),
		"a broken parameter":  event(`DTSTART;TZID="UTC"x:20270324T090000`),
		"a broken rule":       event("DTSTART:20200101|RRULE;FREQ=DAILY"),
		"ends before it is":   event("DTSTART:20270324T090000|DTEND:20270324T080000"),
		"no end of the event": "BEGIN:VEVENT\r\nDTSTART:20270324\r\n",
		"every second":        event("DTSTART:19000101T000000|RRULE:FREQ=SECONDLY"),
		"every minute":        event("DTSTART:20270322T000000|RRULE:FREQ=MINUTELY"),
		"an hour never met":   event("DTSTART:20270101T000000|RRULE:FREQ=HOURLY;INTERVAL=2;BYHOUR=1"),
		"the 53rd Monday":     event("DTSTART:20261201T000000|RRULE:FREQ=MONTHLY;BYDAY=53MO"),
		"another calendar":    event("DTSTART:20200101|RRULE:RSCALE=HEBREW;FREQ=YEARLY"),
		"all that follow":     event("UID:b|RECURRENCE-ID;RANGE=THISANDFUTURE:20270101T090000Z|DTSTART:20270101T100000Z"),
	} {
		t.Run(name, func(t *testing.T) {
			events, err := calendar.Read(file(bad, event(weekly)), berlin, from, to)
			require.ErrorIs(t, err, calendar.ErrPartial)
			require.Equal(t, []string{"03-22 09:00 1h", "03-29 09:00 1h"}, agenda(events))
		})
	}
}

func TestAFileAsAWhole(t *testing.T) {
	whole := file(event(weekly))
	for want, data := range map[error][]byte{
		calendar.ErrNotCalendar: []byte("<!doctype html><p>BEGIN:VCALENDAR"),
		calendar.ErrPartial:     whole[:len(whole)-len("END:VCALENDAR\r\n")],
		calendar.ErrTooLarge:    make([]byte, calendar.MaxBytes+1),
	} {
		_, err := calendar.Read(data, nil, from, to)
		require.ErrorIs(t, err, want)
	}
}

func TestDetailsAreTheSameHoweverTheFileIsSaved(t *testing.T) {
	clean := string(file(event(`UID:a|DTSTART:20270323T080000Z|SUMMARY:Größe, Maß\; mehr|LOCATION:C:\Raum|DESCRIPTION:One\nTwo|CLASS:CONFIDENTIAL|` +
		`TRANSP:TRANSPARENT|ORGANIZER;CN="Lee: Kim":MAILTO:Kim@Example.org|ATTENDEE;EMAIL=Jo@example.org:/1/principal/|ATTENDEE:mailto:jo@example.org`)))
	want, err := calendar.Read([]byte(clean), berlin, from, to)
	require.NoError(t, err)
	require.Equal(t, []calendar.Event{{
		ID: want[0].ID, Title: "Größe, Maß; mehr", Place: `C:\Raum`, Notes: "One\nTwo", Organizer: "kim@example.org",
		Attendees: []string{"jo@example.org"}, Start: at("03-23 09:00"), End: at("03-23 09:00"), Free: true, Private: true,
	}}, want)

	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for _, saved := range []string{
		wide, "\ufeff\r\n" + clean,
		strings.ReplaceAll(clean, "\r\n", "\n"), strings.ReplaceAll(clean, "\r\n", "\r"), strings.ReplaceAll(clean, "\r\n", " \r\n\r\n"),
		strings.ReplaceAll(clean, "ö", "\xc3\r\n\t\xb6"), strings.NewReplacer("ö", "\xf6", "ß", "\xdf").Replace(clean),
		strings.NewReplacer("0323T", "0323 \r\n T", "MAILTO", "MAIL \r\n TO").Replace(clean),
		strings.NewReplacer("BEGIN:VEVENT", "begin:vevent", "DTSTART", "dtstart").Replace(clean),
	} {
		got, err := calendar.Read([]byte(saved), berlin, from, to)
		require.NoError(t, err)
		require.Equal(t, want, got, "%q", saved)
	}
}

func TestAnOverrideOfAPrivateSeriesIsPrivate(t *testing.T) {
	events, err := calendar.Read(file(event(weekly+"|CLASS:PRIVATE"), event("UID:a|RECURRENCE-ID:20270322T080000Z|DTSTART:20270323T080000Z")), berlin, from, to)
	require.NoError(t, err)
	require.Len(t, events, 2)
	require.True(t, events[0].Private && events[0].Recurring)
}

func TestEveryWindowsZoneIsKnown(t *testing.T) {
	table, err := os.ReadFile("ical/windowszones.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(table)) {
		if name, _, ok := strings.Cut(line, "="); ok {
			_, known := ical.Location(name)
			require.True(t, known, name)
		}
	}
}

// FuzzReadAndMove also checks that a moved occurrence is found at its new time.
func FuzzReadAndMove(f *testing.F) {
	f.Add(file(event(weekly + ";BYDAY=MO,TU|EXDATE:20270322T080000Z|RDATE;VALUE=PERIOD:20270325T110000Z/PT3H")))
	f.Add(file(ownZone, event(`UID:a|DTSTART;TZID="Head office, east":20270323T090000|DURATION:P1D|SUMMARY:a\,b`)))
	f.Add(file(event("UID:a|DTSTART:20270322|RRULE:FREQ=DAILY;COUNT=2"), event("UID:a|RECURRENCE-ID:20270322T230000Z|DTSTART:20270326")))
	f.Fuzz(func(t *testing.T, data []byte) {
		owner := ical.Owner{Zone: berlin}
		events, _ := ical.NewReader(owner).Read(data, from, to)
		for _, each := range events {
			require.True(t, !each.End.Before(each.Start) && each.Start.Before(to) && !each.End.Before(from))
			require.True(t, utf8.ValidString(each.Title+each.Notes) && !strings.Contains(each.Title+each.Notes, "\x00"))
		}
		if len(events) == 0 {
			return
		}
		start, end := at("06-01 10:17"), at("06-01 11:19")
		moved, err := ical.Move(data, owner, events[0].Key, start, end, from)
		if errors.Is(err, ical.ErrNoOccurrence) {
			return
		}
		require.NoError(t, err)
		after, err := ical.NewReader(owner).Read(moved, start, end)
		require.NoError(t, err)
		events[0].Start, events[0].End, events[0].AllDay = start, end, false
		require.Contains(t, after, events[0])
	})
}
