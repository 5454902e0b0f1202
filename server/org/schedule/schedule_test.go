package schedule

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/base/fault"
	"tenure/server/org/hours"
)

func byCron(expression string) Schedule { return Schedule{Kind: Cron, Cron: &expression} }

func TestTheNextStarts(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		in           Schedule
		after, words string
		want         []string
	}{
		"a skipped time fires at the change": {
			Schedule{Kind: Daily, At: new("2.30")}, "2027-03-27T12:00:00Z", "Every day at 02:30 (Europe/Berlin)",
			[]string{"03-28 03:00 +02", "03-29 02:30 +02"},
		},
		"a repeated time fires the first time": {
			Schedule{Kind: Daily, At: new("1:30 am"), TimeZone: new("america/chicago")}, "2027-11-06T12:00:00Z", "Every day at 01:30 (America/Chicago)",
			[]string{"11-07 01:30 -05", "11-08 01:30 -06"},
		},
		"a short month uses its last day": {
			Schedule{Kind: Monthly, At: new("9"), DayOfMonth: new(30)}, "2027-01-30T12:00:00Z", "On day 30 of each month at 09:00 (Europe/Berlin)",
			[]string{"02-28 09:00 +01", "03-30 09:00 +02", "04-30 09:00 +02"},
		},
		"days are put in order": {
			Schedule{Kind: Weekly, At: new("8 Uhr"), Days: []time.Weekday{time.Sunday, time.Friday, time.Monday, time.Friday}}, "2027-03-10T09:00:00Z",
			"Every Monday, Friday and Sunday at 08:00 (Europe/Berlin)", []string{"03-12 08:00 +01", "03-14 08:00 +01", "03-15 08:00 +01"},
		},
		"quiet hours make one start of their slots": {
			Schedule{Kind: Hourly, EveryHours: new(4), QuietFrom: new("22:00"), QuietTo: new("7")}, "2027-03-10T17:00:00Z",
			"Every 4 hours, counted from 00:00, but not from 22:00 to 07:00 (Europe/Berlin)", []string{"03-10 20:00 +01", "03-11 07:00 +01", "03-11 08:00 +01"},
		},
		"Sunday is also 7": {
			byCron(" 0  8 * * sat-7 "), "2027-03-10T09:00:00Z", "By the cron expression “0 8 * * SAT-7” (Europe/Berlin)",
			[]string{"03-13 08:00 +01", "03-14 08:00 +01", "03-20 08:00 +01"},
		},
		"a name stands for its fields": {byCron("@weekly"), "2027-03-10T09:00:00Z", "By the cron expression “0 0 * * 0” (Europe/Berlin)", []string{"03-14 00:00 +01"}},
		"a leap day across 2100":       {byCron("0 0 29 2 *"), "2096-03-01T00:00:00Z", "By the cron expression “0 0 29 2 *” (Europe/Berlin)", []string{"02-29 00:00 +01"}},
	} {
		plan, err := Clean(c.in, "Europe/Berlin")
		require.NoError(t, err, name)
		after, err := time.Parse(time.RFC3339, c.after)
		require.NoError(t, err)
		zone, _ := hours.Zone(*plan.TimeZone)
		var got []string
		for _, run := range plan.Runs(after, len(c.want)) {
			got = append(got, run.At.In(zone).Format("01-02 15:04 -07"))
		}
		require.Equal(t, c.want, got, name)
		require.Equal(t, c.words, plan.Words().String(), name)
	}
}

func TestAMistakeLandsOnItsField(t *testing.T) {
	t.Parallel()
	for field, drafts := range map[string][]Schedule{
		"cron": {
			byCron(""), byCron("* * * * *"), byCron("*/7 * * * *"), byCron("0,58 0,23 * * *"), byCron("0 0 30 2 *"), byCron("0 0 8 * * *"),
			byCron("@every 1h"), byCron("TZ=UTC"), byCron(", 8 * * *"), byCron("60 8 * * *"),
		},
		"at":         {{Kind: Daily}, {Kind: Weekdays, At: new("25:00")}},
		"days":       {{Kind: Weekly, At: new("8")}},
		"dayOfMonth": {{Kind: Monthly, At: new("8"), DayOfMonth: new(32)}},
		"everyHours": {{Kind: Hourly}, {Kind: Hourly, EveryHours: new(5)}},
		"quietTo":    {{Kind: Daily, At: new("8"), QuietFrom: new("22")}, {Kind: Daily, At: new("8"), QuietFrom: new("0"), QuietTo: new("24:00")}},
		"timeZone":   {{Kind: Daily, At: new("8"), TimeZone: new("Local")}},
	} {
		for i, draft := range drafts {
			_, err := Clean(draft, "UTC")
			require.Error(t, err, "%s %d", field, i)
			require.Equal(t, field, fault.From(err).Field, i)
		}
	}
}

// drawSchedule gives a schedule, and the same choice as a test of one reading of a clock.
func drawSchedule(t *rapid.T) (Schedule, func(time.Time) bool) {
	hour := rapid.OneOf(rapid.IntRange(0, 3), rapid.IntRange(0, 23)).Draw(t, "hour")
	minute := rapid.SampledFrom([]int{0, 15, 30, 59}).Draw(t, "minute")
	day, step := rapid.IntRange(26, 31).Draw(t, "day"), rapid.SampledFrom([]int{1, 2, 3, 4, 6, 8, 12}).Draw(t, "step")
	days := rapid.SliceOfN(rapid.SampledFrom([]time.Weekday{0, 1, 2, 3, 4, 5, 6}), 1, 3).Draw(t, "days")
	plan := Schedule{
		Kind: rapid.SampledFrom([]Kind{Daily, Weekdays, Weekly, Monthly, Hourly, Cron}).Draw(t, "kind"), At: new(hours.FormatClock(hour*60 + minute)),
		Days: days, DayOfMonth: &day, EveryHours: &step, Cron: new(fmt.Sprintf("*/20 %d-23 * * *", hour)),
	}
	return plan, func(reading time.Time) bool {
		isTime := reading.Hour() == hour && reading.Minute() == minute
		switch plan.Kind {
		case Weekdays:
			return isTime && reading.Weekday() != time.Saturday && reading.Weekday() != time.Sunday
		case Weekly:
			return isTime && slices.Contains(days, reading.Weekday())
		case Monthly:
			return isTime && reading.Day() == min(day, time.Date(reading.Year(), reading.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day())
		case Hourly:
			return reading.Minute() == minute && (reading.Hour()-hour)%step == 0
		case Cron:
			return reading.Minute()%20 == 0 && reading.Hour() >= hour
		default:
			return isTime
		}
	}
}

// The model watches a wall clock minute by minute, and looks at each reading once, when it is first reached or passed.
func TestStartsAreThoseOfSomeoneWhoWatchesTheClock(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		draft, isChosen := drawSchedule(t)
		quietFrom, quietFor := rapid.IntRange(0, 47).Draw(t, "quiet from")*30, rapid.SampledFrom([]int{0, 0, 120, 540}).Draw(t, "quiet for")
		if quietFor > 0 {
			draft.QuietFrom, draft.QuietTo = new(hours.FormatClock(quietFrom)), new(hours.FormatClock(quietFrom+quietFor))
		}
		plan, err := Clean(draft, rapid.SampledFrom([]string{"Europe/Berlin", "America/Chicago", "Australia/Lord_Howe", "America/Santiago", "America/Havana"}).Draw(t, "zone"))
		require.NoError(t, err)
		zone, _ := hours.Zone(*plan.TimeZone)
		readingAt := func(instant time.Time) time.Time {
			_, offset := instant.In(zone).Zone()
			return instant.UTC().Add(time.Duration(offset) * time.Second)
		}
		_, change := time.Date(2027, rapid.SampledFrom([]time.Month{1, 6}).Draw(t, "month"), 1, 0, 0, 0, 0, zone).ZoneBounds()
		from := change.Add(time.Duration(rapid.IntRange(-3*24*60, 90).Draw(t, "from")) * time.Minute)
		until := change.Add(4 * 24 * time.Hour)

		var want, got []int64
		now := from.Add(-2 * time.Hour)
		for seen, owed := readingAt(now), false; now.Before(until); now = now.Add(time.Minute) {
			for seen.Before(readingAt(now)) {
				seen = seen.Add(time.Minute)
				owed = owed || now.After(from) && isChosen(seen)
			}
			if isQuiet := (seen.Hour()*60+seen.Minute()-quietFrom+24*60)%(24*60) < quietFor; owed && !isQuiet {
				want, owed = append(want, now.Unix()), false
			}
		}
		for run := plan.Next(from); run.At.Before(until); run = plan.Next(run.At) {
			got = append(got, run.At.Unix())
		}
		require.Equal(t, want, got)
	})
}

func FuzzCron(f *testing.F) {
	for _, seed := range []string{"0 8 * * MON", "*/5 * * * *", "0 0 29 2 *", "1-3/9 0,23 ? jan 5-7", "@daily", "CRON_TZ=x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, expression string) {
		plan, err := Clean(byCron(expression), "UTC")
		if err != nil {
			require.Equal(t, "cron", fault.From(err).Field)
			return
		}
		again, err := Clean(plan, "UTC")
		require.NoError(t, err)
		require.Equal(t, plan, again)
		runs := plan.Runs(time.Date(2027, 12, 31, 23, 0, 0, 0, time.UTC), 6)
		for i := range runs[1:] {
			require.GreaterOrEqual(t, runs[i+1].At.Sub(runs[i].At), ShortestInterval)
		}
	})
}
