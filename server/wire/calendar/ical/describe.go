package ical

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	goical "github.com/emersion/go-ical"
	"golang.org/x/text/encoding/charmap"
)

// What is read of an event is cut to these: characters, and people.
const (
	MaxLine      = 500
	MaxNotes     = 10_000
	MaxAttendees = 500
)

var unescaper = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(`\\`, `\`, `\,`, ",", `\;`, ";", `\:`, ":", `\"`, `"`, `\n`, "\n", `\N`, "\n")
})

// unescape is lenient where go-ical ends a text at a bare comma and refuses a stray backslash.
func unescape(value string) string { return unescaper().Replace(value) }

// unspaced is for values in which a space can only be a stray one, from the end of a folded line.
func unspaced(value string) string { return strings.ReplaceAll(value, " ", "") }

// describe reads all of an event but its times.
func (f *file) describe(source *component) Event {
	event := Event{
		Title:     Line(unescape(source.get("SUMMARY").Value)),
		Place:     Line(unescape(source.get("LOCATION").Value)),
		Notes:     Notes(unescape(source.get("DESCRIPTION").Value)),
		Organizer: address(source.get("ORGANIZER")),
		Free:      source.word("TRANSP") == "TRANSPARENT" || source.word("X-MICROSOFT-CDO-BUSYSTATUS") == "FREE",
		Private:   isPrivate(source),
	}
	for _, attendee := range source.all("ATTENDEE") {
		who := address(attendee)
		if who == "" {
			continue
		}
		if who == f.owner.Address && strings.EqualFold(attendee.Params.Get("PARTSTAT"), "DECLINED") {
			event.Free = true
		}
		if len(event.Attendees) < MaxAttendees && !slices.Contains(event.Attendees, who) {
			event.Attendees = append(event.Attendees, who)
		}
	}
	event.Attendees = slices.Clip(event.Attendees)
	return event
}

// isPrivate takes a class that it does not know for private, as RFC 5545 asks.
func isPrivate(event *component) bool {
	return slices.ContainsFunc(event.all("CLASS"), func(class goical.Prop) bool {
		return class.Name == "" || class.Value != "" && !strings.EqualFold(class.Value, "PUBLIC")
	})
}

// address also reads EMAIL, since Apple's servers name their own users by a path.
func address(person goical.Prop) string {
	value := strings.TrimPrefix(strings.ToLower(unspaced(person.Value)), "mailto:")
	if !strings.Contains(value, "@") || strings.Contains(value, "/") {
		value = cmp.Or(person.Params.Get("EMAIL"), value)
	}
	if !strings.Contains(value, "@") {
		return ""
	}
	return strings.ToLower(Line(value))
}

// Line makes a text one line of valid UTF-8, of at most MaxLine characters.
func Line(text string) string { return strings.Join(strings.Fields(clean(text, MaxLine)), " ") }

// Notes makes a text valid UTF-8 of at most MaxNotes characters, whose only controls are LF and tab.
func Notes(text string) string { return clean(text, MaxNotes) }

func clean(text string, limit int) string {
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1252.NewDecoder().String(text)
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if limit == 0 || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		limit--
		return r
	}, text))
}

// Name returns what a file calls its calendar, which may be nothing.
func Name(data []byte) (string, error) {
	root, err := parse(data)
	if err != nil {
		return "", err
	}
	calendar := root.children[0]
	return Line(unescape(cmp.Or(calendar.get("X-WR-CALNAME").Value, calendar.get("NAME").Value))), nil
}
