package hours_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/org/hours"
)

func TestShiftsOpenWhenTheLocalClockSaysSo(t *testing.T) {
	t.Parallel()
	const friday, saturday, sunday = time.Friday, time.Saturday, time.Sunday
	for _, c := range []struct {
		name       string
		day        time.Weekday
		from, to   int
		now, opens string
	}{
		{"the start is covered", friday, 540, 1020, "2026-01-02T09:00:00+01:00", "2026-01-02T09:00:00+01:00"},
		{"the end is not", friday, 540, 1020, "2026-01-02T17:00:00+01:00", "2026-01-09T09:00:00+01:00"},
		{"a night runs into the next day", friday, 1320, 360, "2026-01-03T05:59:00+01:00", "2026-01-03T05:59:00+01:00"},
		{"a night belongs to its first day", friday, 1320, 360, "2026-01-02T05:00:00+01:00", "2026-01-02T22:00:00+01:00"},
		{"a whole day can have 25 hours", saturday, 540, 540, "2026-10-25T08:59:00+01:00", "2026-10-25T08:59:00+01:00"},
		{"a skipped start opens at the change", sunday, 150, 600, "2026-03-29T01:00:00+01:00", "2026-03-29T03:00:00+02:00"},
		{"a skipped shift waits a week", sunday, 120, 150, "2026-03-22T12:00:00+01:00", "2026-04-05T02:00:00+02:00"},
		{"a repeated start opens the first time", sunday, 150, 600, "2026-10-25T01:00:00+02:00", "2026-10-25T02:30:00+02:00"},
		{"and the shift stays open", sunday, 150, 600, "2026-10-25T02:10:00+01:00", "2026-10-25T02:10:00+01:00"},
	} {
		schedule := &hours.Schedule{Days: []time.Weekday{c.day}, From: c.from, To: c.to, Zone: "Europe/Berlin"}
		now, err := time.Parse(time.RFC3339, c.now)
		require.NoError(t, err)
		opens, err := time.Parse(time.RFC3339, c.opens)
		require.NoError(t, err)
		assert.WithinDuration(t, opens, schedule.NextOpening(now), 0, c.name)
		assert.Equal(t, c.now == c.opens, schedule.Covers(now), c.name)
	}
}

func TestNoScheduleIsAlwaysOpenAndNoDaysNever(t *testing.T) {
	t.Parallel()
	now := time.Date(2026, 1, 2, 3, 4, 5, 6, time.UTC)
	var always *hours.Schedule
	assert.True(t, always.Covers(now))
	assert.Equal(t, now, always.NextOpening(now))
	never := &hours.Schedule{Zone: "UTC"}
	assert.False(t, never.Covers(now))
	assert.Zero(t, never.NextOpening(now))
}

func TestSchedulesAgreeWithWatchingAClockThatNeverRunsBackwards(t *testing.T) {
	t.Parallel()
	const step = 15 * time.Minute
	zones := []string{"Europe/Berlin", "America/New_York", "America/Santiago", "America/Havana", "Australia/Lord_Howe"}
	rapid.Check(t, func(t *rapid.T) {
		s := &hours.Schedule{
			Days: rapid.SliceOfN(rapid.Map(rapid.IntRange(0, 6), func(d int) time.Weekday { return time.Weekday(d) }), 1, 7).Draw(t, "days"),
			From: 15 * rapid.IntRange(0, 95).Draw(t, "from"),
			To:   15 * rapid.IntRange(0, 95).Draw(t, "to"),
			Zone: rapid.SampledFrom(zones).Draw(t, "zone"),
		}
		zone, _ := hours.Zone(s.Zone)
		_, change := time.Date(2026, time.Month(rapid.IntRange(1, 12).Draw(t, "month")), 1, 0, 0, 0, 0, zone).ZoneBounds()

		var clock, promised time.Time
		for now := change.Add(-30 * time.Hour); now.Before(change.Add(30 * time.Hour)); now = now.Add(step) {
			if shown := time.Date(now.Year(), now.Month(), now.Day(), now.Hour(), now.Minute(), 0, 0, time.UTC); shown.After(clock) {
				clock = shown
			}
			shiftClock := clock.Add(-time.Duration(s.From) * time.Minute)
			length := (s.To-s.From+1439)%1440 + 1
			covered := slices.Contains(s.Days, shiftClock.Weekday()) && shiftClock.Hour()*60+shiftClock.Minute() < length

			require.Equal(t, covered, s.Covers(now), now)
			if !promised.Before(now) {
				require.Equal(t, covered, promised.Equal(now), now)
			}
			promised = s.NextOpening(now)
			require.False(t, promised.Before(now))
			require.True(t, s.Covers(promised))
		}
	})
}

func TestClockTimesAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"9:00": "09:00", " 09:00 ": "09:00", "9": "09:00", "9.30": "09:30", "5pm": "17:00", "5:30 PM": "17:30",
		"5:30\u202fp.m.": "17:30", "12am": "00:00", "12 pm": "12:00", "24:00": "00:00", "09:00:00": "09:00", "17 Uhr": "17:00",
	} {
		minutes, ok := hours.ParseClock(text)
		assert.True(t, ok, text)
		assert.Equal(t, want, hours.FormatClock(minutes), text)
	}
	for _, text := range []string{"", "noon", "25", "24:01", "9:60", "9.5", "13pm", "0am", "-1", "09:00:30"} {
		_, ok := hours.ParseClock(text)
		assert.False(t, ok, text)
	}
}

func TestZonesAreFoundInAnyCaseAndSpeltProperly(t *testing.T) {
	t.Parallel()
	for _, name := range []string{
		"UTC", "Europe/Berlin", "America/New_York", "America/Port-au-Prince", "Europe/Isle_of_Man",
		"America/Argentina/Buenos_Aires", "Antarctica/McMurdo", "Etc/GMT+1", "US/Eastern",
	} {
		for _, typed := range []string{name, strings.ToLower(name), " " + strings.ToUpper(name) + "\n"} {
			zone, ok := hours.Zone(typed)
			require.True(t, ok, typed)
			assert.Equal(t, name, zone.String())
		}
	}
	for _, name := range []string{"", " ", "Local", "local", "Berlin", "Europe", "Europe//Berlin", "./UTC", "Mars/Olympus"} {
		_, ok := hours.Zone(name)
		assert.False(t, ok, name)
	}
}

func FuzzParseClock(f *testing.F) {
	for _, seed := range []string{"9", "24:00", "5:30 PM"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		minutes, _ := hours.ParseClock(text)
		again, ok := hours.ParseClock(hours.FormatClock(minutes))
		require.True(t, ok)
		require.Equal(t, minutes, again)
	})
}
