package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

const updateSettings = `mutation($in: SettingsInput!) { updateSettings(input: $in) { currency } }`

var unpriced = Vars{"inputPrice": nil, "outputPrice": nil}

func billed(answer Answer, usage llm.Usage) Answer {
	answer.Usage = &usage
	return answer
}

func TestAKnownModelBringsItsPricesAndAnyOtherNeedsThem(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	known := co.Owner.Do(`{ knownModels { name prices { input output cacheRead cacheWrite } } }`).Get("0")

	require.Equal(t, "inputPrice", co.Owner.Refused("INVALID", saveModel, Vars{"in": co.ModelInput(unpriced)}).Field)
	co.SaveModel(Merge(unpriced, Vars{"name": known.Get("name").String()}))

	require.JSONEq(t, known.Get("prices").Raw, models(co, "prices { input output cacheRead cacheWrite }").Get("0.prices").Raw)
}

func TestEachKindOfTokenIsBookedAtItsPriceInTheInstallationsCurrency(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	prices := Vars{"currency": "usd", "inputPrice": "2", "outputPrice": "10", "cacheReadPrice": "0.2", "cacheWritePrice": "2.5"}
	co.UpdateSettings(Vars{"currency": "EUR"})
	require.Equal(t, "currency", co.Owner.Refused("INVALID", saveModel, Vars{"in": co.ModelInput(prices)}).Field)
	co.UpdateSettings(Vars{"exchangeRates": []Vars{{"currency": "USD", "rate": "0.5"}}})
	co.SaveModel(prices)
	usage := llm.Usage{Input: 1000, Output: 100, CacheRead: 1000, CacheWrite: 400}

	task := finish(co, co.Hire("Lisa", Plays(billed(Done, usage))), "Add up")

	require.Equal(t, "0.0021", task.Card().Cost)
	require.Contains(t, task.Comments().Get("0.body").String(), "0.0021 EUR")
	require.Equal(t, "exchangeRates", co.Owner.Refused("INVALID", updateSettings, Vars{"in": Vars{"exchangeRates": []Vars{}}}).Field)
	require.Equal(t, "currency", co.Owner.Refused("INVALID", updateSettings, Vars{"in": Vars{"currency": "USD"}}).Field)
}

func TestALaterStepReadsTheEarlierOnesFromTheCache(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.SaveModel(Vars{"inputPrice": "100", "cacheReadPrice": "10"})
	task := finish(co, co.Hire("Lisa", Plays(Ask("Which year?"), Done)), "Add up", Vars{"description": string(ledger(300))})
	first := amount(t, task.Card().Cost)

	task.Comment("2026.")
	co.Settle()

	requireCard(t, task, "DONE", "")
	require.Less(t, amount(t, task.Card().Cost)-first, first/4)
}

func TestAReplyWithoutACountIsBookedAtItsReservation(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	uncounted := Done
	uncounted.NoUsage = true

	task := finish(co, co.Hire("Lisa", Plays(uncounted)), "Add up")

	requireCard(t, task, "DONE", "")
	require.Equal(t, "8.192", task.Card().Cost)
}
