package ical

import (
	"slices"
	"strconv"
	"strings"
	"time"

	goical "github.com/emersion/go-ical"
)

const (
	maxPerSeries = 2000
	// margin is more than a wall time and its instant can differ by.
	margin = 2 * day
)

// series is the events of one UID. A single event is a series with one master and no rule.
type series struct {
	uid string
	// masters are several only in a feed that gives different events one UID, or none.
	masters   []*component
	overrides []*component
}

// occurrence is one time at which an event takes place.
type occurrence struct {
	event *component
	// key is empty for a single event.
	key   string
	start stamp
	end   time.Time
}

func (f *file) series() (all []*series) {
	byUID := map[string]*series{}
	newest := map[string]int{}
	for _, event := range f.root.find("VEVENT") {
		uid := event.get("UID").Value
		own := byUID[uid]
		if own == nil {
			own = &series{uid: uid}
			byUID[uid], all = own, append(all, own)
		}
		switch revision := sequence(event); {
		case event.has("RECURRENCE-ID"):
			own.overrides = append(own.overrides, event)
		case uid == "" || revision == newest[uid]:
			own.masters = append(own.masters, event)
		case revision > newest[uid]:
			own.masters, newest[uid] = []*component{event}, revision
		}
	}
	return all
}

func sequence(event *component) int {
	number, _ := strconv.Atoi(event.get("SEQUENCE").Value)
	return max(number, 0)
}

func isCancelled(event *component) bool { return event.word("STATUS") == "CANCELLED" }

func repeats(event *component) bool { return len(rules(event)) > 0 || event.has("RDATE") }

// rules leaves out an RRULE that is empty, and keeps one that could not be decoded.
func rules(event *component) []goical.Prop {
	return slices.DeleteFunc(event.all("RRULE"), func(rule goical.Prop) bool { return rule.Name != "" && rule.Value == "" })
}

// overridden returns the newest override of each occurrence that has one, by its key.
func (f *file) overridden(s *series) (overrides map[string]*component, unreadable []*component) {
	overrides = map[string]*component{}
	start, hasMaster := stamp{zone: f.home}, false
	if len(s.masters) > 0 && len(s.overrides) > 0 {
		if first, _, err := f.span(s.masters[0]); err == nil {
			start, hasMaster = first, true
		}
	}
	revisions := map[string]int{}
	for _, event := range s.overrides {
		property := event.get("RECURRENCE-ID")
		original, err := f.stamp(property, property.Value, start.zone)
		// An override with a range also changes all later occurrences, which is not worked out.
		if err != nil || property.Params.Get("RANGE") != "" {
			unreadable = append(unreadable, event)
		}
		if err != nil {
			continue
		}
		if hasMaster {
			original = original.within(start)
		}
		if key, revision := original.key(), sequence(event); revision >= revisions[key] {
			overrides[key], revisions[key] = event, revision
		}
	}
	return overrides, unreadable
}

// occurrences returns those of a master that overlap the window and are not excluded.
func (f *file) occurrences(master *component, from, to time.Time) ([]occurrence, error) {
	start, takes, err := f.span(master)
	if err != nil {
		return nil, err
	}
	if !repeats(master) {
		if end := takes.after(start); Overlaps(start.instant(), end, from, to) {
			return []occurrence{{event: master, start: start, end: end}}, nil
		}
		return nil, nil
	}
	taken, err := f.excluded(master, start)
	if err != nil {
		return nil, err
	}
	var found []occurrence
	add := func(at stamp, end time.Time) bool {
		if key := at.key(); Overlaps(at.instant(), end, from, to) && !taken[key] && !taken[at.wall.Format(dateLayout)] {
			taken[key], found = true, append(found, occurrence{master, key, at, end})
		}
		return len(found) <= maxPerSeries
	}
	for _, dates := range master.all("RDATE") {
		for value := range strings.SplitSeq(dates.Value, ",") {
			value, period, isPeriod := strings.Cut(value, "/")
			at, err := f.stamp(dates, value, start.zone)
			if err != nil {
				return nil, err
			}
			at = at.within(start)
			end := takes.after(at)
			if isPeriod {
				end, err = periodEnd(at, period)
			}
			if err != nil || !add(at, end) {
				return nil, errUnreadable
			}
		}
	}
	add(start, takes.after(start))
	earliest := from.Add(-takes.days).Add(-takes.exact).Add(-margin)
	for _, rule := range rules(master) {
		err := f.expand(strings.ToUpper(rule.Value), start, start.zone.wall(to).Add(2*time.Hour), func(wall time.Time) bool {
			return wall.Before(earliest) || add(start.at(wall), takes.after(start.at(wall)))
		})
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

func periodEnd(start stamp, value string) (time.Time, error) {
	if takes, err := parseLength(value); err == nil {
		return takes.after(start), nil
	}
	end, err := parseStamp(value, start.zone)
	if err != nil || end.instant().Before(start.instant()) {
		return time.Time{}, errUnreadable
	}
	return end.instant(), nil
}

// excluded returns the keys of a master's EXDATEs. A date stays a date, and excludes its whole day.
func (f *file) excluded(master *component, start stamp) (map[string]bool, error) {
	keys := map[string]bool{}
	for _, dates := range master.all("EXDATE") {
		for value := range strings.FieldsFuncSeq(dates.Value, func(r rune) bool { return r == ',' }) {
			at, err := f.stamp(dates, value, start.zone)
			if err != nil {
				return nil, err
			}
			if !at.isDate {
				at = at.within(start)
			}
			keys[at.key()] = true
		}
	}
	return keys, nil
}

// isElsewhen says that an unreadable event lies outside the window by its dates alone, so that one
// from years ago does not cast doubt on every week to come.
func isElsewhen(event *component, from, to time.Time) bool {
	date := func(value string) (time.Time, bool) {
		parsed, err := time.Parse(dateLayout, value[:min(len(value), len(dateLayout))])
		return parsed, err == nil
	}
	first, hasFirst := date(event.get("DTSTART").Value)
	last, hasLast := date(event.get("DTEND").Value)
	if !hasFirst || event.has("RDATE") || event.get("RECURRENCE-ID").Params.Get("RANGE") != "" {
		return false
	}
	if !hasLast && !event.has("DTEND") && !event.has("DURATION") {
		last, hasLast = first, true
	}
	if hasLast && last.Before(first) {
		first, last = last, first
	}
	if repeats(event) {
		_, value, _ := strings.Cut(event.word("RRULE"), "UNTIL=")
		until, ends := date(value)
		last, hasLast = until.Add(last.Sub(first)), hasLast && ends
	}
	return first.After(to.Add(margin)) || hasLast && last.Before(from.Add(-margin))
}

func (s *series) isCancelled() bool {
	return len(s.masters) > 0 && !slices.ContainsFunc(s.masters, func(master *component) bool { return !isCancelled(master) })
}
