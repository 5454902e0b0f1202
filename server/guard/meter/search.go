package meter

import (
	"context"
	"errors"
	"time"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/money"
	"tenure/server/guard/budget"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
	"tenure/server/wire/search"
)

const searchTimeout = time.Minute

// Searcher is a search provider with what a search there costs. The tariff's model is the one whose
// tokens come on top of the fee, or else a free one that only names the provider.
type Searcher struct {
	Endpoint search.Endpoint
	Tariff   budget.Tariff
}

// AdmitSearch reserves the most that a search can cost, or says which budget refuses. Like AdmitAside's,
// a refusal leaves no trace.
func AdmitSearch(ctx context.Context, tx *db.Tx, payer *ent.Member, entryID *string, by Searcher) (*Ticket, inbox.Code, error) {
	// One flat price, since a search cannot be made shorter where money is short.
	flat := budget.Tariff{Model: &ent.Model{ID: by.Tariff.Model.ID}, Fee: by.Tariff.Bound(search.PromptTokensBound, search.OutputTokens)}
	return admitAside(ctx, tx, budget.Order{Member: payer, EntryID: entryID, UseCase: model.Search, Tariff: flat}, llm.Request{MaxOutputTokens: 1})
}

// Search makes the search that a ticket has paid for, outside any transaction, and books it.
func Search(ctx context.Context, database *db.DB, ticket *Ticket, by Searcher, query string, language lang.Language) (search.Answer, *llm.Error, error) {
	limited, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	answer, err := search.Do(limited, by.Endpoint, query, language)
	failure, _ := errors.AsType[*llm.Error](err)

	usage := input.Or(answer.Usage, llm.Usage{})
	cost := by.Tariff.Cost(usage) + by.Tariff.Fee*money.Amount(answer.Searches)
	if failure != nil && failure.Failure == llm.OutcomeUnknown || failure == nil && answer.Usage == nil {
		cost = ticket.grant.Charge.Reserved
	}
	ctx = context.WithoutCancel(ctx)
	return answer, failure, database.Write(ctx, func(tx *db.Tx) error {
		if _, err := budget.Settle(ctx, tx, ticket.grant.Charge, cost, usage); err != nil {
			return err
		}
		return budget.ReleaseShare(ctx, tx, ticket.order.Member.ID)
	})
}
