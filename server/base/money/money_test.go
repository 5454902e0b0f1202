package money_test

import (
	"encoding/json"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/base/money"
)

func TestAmountsAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]money.Amount{
		"20": 20_000_000, "20.00": 20_000_000, "20.": 20_000_000, " 0.035099 ": 35_099, ".5": 500_000,
		"20,5": 20_500_000, "20,50": 20_500_000, "0,035": 35_000, "1234,567": 1_234_567_000,
		"1.000": money.Unit, "1,000.50": 1_000_500_000, "1.000,50": 1_000_500_000,
		"1\u202f000,50": 1_000_500_000, "1'000.50": 1_000_500_000, "1.000.000": 1_000_000 * money.Unit,
		"1,000,000,000": money.Max, "0": 0, "0.10000000": 100_000,
	} {
		got, err := money.Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestARefusedAmountNamesTheRemedy(t *testing.T) {
	t.Parallel()
	for text, remedy := range map[string]string{
		"1,000": "Write 1000 if the comma marks thousands, or 1.000", "-1": "0 or more",
		"": "in digits", ".": "in digits", "1e3": "in digits", "1,00.5": "in digits", "1.2.3": "in digits",
		"20 €": "without a currency", "0.0000001": "six decimals",
		"1000000000.000001": "one billion", strings.Repeat("9", 30): "one billion",
	} {
		_, err := money.Parse(text)
		assert.ErrorContains(t, err, remedy, text)
	}
}

func TestAmountsAreWrittenExactlyOrForProse(t *testing.T) {
	t.Parallel()
	for amount, want := range map[money.Amount][2]string{
		0:             {"0.00", "0.00 EUR"},
		20_000_000:    {"20.00", "20.00 EUR"},
		35_099:        {"0.035099", "0.04 EUR"},
		9_900:         {"0.0099", "0.0099 EUR"},
		999_999:       {"0.999999", "1.00 EUR"},
		-500_000:      {"-0.50", "-0.50 EUR"},
		math.MinInt64: {"-9223372036854.775808", "-9223372036854.78 EUR"},
	} {
		assert.Equal(t, want, [2]string{amount.String(), amount.Display("EUR")})
	}
}

func TestEveryValidAmountSurvivesTheAPI(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		want := money.Amount(rapid.Int64Range(0, int64(money.Max)).Draw(t, "amount"))
		var written strings.Builder
		want.MarshalGQL(&written)
		var text string
		require.NoError(t, json.Unmarshal([]byte(written.String()), &text))
		for _, input := range []any{text, json.Number(text), float64(want) / 1e6} {
			var got money.Amount
			require.NoError(t, got.UnmarshalGQL(input))
			require.Equal(t, want, got)
		}
	})
}

func TestTheAPITakesNumbersButNoOtherValues(t *testing.T) {
	t.Parallel()
	for _, input := range []any{20, int32(20), int64(20), json.Number("2e1")} {
		var got money.Amount
		require.NoError(t, got.UnmarshalGQL(input))
		assert.Equal(t, 20*money.Unit, got)
	}
	for _, input := range []any{nil, true, -1, math.NaN(), math.Inf(1), 1e-7, json.Number("1e999")} {
		assert.Error(t, new(money.Amount).UnmarshalGQL(input), input)
	}
}

func TestProductsRoundUpOrSaturateBeyondMax(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		amount, rate := rapid.Int64().Draw(t, "amount"), rapid.Int64().Draw(t, "rate")
		exact := new(big.Int).Mul(big.NewInt(amount), big.NewInt(rate))
		exact.Div(exact.Add(exact, big.NewInt(999_999)), big.NewInt(1_000_000))

		got := big.NewInt(int64(money.Amount(amount).Times(money.Amount(rate))))
		if limit := big.NewInt(int64(money.Max)); exact.CmpAbs(limit) > 0 {
			require.Positive(t, got.CmpAbs(limit))
			require.Equal(t, exact.Sign(), got.Sign())
		} else {
			require.Equal(t, exact.String(), got.String())
		}
	})
}

func TestTokensAreNeverUndercharged(t *testing.T) {
	t.Parallel()
	assert.Equal(t, money.Amount(4_500), money.PerMillion(3*money.Unit, 1_500))
	assert.Equal(t, money.Amount(1), money.PerMillion(1, 1))
	assert.Zero(t, money.PerMillion(money.Unit, -5))
	assert.Greater(t, money.PerMillion(money.Max, math.MaxInt), money.Max)
	assert.LessOrEqual(t, money.PerMillion(money.Max, math.MaxInt), money.Amount(math.MaxInt64/1000))
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"20", "1.000,50", "1,000", ".5", "1 000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		amount, err := money.Parse(text)
		if err != nil {
			return
		}
		again, err := money.Parse(amount.String())
		require.NoError(t, err)
		require.Equal(t, amount, again)
	})
}
