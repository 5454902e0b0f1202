package model

import (
	"math"

	"tenure/ent"
	entmodel "tenure/ent/model"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/wire/llm/pricelist"
)

// Known is the built-in price table.
func Known() []*ent.Model {
	return db.Map(pricelist.All(), func(listed pricelist.Entry) *ent.Model {
		known := &ent.Model{Name: listed.Name, Protocol: entmodel.Protocol(listed.Protocol), Embeds: listed.Embeds}
		adopt(known, listed)
		return known
	})
}

// IsFree reports whether a model costs nothing, and so needs no exchange rate.
func IsFree(model *ent.Model) bool {
	return max(model.InputPrice, model.OutputPrice, model.CacheReadPrice, model.CacheWritePrice, model.LongInputPrice, model.LongOutputPrice) == 0
}

// Scale changes a price in the proportion in which another one went from one value to the next.
func Scale(price, from, to money.Amount) money.Amount {
	if from == 0 {
		return max(price, to)
	}
	return money.Amount(min(math.Ceil(float64(price)*float64(to)/float64(from)), float64(money.Max)))
}

func adopt(model *ent.Model, listed pricelist.Entry) {
	model.ContextTokens, model.SeesImages, model.Currency = listed.ContextTokens, listed.SeesImages, pricelist.Currency
	model.InputPrice, model.OutputPrice = money.Amount(listed.Input), money.Amount(listed.Output)
	model.CacheReadPrice, model.CacheWritePrice = money.Amount(listed.CacheRead), money.Amount(listed.CacheWrite)
	model.LongFrom, model.LongInputPrice, model.LongOutputPrice = listed.LongFrom, money.Amount(listed.LongInput), money.Amount(listed.LongOutput)
}

// price takes entered prices over. Those that are left out keep their proportion to the entered ones.
func price(draft *ent.Model, settings setting.Settings, in Input, isStored bool) error {
	currency := draft.Currency
	if currency == "" || !isStored && (in.InputPrice != nil || in.OutputPrice != nil && !draft.Embeds) {
		currency = settings.Currency
	}
	input.Replace(&currency, in.Currency)
	var form input.Form
	form.Currency("currency", &currency)
	if currency != draft.Currency {
		if in.InputPrice == nil {
			form.Check(priceNeeded("inputPrice"))
		}
		if in.OutputPrice == nil {
			form.Check(priceNeeded("outputPrice"))
		}
	}
	if form.Err() != nil {
		return form.Err()
	}

	inputPrice, outputPrice := input.Or(in.InputPrice, draft.InputPrice), input.Or(in.OutputPrice, draft.OutputPrice)
	cacheWrite := Scale(draft.CacheWritePrice, draft.InputPrice, inputPrice)
	if draft.InputPrice == 0 && draft.Protocol == entmodel.ProtocolAnthropic {
		cacheWrite = max(cacheWrite, Scale(inputPrice, 100, 125))
	}
	draft.CacheWritePrice = input.Or(in.CacheWritePrice, cacheWrite)
	draft.CacheReadPrice = input.Or(in.CacheReadPrice, Scale(draft.CacheReadPrice, draft.InputPrice, inputPrice))
	if draft.LongFrom > 0 {
		draft.LongInputPrice = Scale(draft.LongInputPrice, draft.InputPrice, inputPrice)
		draft.LongOutputPrice = Scale(draft.LongOutputPrice, draft.OutputPrice, outputPrice)
	}
	draft.Currency, draft.InputPrice, draft.OutputPrice = currency, inputPrice, outputPrice

	if _, known := settings.Rate(currency); !known && !IsFree(draft) {
		return fault.Invalid("currency", "There is no exchange rate for %s. Add one in the settings, or enter the prices in %s.", currency, settings.Currency)
	}
	return nil
}

func priceNeeded(field string) error {
	return fault.Invalid(field, "Enter what a million tokens cost. A model on your own machine may cost 0.")
}
