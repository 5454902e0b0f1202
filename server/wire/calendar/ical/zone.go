package ical

import (
	_ "embed" // For the Windows names.
	"slices"
	"sort"
	"strings"
	"time"
	_ "time/tzdata" // Zones must work on hosts that have no zone files.
)

const (
	day            = 24 * time.Hour
	maxZoneName    = 100
	maxZoneChanges = 5000
	maxZoneNames   = 200
	// lastZoneYear is how far a file's own zone is worked out.
	lastZoneYear = 2200
)

//go:embed windowszones.txt
var windowsZones string

// zone gives the offset from UTC at an instant. A reading of its clock, a wall time, is held as a
// time in UTC.
type zone func(time.Time) time.Duration

func utc(time.Time) time.Duration { return 0 }

func located(location *time.Location) zone {
	return func(instant time.Time) time.Duration {
		_, seconds := instant.In(location).Zone()
		return time.Duration(seconds) * time.Second
	}
}

func (z zone) wall(instant time.Time) time.Time { return instant.UTC().Add(z(instant)) }

// instant takes a wall time that a clock change skips or repeats by the offset before the change,
// as RFC 5545 asks and time.Date does not promise.
func (z zone) instant(wall time.Time) time.Time {
	before, after := z(wall.Add(-day)), z(wall.Add(day))
	if z(wall.Add(-before)) != before && z(wall.Add(-after)) == after {
		return wall.Add(-after)
	}
	return wall.Add(-before)
}

// Midnight returns the instant at which a date, given in UTC, begins in a location.
func Midnight(date time.Time, location *time.Location) time.Time {
	return located(location).instant(date).In(location)
}

// Location finds a zone by its IANA or Windows name, also behind a vendor's prefix such as
// /mozilla.org/20070129_1/.
func Location(name string) (*time.Location, bool) {
	if len(name) > maxZoneName {
		return nil, false
	}
	for line := range strings.Lines(windowsZones) {
		if windows, iana, ok := strings.Cut(line, "="); ok && strings.EqualFold(windows, name) {
			name = strings.TrimSpace(iana)
			break
		}
	}
	// Go takes these two names for the host's own zone.
	for name != "" && name != "Local" && name != "localtime" {
		if location, err := time.LoadLocation(name); err == nil {
			return location, true
		}
		_, name, _ = strings.Cut(name, "/")
	}
	return nil, false
}

// zone returns nil for a name that is neither known nor defined. A known name wins over the file's
// definition, which often holds one year's rules only.
func (f *file) zone(name string) zone {
	found, seen := f.zones[name]
	if seen || len(f.zones) >= maxZoneNames {
		return found
	}
	if location, ok := Location(name); ok {
		found = located(location)
	} else {
		for _, definition := range f.root.find("VTIMEZONE") {
			if strings.EqualFold(unescape(definition.get("TZID").Value), name) {
				found = f.defined(definition)
				break
			}
		}
	}
	f.zones[name] = found
	return found
}

// defined remembers its work, since every event of a CalDAV calendar brings the definition anew.
func (r *Reader) defined(definition *component) zone {
	text := string(definition.bytes())
	found, seen := r.definitions[text]
	if !seen && len(r.definitions) < maxZoneNames {
		found = r.define(definition)
		r.definitions[text] = found
	}
	return found
}

func (r *Reader) define(definition *component) zone {
	type change struct {
		at       time.Time
		from, to time.Duration
	}
	var changes []change
	for _, observance := range definition.children {
		from, fromErr := offset(observance.get("TZOFFSETFROM").Value)
		to, toErr := offset(observance.get("TZOFFSETTO").Value)
		first, err := parseStamp(observance.word("DTSTART"), func(time.Time) time.Duration { return from })
		if fromErr != nil || toErr != nil || err != nil {
			return nil
		}
		add := func(wall time.Time) bool {
			changes = append(changes, change{wall.Add(-from), from, to})
			return len(changes) < maxZoneChanges
		}
		add(first.wall)
		for _, dates := range observance.all("RDATE") {
			for value := range strings.SplitSeq(dates.Value, ",") {
				if date, err := parseStamp(value, first.zone); err != nil || !add(date.wall) {
					return nil
				}
			}
		}
		if rule := observance.word("RRULE"); rule != "" {
			if r.expand(rule, first, time.Date(lastZoneYear, 1, 1, 0, 0, 0, 0, time.UTC), add) != nil {
				return nil
			}
		}
	}
	if len(changes) == 0 || definition.broken {
		return nil
	}
	slices.SortStableFunc(changes, func(a, b change) int { return a.at.Compare(b.at) })
	return func(instant time.Time) time.Duration {
		next := sort.Search(len(changes), func(i int) bool { return changes[i].at.After(instant) })
		if next == 0 {
			return changes[0].from
		}
		return changes[next-1].to
	}
}

func offset(value string) (time.Duration, error) {
	parsed, err := time.Parse("-070000"[:min(max(len(value), 5), 7)], value)
	_, seconds := parsed.Zone()
	return time.Duration(seconds) * time.Second, err
}
