package main

import (
	"context"

	"github.com/tidwall/gjson"

	"tenure/server/base/money"
	"tenure/server/wire/llm"
)

// dollars is written as a decimal string, as in the API.
type dollars money.Amount

func (d dollars) String() string               { return money.Amount(d).String() }
func (d dollars) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// amountOf reads the API's Money. A missing one is zero.
func amountOf(value gjson.Result) money.Amount {
	amount, _ := money.Parse(value.String())
	return amount
}

// prices are per million tokens.
type prices struct{ input, output, cacheRead, cacheWrite money.Amount }

func pricesOf(saved gjson.Result) prices {
	return prices{amountOf(saved.Get("input")), amountOf(saved.Get("output")), amountOf(saved.Get("cacheRead")), amountOf(saved.Get("cacheWrite"))}
}

func (p prices) of(usage llm.Usage) dollars {
	return dollars(money.PerMillion(p.input, usage.Input) + money.PerMillion(p.output, usage.Output) +
		money.PerMillion(p.cacheRead, usage.CacheRead) + money.PerMillion(p.cacheWrite, usage.CacheWrite))
}

// booked is what the member has cost so far.
func (co *company) booked(ctx context.Context) (work, learning dollars, err error) {
	report, err := co.Call(ctx, `query($b: ID!, $from: Date) { costReport(brandId: $b, from: $from) { total { cost } byUseCase { useCase spending { cost } } } }`,
		vars{"b": co.brandID, "from": co.since})
	learning = dollars(amountOf(report.Get(`byUseCase.#(useCase=="LEARNING").spending.cost`)))
	return dollars(amountOf(report.Get("total.cost"))) - learning, learning, err
}
