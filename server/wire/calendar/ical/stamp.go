package ical

import (
	"strings"
	"time"

	goical "github.com/emersion/go-ical"
)

const (
	dateLayout = "20060102"
	wallLayout = "20060102T150405"
	utcLayout  = "20060102T150405Z"
)

// stamp is a date or a time as a file gives it.
type stamp struct {
	wall time.Time
	zone zone
	// zoneName is its TZID, if it has one.
	zoneName      string
	isDate, isUTC bool
}

func parseStamp(value string, in zone) (stamp, error) {
	value, isUTC := strings.CutSuffix(strings.ToUpper(unspaced(value)), "Z")
	parsed, layout := stamp{zone: in}, wallLayout
	if len(value) == len(dateLayout) {
		parsed.isDate, layout = true, dateLayout
	} else if isUTC {
		parsed.isUTC, parsed.zone = true, utc
	}
	var err error
	if parsed.wall, err = time.Parse(layout, value); err != nil || parsed.zone == nil {
		return parsed, errUnreadable
	}
	return parsed, nil
}

// stamp reads one value of a property. A time that names no zone is in the floating one.
func (f *file) stamp(property goical.Prop, value string, floating zone) (stamp, error) {
	parsed, err := parseStamp(value, floating)
	name := strings.TrimSpace(strings.Join(property.Params.Values("TZID"), ","))
	if err != nil || name == "" || parsed.isDate || parsed.isUTC {
		return parsed, err
	}
	if parsed.zoneName, parsed.zone = name, f.zone(name); parsed.zone == nil {
		return parsed, errUnreadable
	}
	return parsed, nil
}

func (s stamp) instant() time.Time { return s.zone.instant(s.wall) }

func (s stamp) at(wall time.Time) stamp {
	s.wall = wall
	return s
}

// key names the occurrence that a rule puts at this stamp.
func (s stamp) key() string {
	if s.isDate {
		return s.wall.Format(dateLayout)
	}
	return s.instant().Format(utcLayout)
}

// within returns the occurrence that a stamp means in a series, whose start may be of the other kind.
func (s stamp) within(start stamp) stamp {
	switch {
	case s.isDate && !start.isDate:
		return start.at(s.wall.Add(start.wall.Sub(start.wall.Truncate(day))))
	case !s.isDate && start.isDate && s.isUTC:
		// It is midnight where its writer lives: in the owner's zone, or else the nearest one.
		if wall := start.zone.wall(s.wall); wall.Equal(wall.Truncate(day)) {
			return start.at(wall)
		}
		return start.at(s.wall.Add(-time.Second).Round(day))
	case start.isDate:
		return start.at(s.wall.Truncate(day))
	}
	return s
}

// moved returns an instant in the form of this stamp if that form can say it, and else in UTC.
func (s stamp) moved(instant time.Time) stamp {
	same := s.at(s.zone.wall(instant))
	if s.isDate {
		same.wall = same.wall.Truncate(day)
	}
	if same.instant().Equal(instant) {
		return same
	}
	return inUTC(instant)
}

func inUTC(instant time.Time) stamp { return stamp{wall: instant.UTC(), zone: utc, isUTC: true} }

func (s stamp) line(name string) string {
	switch {
	case s.isDate:
		return name + ";VALUE=DATE:" + s.wall.Format(dateLayout)
	case s.isUTC:
		return name + ":" + s.wall.Format(utcLayout)
	case strings.ContainsAny(s.zoneName, ",:;"):
		name += `;TZID="` + s.zoneName + `"`
	case s.zoneName != "":
		name += ";TZID=" + s.zoneName
	}
	return name + ":" + s.wall.Format(wallLayout)
}

// length counts days on the wall clock and the rest exactly, so that a day may have 23 hours.
type length struct{ days, exact time.Duration }

func parseLength(value string) (length, error) {
	days, exact, hasTime := strings.Cut(strings.ToUpper(value), "T")
	var parsed length
	var err error
	if parsed.days, err = (&goical.Prop{Value: days}).Duration(); err == nil && hasTime {
		parsed.exact, err = (&goical.Prop{Value: "PT" + exact}).Duration()
	}
	if err != nil || strings.HasPrefix(value, "-") || parsed.days < 0 || parsed.exact < 0 {
		return parsed, errUnreadable
	}
	return parsed, nil
}

func (l length) after(start stamp) time.Time {
	return start.at(start.wall.Add(l.days)).instant().Add(l.exact)
}

// span reads when an event begins and how long it takes.
func (f *file) span(event *component) (stamp, length, error) {
	property := event.get("DTSTART")
	start, err := f.stamp(property, property.Value, f.home)
	if err != nil || event.broken {
		return start, length{}, errUnreadable
	}
	var takes length
	if event.has("DTEND") {
		property = event.get("DTEND")
		end, err := f.stamp(property, property.Value, start.zone)
		if err != nil {
			return start, takes, err
		}
		if start.isDate && end.isDate {
			takes.days = end.wall.Sub(start.wall)
		} else {
			takes.exact = end.instant().Sub(start.instant())
		}
	} else if event.has("DURATION") {
		takes, err = parseLength(event.get("DURATION").Value)
	}
	if err != nil || takes.days < 0 || takes.exact < 0 {
		return start, takes, errUnreadable
	}
	if start.isDate && takes == (length{}) {
		takes.days = day
	}
	return start, takes, nil
}
