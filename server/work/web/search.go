package web

import (
	"context"
	"slices"

	"tenure/ent"
	entmodel "tenure/ent/model"
	entvisit "tenure/ent/visit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/wire/llm"
	"tenure/server/wire/search"
)

const (
	braveKeyPurpose = "brave key"
	priceCurrency   = "USD"
)

// ErrNoProvider refuses a search that nobody is there to make.
var ErrNoProvider = fault.Conflict("No search provider is set up, so only pages can be read. The operator can add one in the settings.")

// Searchers lists who can search with the settings, in the order in which they are tried.
func (b Browser) Searchers(ctx context.Context, conn db.Conn, settings setting.Settings) (all []meter.Searcher, err error) {
	chosen := settings.Web
	wanted := func(provider search.Provider) bool {
		return chosen.Provider == setting.AnyProvider || chosen.Provider == string(provider)
	}
	rate, hasRate := settings.Rate(priceCurrency)
	add := func(endpoint search.Endpoint, tariff budget.Tariff, price money.Amount) {
		if tariff.Fee = money.PerMillion(price, 1000).Times(rate); price == 0 || hasRate {
			all = append(all, meter.Searcher{Endpoint: endpoint, Tariff: tariff})
		}
	}
	free := func(provider search.Provider) budget.Tariff {
		return budget.Tariff{Model: &ent.Model{ID: string(provider)}}
	}

	if wanted(search.Brave) && len(chosen.SealedBraveKey) > 0 {
		key, err := b.Box.Open(braveKeyPurpose, chosen.SealedBraveKey)
		if err != nil {
			return nil, err
		}
		add(search.Endpoint{Provider: search.Brave, BaseURL: b.BraveURL, Key: key}, free(search.Brave), chosen.BravePrice)
	}
	if wanted(search.SearXNG) && chosen.SearxngURL != "" {
		add(search.Endpoint{Provider: search.SearXNG, BaseURL: chosen.SearxngURL}, free(search.SearXNG), 0)
	}
	cheapest, err := db.OrNil(conn.Model.Query().
		Where(entmodel.ProtocolEQ(entmodel.ProtocolAnthropic), entmodel.SealedKeyNotNil(), entmodel.SealedKeyNEQ([]byte{})).Order(entmodel.ByInputPrice(), entmodel.ByID()).First(ctx))
	if cheapest == nil || !wanted(search.Anthropic) {
		return all, err
	}
	at, err := model.Endpoint(cheapest, b.Box)
	add(search.Endpoint{Provider: search.Anthropic, BaseURL: at.BaseURL, Key: at.APIKey, Model: at.Model}, budget.TariffOf(cheapest, settings), chosen.AnthropicPrice)
	return all, err
}

// Search counts one search, and has the first provider make it that does not fail. Each try is reserved
// and booked by itself. Its error is a refusal, a Hold, or internal.
func (b Browser) Search(ctx context.Context, v Visitor, query string) ([]search.Result, error) {
	results, _, err := b.search(ctx, v, query)
	return results, err
}

func (b Browser) search(ctx context.Context, v Visitor, query string) (_ []search.Result, visitID string, _ error) {
	settings, err := setting.Load(ctx, b.DB.Read())
	if err != nil {
		return nil, "", err
	}
	searchers, err := b.Searchers(ctx, b.DB.Read(), settings)
	if err != nil {
		return nil, "", err
	}
	if !settings.AIEnabled {
		searchers = slices.DeleteFunc(searchers, func(by meter.Searcher) bool { return by.Endpoint.Provider == search.Anthropic })
	}
	last, owner := whyNobodySearches(settings), v.Member.Edges.Brand
	for i, by := range searchers {
		ticket, err := db.Write(ctx, b.DB, func(tx *db.Tx) (ticket *meter.Ticket, err error) {
			if i == 0 {
				if visitID, err = v.begin(ctx, tx, settings.Web, entvisit.KindSearch); err != nil {
					return nil, err
				}
			}
			ticket, hold, err := meter.AdmitSearch(ctx, tx, v.Member, v.EntryID, by)
			if hold != "" && i == 0 {
				err = &Hold{Text: phrase.New("What is left of the budget cannot pay for a search.")}
			}
			return ticket, err
		})
		if err != nil {
			return nil, "", err
		}
		if ticket == nil { // The fallback is too dear, so the failure before it stands.
			continue
		}
		answer, failure, err := meter.Search(ctx, b.DB, ticket, by, query, input.Or(v.Member.Language, owner.Language))
		if err != nil || failure == nil {
			return slices.DeleteFunc(answer.Results, func(found search.Result) bool { return isBlocked(owner, found.URL) }), visitID, err
		}
		last = failed(by.Endpoint.Provider, failure)
	}
	return nil, "", last
}

func whyNobodySearches(settings setting.Settings) error {
	if _, hasRate := settings.Rate(priceCurrency); !hasRate {
		return fault.Conflict("No search provider can be used, so only pages can be read. The operator has to set one up, with an exchange rate for USD if it has a fee.")
	}
	return ErrNoProvider
}

func failed(provider search.Provider, failure *llm.Error) error {
	switch failure.Failure {
	case llm.Unavailable, llm.OutcomeUnknown:
		return fault.Conflict("The search provider %s is not answering. Try again later.", provider)
	case llm.AccountExhausted:
		return fault.Conflict("The account at the search provider %s has no credit left. The operator has to top it up.", provider)
	}
	return fault.Conflict("The search provider %s refuses the search (%s). The operator has to check its settings.", provider, input.Clip(input.OneLine(failure.Message), 200))
}
