package budget

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/base/input"
	"tenure/server/base/money"
)

func TestABudgetRunsOutWithinItsMonthAndNoLaterForSpendingMore(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		zone, err := time.LoadLocation(rapid.SampledFrom([]string{"UTC", "Europe/Berlin", "America/Santiago", "Pacific/Auckland"}).Draw(t, "zone"))
		require.NoError(t, err)
		minutes := rapid.IntRange(0, 2*365*24*60)
		now := time.Date(2027, time.January, 1, 0, minutes.Draw(t, "now"), 0, 0, zone)
		limit := amountUpTo(t, money.Max, "limit")
		usage := Usage{Limit: &limit, Spent: 1 + amountUpTo(t, limit, "spent"), Now: now, Began: now.Add(-time.Duration(minutes.Draw(t, "age")) * time.Minute)}
		dearer := usage
		dearer.Spent += amountUpTo(t, limit, "more")
		today, renewal := now.Format(time.DateOnly), usage.RenewsOn()

		if day := usage.RunsOutOn(); day != nil {
			require.True(t, today <= *day && *day < renewal, *day)
		}
		require.LessOrEqual(t, input.Or(dearer.RunsOutOn(), renewal), input.Or(usage.RunsOutOn(), renewal))
		if dearer.Spent >= limit {
			require.Equal(t, &today, dearer.RunsOutOn())
		}
	})
}

func TestThePaceCountsFromTheStartOfTheMonthForAnOlderSpender(t *testing.T) {
	t.Parallel()
	now := time.Date(2027, time.June, 11, 0, 0, 0, 0, time.UTC)
	usage := Usage{Limit: new(15 * money.Unit), Spent: 10 * money.Unit, Now: now, Began: now.AddDate(-1, 0, 0)}

	require.Equal(t, new("2027-06-16"), usage.RunsOutOn())
}
