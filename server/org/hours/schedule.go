// Package hours knows when a member is at work.
package hours

import (
	"iter"
	"slices"
	"time"
)

const minutesPerDay = 24 * 60

// Schedule is a weekly pattern of shifts. From and To are minutes after midnight
// on the clocks of Zone. A shift with To <= From ends on the next day and belongs
// to the day on which it starts, so To == From is a whole day.
//
// A nil Schedule covers any time, and one without Days covers none. Check Zone
// with the function Zone before storing it: an unknown one counts as UTC.
type Schedule struct {
	Days []time.Weekday `json:"days"`
	From int            `json:"from"`
	To   int            `json:"to"`
	Zone string         `json:"zone"`
}

// Covers reports whether t lies in a shift, which includes its start but not its end.
func (s *Schedule) Covers(t time.Time) bool {
	if s == nil {
		return true
	}
	for start, end := range s.shiftsAround(t) {
		if t.Before(end) {
			return !t.Before(start)
		}
	}
	return false
}

// NextOpening gives the first covered instant from t on, in the location of t.
// It gives the zero time for a schedule without Days, which never opens.
func (s *Schedule) NextOpening(t time.Time) time.Time {
	if s.Covers(t) {
		return t
	}
	for start := range s.shiftsAround(t) {
		if start.After(t) {
			return start.In(t.Location())
		}
	}
	return time.Time{}
}

// shiftsAround yields the shifts from the day before t on, in order. It looks two
// weeks ahead, because a clock change can swallow a week's only shift.
func (s *Schedule) shiftsAround(t time.Time) iter.Seq2[time.Time, time.Time] {
	zone, ok := Zone(s.Zone)
	if !ok {
		zone = time.UTC
	}
	to := s.To
	if to <= s.From {
		to += minutesPerDay
	}
	year, month, today := t.In(zone).Date()
	return func(yield func(start, end time.Time) bool) {
		for day := today - 1; day <= today+14; day++ {
			midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
			if !slices.Contains(s.Days, midnight.Weekday()) {
				continue
			}
			start := whenClocksReach(midnight.Add(time.Duration(s.From)*time.Minute), zone)
			end := whenClocksReach(midnight.Add(time.Duration(to)*time.Minute), zone)
			if start.Before(end) && !yield(start, end) {
				return
			}
		}
	}
}

// whenClocksReach gives the first instant at which the zone's clocks show the
// reading (held in UTC) or a later one. time.Date leaves that choice open for
// readings that a clock change skips or repeats.
func whenClocksReach(reading time.Time, zone *time.Location) time.Time {
	dayBefore := reading.Add(-24 * time.Hour).In(zone)
	_, change := dayBefore.ZoneBounds()
	if early := reading.Add(-offset(dayBefore)); change.IsZero() || early.Before(change) {
		return early
	}
	if late := reading.Add(-offset(change)); late.After(change) {
		return late
	}
	return change
}

func offset(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}
