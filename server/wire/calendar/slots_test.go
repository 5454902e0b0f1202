package calendar_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/calendar"
)

func TestFreeSlotsKeepTheirDistance(t *testing.T) {
	events := []calendar.Event{
		{Start: at("03-26 09:45"), End: at("03-26 12:00")},
		{Start: at("03-26 13:00"), End: at("03-26 14:00"), Free: true},
		{Start: at("03-29 07:00"), End: at("03-29 09:00")},
	}
	require.Equal(t, []calendar.Slot{
		{Start: at("03-26 12:15"), End: at("03-26 17:00")},
		{Start: at("03-29 09:15"), End: at("03-29 17:00")},
	}, calendar.FreeSlots(events, calendar.Wish{
		From: at("03-26 00:00"), To: at("03-30 00:00"), Length: time.Hour, Buffer: 15 * time.Minute,
		Zone: berlin, DayStart: 9 * time.Hour, DayEnd: 17 * time.Hour,
	}))
}

func TestFreeSlotsAgreeWithALookAtEveryMinute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	quarters := func(limit int) time.Duration { return time.Duration(random.IntN(limit+1)) * 15 * time.Minute }
	for range 400 {
		// Santiago changes its clocks at midnight, and Lord Howe by half an hour.
		zone, err := time.LoadLocation([]string{"Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"}[random.IntN(3)])
		require.NoError(t, err)
		_, change := from.AddDate(0, random.IntN(12), 0).In(zone).ZoneBounds()
		wish := calendar.Wish{
			From: change.Add(-quarters(200)), To: change.Add(quarters(200)), Length: quarters(8), Buffer: quarters(2), Zone: zone,
			DayStart: quarters(16) * time.Duration(random.IntN(4)), DayEnd: 24*time.Hour - quarters(47)*time.Duration(random.IntN(3)), Weekends: random.IntN(4) > 0,
		}
		events := make([]calendar.Event, random.IntN(12))
		for i := range events {
			start := change.Add(quarters(480) - 60*time.Hour)
			events[i] = calendar.Event{Start: start, End: start.Add(quarters(10) * time.Duration(1+random.IntN(2)*9)), Free: random.IntN(5) == 0}
		}
		require.Equal(t, minuteByMinute(events, wish), calendar.FreeSlots(events, wish), "%+v", wish)
	}
}

func minuteByMinute(events []calendar.Event, wish calendar.Wish) (slots []calendar.Slot) {
	isFree := func(minute time.Time) bool {
		for _, event := range events {
			if !event.Free && !minute.Before(event.Start.Add(-wish.Buffer)) && minute.Before(event.End.Add(wish.Buffer)) {
				return false
			}
		}
		clock := time.Duration(minute.Hour()*60+minute.Minute()) * time.Minute
		weekend := minute.Weekday() == time.Saturday || minute.Weekday() == time.Sunday
		return minute.Before(wish.To) && clock >= wish.DayStart && clock < wish.DayEnd && (wish.Weekends || !weekend)
	}
	for minute := wish.From; minute.Before(wish.To); minute = minute.Add(time.Minute) {
		start := minute
		for isFree(minute) {
			minute = minute.Add(time.Minute)
		}
		if minute.After(start) && minute.Sub(start) >= wish.Length {
			slots = append(slots, calendar.Slot{Start: start, End: minute})
		}
	}
	return slots
}
