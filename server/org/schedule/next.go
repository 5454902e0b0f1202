package schedule

import (
	"time"

	"tenure/server/org/hours"
)

var everyDay = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}

// Run is one start. Quiet hours put At off beyond its Slot.
type Run struct{ Slot, At time.Time }

// Next is the start of the first slot after an instant. A slot is when the zone's clocks first reach a
// chosen time, so a skipped time falls on the clock change, and a repeated one counts once.
func (s Schedule) Next(after time.Time) Run {
	spec, _ := parse(s.expression()) // Clean has parsed it.
	zone, _ := hours.Zone(*s.TimeZone)
	_, offset := after.In(zone).Zone()
	for reading := after.UTC().Add(time.Duration(offset) * time.Second); ; {
		next := spec.Next(reading)
		if next.IsZero() { // The library looks five years ahead, and eight can lie between two leap days.
			next = spec.Next(reading.AddDate(4, 0, 0))
		}
		reading = next
		if slot := s.whenClocksReach(reading); slot.After(after) && s.isItsDay(reading) {
			return Run{slot, s.AfterQuiet(slot)}
		}
	}
}

// Runs lists the starts after an instant. Slots that pass while a start is put off go with that one.
func (s Schedule) Runs(after time.Time, count int) []Run {
	runs := make([]Run, count)
	for i := range runs {
		runs[i] = s.Next(after)
		after = runs[i].At
	}
	return runs
}

// AfterQuiet is the instant itself, or the end of the quiet hours that it lies in.
func (s Schedule) AfterQuiet(instant time.Time) time.Time {
	if s.QuietFrom == nil {
		return instant
	}
	awake := hours.Schedule{Days: everyDay, From: minutesOf(s.QuietTo), To: minutesOf(s.QuietFrom), Zone: *s.TimeZone}
	return awake.NextOpening(instant)
}

// whenClocksReach is when a weekly shift that begins at the reading would open, seen from the middle of its week off.
func (s Schedule) whenClocksReach(reading time.Time) time.Time {
	minutes := reading.Hour()*60 + reading.Minute()
	shift := hours.Schedule{Days: []time.Weekday{reading.Weekday()}, From: minutes, To: minutes, Zone: *s.TimeZone}
	return shift.NextOpening(reading.AddDate(0, 0, -3))
}

func (s Schedule) isItsDay(reading time.Time) bool {
	return s.Kind != Monthly || reading.Day() == *s.DayOfMonth || reading.AddDate(0, 0, 1).Day() == 1
}
