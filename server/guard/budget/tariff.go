package budget

import (
	"sort"

	"tenure/ent"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/guard/model"
	"tenure/server/wire/llm"
)

// MinOutput is the shortest reply that is worth asking for, in tokens.
const MinOutput = 512

// Tariff prices a model's calls in the installation's currency.
type Tariff struct {
	Model *ent.Model
	Rate  money.Amount
	// Fee is what a search costs besides its tokens. Bound counts it, and whoever books the search adds it.
	Fee money.Amount
}

// TariffOf uses today's exchange rate. Saving models and settings ensures one for all but free models.
func TariffOf(model *ent.Model, settings setting.Settings) Tariff {
	rate, _ := settings.Rate(model.Currency)
	return Tariff{Model: model, Rate: rate}
}

type prices struct{ input, cacheRead, cacheWrite, output money.Amount }

func (t Tariff) at(promptTokens int) prices {
	m := t.Model
	if m.LongFrom == 0 || promptTokens <= m.LongFrom {
		return prices{m.InputPrice, m.CacheReadPrice, m.CacheWritePrice, m.OutputPrice}
	}
	dearer := func(price money.Amount) money.Amount { return model.Scale(price, m.InputPrice, m.LongInputPrice) }
	return prices{m.LongInputPrice, dearer(m.CacheReadPrice), dearer(m.CacheWritePrice), m.LongOutputPrice}
}

// Cost is what a call has cost.
func (t Tariff) Cost(usage llm.Usage) money.Amount {
	price := t.at(usage.Prompt())
	sum := money.PerMillion(price.input, usage.Input) + money.PerMillion(price.output, usage.Output) +
		money.PerMillion(price.cacheRead, usage.CacheRead) + money.PerMillion(price.cacheWrite, usage.CacheWrite)
	return sum.Times(t.Rate)
}

// Bound is the most that a call with up to these many tokens can cost, however they are billed.
func (t Tariff) Bound(promptTokens, outputTokens int) money.Amount {
	short, long := t.at(0), t.at(promptTokens)
	worst := max(short.input, short.cacheRead, short.cacheWrite, long.input, long.cacheRead, long.cacheWrite)
	sum := money.PerMillion(worst, promptTokens) + money.PerMillion(max(short.output, long.output), outputTokens)
	if worst > 0 {
		sum += 2 // Cost rounds up each of the prompt's three parts.
	}
	return sum.Times(t.Rate) + t.Fee
}

// Affordable is the longest reply, up to the wanted one, that an amount pays for, or 0 if that would
// be shorter than MinOutput.
func (t Tariff) Affordable(amount money.Amount, promptTokens, wanted int) int {
	longest := sort.Search(wanted+1, func(tokens int) bool { return t.Bound(promptTokens, tokens) > max(amount, 0) }) - 1
	if longest < min(MinOutput, wanted) {
		return 0
	}
	return longest
}
