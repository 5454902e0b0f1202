package launcher

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/lease"
)

func TestACostIsReadAsProgramsWriteIt(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]lease.Cost{
		"0.42":              {Total: 0.42},
		" 0,42 eur\r\n":     {Total: 0.42, Currency: "EUR"},
		"0.0281834999USD\n": {Total: 0.0281834999, Currency: "USD"},
		"5e-05":             {Total: 0.00005},
		"3":                 {Total: 3},
	} {
		got, err := parseCost(text)
		require.NoError(t, err, text)
		require.Equal(t, want, got, text)
	}
	for _, text := range []string{"", "null USD", "-1", "NaN", "1e999", "$0.42", "0.1\n0.2"} {
		_, err := parseCost(text)
		require.ErrorContains(t, err, "such as 0.42", text)
	}
}

func FuzzParseCost(f *testing.F) {
	f.Add("0.42 USD")
	f.Add(",5e-400")
	f.Fuzz(func(t *testing.T, text string) {
		if cost, err := parseCost(text); err == nil {
			require.True(t, cost.Total >= 0 && !math.IsInf(cost.Total, 0), cost.Total)
		}
	})
}
