package calendar

import (
	"cmp"
	"slices"
	"time"
)

// Wish says what free time is looked for.
type Wish struct {
	From, To       time.Time
	Length, Buffer time.Duration
	// Zone is that of the hours and the weekend. Nil means UTC.
	Zone *time.Location
	// DayStart and DayEnd are readings of the wall clock, as time since midnight. A DayEnd of zero is
	// the end of the day.
	DayStart, DayEnd time.Duration
	Weekends         bool
}

// Slot is a stretch of time. End is exclusive.
type Slot struct{ Start, End time.Time }

// FreeSlots returns, in order and each as long as it can be, the stretches of at least Length that
// lie in the wished hours and keep Buffer from every busy event. The events should cover the window
// and a Buffer on either side.
func FreeSlots(events []Event, wish Wish) []Slot {
	wish.Zone, wish.Buffer = cmp.Or(wish.Zone, time.UTC), max(wish.Buffer, 0)
	var busy []Slot
	for _, event := range events {
		if taken := (Slot{event.Start.Add(-wish.Buffer), event.End.Add(wish.Buffer)}); !event.Free && taken.End.After(taken.Start) {
			busy = append(busy, taken)
		}
	}
	slices.SortFunc(busy, func(a, b Slot) int { return a.Start.Compare(b.Start) })

	var free []Slot
	offer := func(start, end time.Time) {
		if end.After(start) && end.Sub(start) >= wish.Length {
			free = append(free, Slot{start.In(wish.Zone), end.In(wish.Zone)})
		}
	}
	var busyUntil time.Time
	for _, open := range wish.hours() {
		for ; len(busy) > 0 && busy[0].Start.Before(open.End); busy = busy[1:] {
			offer(later(open.Start, busyUntil), busy[0].Start)
			busyUntil = later(busyUntil, busy[0].End)
		}
		offer(later(open.Start, busyUntil), open.End)
	}
	return free
}

// hours returns the stretches in which the wall clock shows the wished hours. It goes in steps that
// hold neither a midnight nor a clock change, so that within each the clock runs evenly.
func (w Wish) hours() (open []Slot) {
	const day = 24 * time.Hour
	for now := w.From.In(w.Zone); now.Before(w.To); {
		hour, minute, second := now.Clock()
		midnight := now.Add(-time.Duration(hour*3600+minute*60+second)*time.Second - time.Duration(now.Nanosecond()))
		next := earlier(midnight.Add(day), w.To)
		if _, change := now.ZoneBounds(); change.After(now) {
			next = earlier(next, change)
		}
		start, end := later(now, midnight.Add(w.DayStart)), earlier(next, midnight.Add(cmp.Or(w.DayEnd, day)))
		if end.After(start) && (w.Weekends || now.Weekday() != time.Saturday && now.Weekday() != time.Sunday) {
			if last := len(open) - 1; last >= 0 && open[last].End.Equal(start) {
				open[last].End = end
			} else {
				open = append(open, Slot{start, end})
			}
		}
		now = next
	}
	return open
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
