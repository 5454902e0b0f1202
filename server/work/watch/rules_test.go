package watch

import (
	"flag"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/ent"
	entwatch "tenure/ent/watch"
)

func TestMain(m *testing.M) {
	if flag.Set("rapid.seed", "1") != nil {
		os.Exit(1)
	}
	m.Run()
}

func TestTheNextCheckIsTheFirstTimeThatItsRhythmNames(t *testing.T) {
	t.Parallel()
	berlin, err := time.LoadLocation("Europe/Berlin")
	require.NoError(t, err)
	periods := map[entwatch.Rhythm]time.Duration{entwatch.RhythmHourly: time.Hour, entwatch.RhythmDaily: 25 * time.Hour, entwatch.RhythmWeekly: 169 * time.Hour}
	rapid.Check(t, func(t *rapid.T) {
		row := &ent.Watch{
			Rhythm:  rapid.SampledFrom([]entwatch.Rhythm{entwatch.RhythmHourly, entwatch.RhythmDaily, entwatch.RhythmWeekly}).Draw(t, "rhythm"),
			Weekday: rapid.IntRange(0, 6).Draw(t, "weekday"), Minute: rapid.IntRange(0, 24*60-1).Draw(t, "minute"),
		}
		// The clocks change on 28 March and on 31 October.
		month := rapid.SampledFrom([]time.Month{time.March, time.October}).Draw(t, "month")
		now := time.Date(2027, month, 24, 0, 0, rapid.IntRange(0, 9*24*3600).Draw(t, "second"), 0, berlin)

		next := nextCheck(row, now)

		require.True(t, next.After(now))
		require.LessOrEqual(t, next.Sub(now), periods[row.Rhythm])
		require.Equal(t, row.Minute%60, next.Minute())
		require.Equal(t, next, nextCheck(row, next.Add(-time.Second)))
		if row.Rhythm == entwatch.RhythmWeekly {
			require.EqualValues(t, row.Weekday, next.Weekday())
		}
	})
}

func FuzzAVerdictNamesOnlyItemsThatWereShownAndEachOnce(f *testing.F) {
	for _, reply := range []string{"NONE", "1: One\n1: Again\n- **2.** Two", "0: Before the first", "2) Not relevant.", "<think>1: x</think>keine"} {
		f.Add(reply)
	}
	items := []item{{Key: "a"}, {Key: "b"}}
	f.Fuzz(func(t *testing.T, reply string) {
		matches, readable := readVerdicts(reply, items)
		require.True(t, readable || len(matches) == 0)
		left := map[string]bool{"a": true, "b": true}
		for _, found := range matches {
			require.True(t, left[found.Key])
			require.NotContains(t, found.summary, "\n")
			delete(left, found.Key)
		}
	})
}
