package calendar

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/hours"
	"tenure/server/wire/calendar/ical"
)

const (
	day         = 24 * time.Hour
	whenLimit   = 100
	localLayout = "2006-01-02 15:04"
	dayLayout   = "Mon 2006-01-02"
)

var (
	datePattern  = regexp.MustCompile(`(?i)^(?:([a-z]{3,9})\.?,? )?(?:(\d{4})[-/](\d\d?)[-/](\d\d?)|(\d\d?)\.(\d\d?)\.(\d{4}))(?:(?:T|,? (?:at )?)(.+))?$`)
	clockPattern = regexp.MustCompile(`(?i)^(\d\d?(?:[:.]\d\d)?)(?::\d\d(?:\.\d+)?)?( ?(?:[ap]\.?m\.?|uhr))? ?` +
		`(?:(z|utc|gmt)|(?:utc|gmt)?([+-])(\d\d?)(?::?(\d\d))?)? ?[\[(]?([a-z][\w/+-]*)?[\])]?$`)
)

func readZone(name string) (*time.Location, error) {
	if zone, known := hours.Zone(name); known {
		return zone, nil
	}
	return nil, fault.Invalid("timeZone", "“%s” is no time zone. Write it as Europe/Berlin.", input.Clip(name, whenLimit))
}

// moment is a time as someone wrote it. A whole day has its first instant.
type moment struct {
	time.Time
	wholeDay bool
}

// readMoment takes a day or a time, which is the zone's unless it names an offset or a zone. If it is only
// a time of day, it lies on the day of onDay. What could mean two instants, or none, is refused.
func readMoment(field, typed string, zone *time.Location, onDay *time.Time) (moment, error) {
	text := input.Clip(input.OneLine(typed), whenLimit)
	unclear := fault.Invalid(field, "“%s” is no time that can be read. Write it as 2027-03-15 14:30.", text)
	var date time.Time
	clock := text
	switch parts := datePattern.FindStringSubmatch(text); {
	case parts != nil:
		var err error
		if date, err = time.Parse("2006-1-2", parts[2]+parts[7]+"-"+parts[3]+parts[6]+"-"+parts[4]+parts[5]); err != nil {
			return moment{}, unclear
		}
		if !strings.HasPrefix(strings.ToLower(date.Weekday().String()), strings.ToLower(parts[1])) {
			return moment{}, fault.Invalid(field, "The weekday in “%s” does not fit the date, which is %s.", text, date.Format(dayLayout))
		}
		if clock = parts[8]; clock == "" {
			return moment{ical.Midnight(date, zone), true}, nil
		}
	case onDay == nil:
		return moment{}, unclear
	default:
		date = dateOf(onDay.In(zone))
	}

	parts := clockPattern.FindStringSubmatch(clock)
	if parts == nil {
		return moment{}, unclear
	}
	minutes, ok := hours.ParseClock(parts[1] + parts[2])
	if strings.HasPrefix(parts[1], "24") {
		minutes = 24 * 60
	}
	wall := date.Add(time.Duration(minutes) * time.Minute)
	found, known := instantsOf(wall, zone, parts[3:])
	switch {
	case !ok || !known:
		return moment{}, unclear
	case len(found) == 0:
		return moment{}, fault.Invalid(field, "The clocks skip %s, so there is no such time. Choose another.", wall.Format(localLayout))
	case len(found) > 1:
		return moment{}, fault.Invalid(field, "The clocks go back, so %s comes twice. Add the offset: %s or %s.",
			wall.Format(localLayout), found[0].Format("-07:00"), found[1].Format("-07:00"))
	}
	return moment{Time: found[0].In(zone)}, nil
}

// instantsOf places a wall time by what followed it: UTC, a sign, hours and minutes, and a zone's name.
func instantsOf(wall time.Time, zone *time.Location, suffix []string) (found []time.Time, known bool) {
	utc, sign, name := suffix[0], suffix[1], suffix[4]
	switch {
	case sign != "":
		hour, _ := strconv.Atoi(suffix[2])
		minute, _ := strconv.Atoi(suffix[3]) // None reads as 0.
		offset := time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute
		if sign == "-" {
			offset = -offset
		}
		return []time.Time{wall.Add(-offset)}, hour <= 14 && minute < 60
	case utc != "":
		return []time.Time{wall}, name == "" || strings.EqualFold(name, "UTC")
	case name == "":
		return showing(wall, zone), true
	case strings.Contains(name, "/"):
		if zone, known = hours.Zone(name); !known {
			return nil, false
		}
		return showing(wall, zone), true
	}
	// An abbreviation means different zones in different countries, so only the calendar's own is taken.
	found = slices.DeleteFunc(showing(wall, zone), func(at time.Time) bool { return !strings.EqualFold(at.Format("MST"), name) })
	return found, len(found) > 0
}

// showing lists the instants at which a zone's clocks show a wall time, which is given in UTC.
func showing(wall time.Time, zone *time.Location) (found []time.Time) {
	for _, near := range []time.Time{wall.Add(-day), wall.Add(day)} {
		_, offset := near.In(zone).Zone()
		at := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if at.Format(localLayout) == wall.Format(localLayout) && !slices.ContainsFunc(found, at.Equal) {
			found = append(found, at)
		}
	}
	return found
}

// dateOf is an instant's day on its own clock, as midnight in UTC.
func dateOf(at time.Time) time.Time {
	return time.Date(at.Year(), at.Month(), at.Day(), 0, 0, 0, 0, time.UTC)
}

// daysAfter is the beginning of a later day.
func daysAfter(at time.Time, days int) time.Time {
	return ical.Midnight(dateOf(at).AddDate(0, 0, days), at.Location())
}

// plain has an offset only where the clock alone is unclear, so that a person who changes the date
// keeps the time of day across a change of the clocks.
func plain(at time.Time) string {
	wall, _ := time.Parse(localLayout, at.Format(localLayout)) // It was just written.
	if len(showing(wall, at.Location())) > 1 {
		return at.Format(localLayout + "-07:00")
	}
	return at.Format(localLayout)
}

// spoken adds the weekday, which models get wrong when they work it out.
func spoken(at time.Time) string { return at.Format("Mon ") + plain(at) }
