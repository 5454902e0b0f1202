package budget

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/ent"
	"tenure/server/base/money"
	"tenure/server/wire/llm"
)

func TestMain(m *testing.M) {
	if flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.checks", "1000") != nil {
		os.Exit(1)
	}
	m.Run()
}

func amountUpTo(t *rapid.T, limit money.Amount, label string) money.Amount {
	return money.Amount(rapid.Int64Range(0, int64(limit)).Draw(t, label))
}

func anyTariff(t *rapid.T) Tariff {
	dearest := rapid.SampledFrom([]money.Amount{100 * money.Unit, money.Max}).Draw(t, "dearest")
	price := func(label string) money.Amount { return amountUpTo(t, dearest, label) }
	return Tariff{Rate: 1 + amountUpTo(t, 200*money.Unit, "rate"), Model: &ent.Model{
		InputPrice: price("input"), OutputPrice: price("output"), CacheReadPrice: price("read"), CacheWritePrice: price("write"),
		LongFrom: rapid.IntRange(0, 300_000).Draw(t, "long from"), LongInputPrice: price("long input"), LongOutputPrice: price("long output"),
	}}
}

func TestNoWayOfBillingACallExceedsItsBound(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tariff, tokens := anyTariff(t), rapid.IntRange(0, 400_000)
		usage := llm.Usage{
			Input: tokens.Draw(t, "in"), CacheRead: tokens.Draw(t, "cached"), CacheWrite: tokens.Draw(t, "caching"), Output: tokens.Draw(t, "out"),
		}
		bound := tariff.Bound(usage.Prompt()+tokens.Draw(t, "unused prompt"), usage.Output+tokens.Draw(t, "unused output"))

		require.GreaterOrEqual(t, tariff.Cost(usage), money.Amount(0))
		require.LessOrEqual(t, tariff.Cost(usage), bound)
	})
}

func TestAffordableIsTheLongestUsefulReplyThatTheAmountPaysFor(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tariff := anyTariff(t)
		prompt, wanted := rapid.IntRange(0, 400_000).Draw(t, "prompt"), rapid.IntRange(1, 16_384).Draw(t, "wanted")
		amount := max(tariff.Bound(prompt, rapid.IntRange(0, 20_000).Draw(t, "about"))-amountUpTo(t, 2, "short by"), 0)
		shortest := min(MinOutput, wanted)

		got := tariff.Affordable(amount, prompt, wanted)

		if got == 0 {
			require.Greater(t, tariff.Bound(prompt, shortest), amount)
			return
		}
		require.True(t, shortest <= got && got <= wanted)
		require.LessOrEqual(t, tariff.Bound(prompt, got), amount)
		require.True(t, got == wanted || tariff.Bound(prompt, got+1) > amount)
	})
}

func TestALongPromptMakesEveryTokenOfTheCallDearer(t *testing.T) {
	t.Parallel()
	tariff := Tariff{Rate: money.Unit, Model: &ent.Model{
		InputPrice: 2 * money.Unit, CacheReadPrice: money.Unit, OutputPrice: 10 * money.Unit,
		LongFrom: 1000, LongInputPrice: 4 * money.Unit, LongOutputPrice: 15 * money.Unit,
	}}

	require.EqualValues(t, 500*2+500*1+10*10, tariff.Cost(llm.Usage{Input: 500, CacheRead: 500, Output: 10}))
	require.EqualValues(t, 501*4+500*2+10*15, tariff.Cost(llm.Usage{Input: 501, CacheRead: 500, Output: 10}))
}
