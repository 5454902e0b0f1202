package budget

import (
	"context"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/guard/model"
	"tenure/server/wire/llm"
)

// SelfReported is the tariff of an outside runtime. Its next step may cost anything, so a budget is used
// up once nothing at all is left of it.
var SelfReported = Tariff{Model: &ent.Model{ID: string(model.Runtime)}, Fee: 1}

// A runtime's word takes a member to this many monthly budgets at most, so that a wild figure cannot
// use up the brand's budget for everyone else.
const reportedBudgets = 2

// BookReported books what an outside runtime says that it has spent on an entry. Nothing was reserved,
// so it may pass a limit. The member comes with its brand.
func BookReported(ctx context.Context, tx *db.Tx, member *ent.Member, entryID string, cost money.Amount) error {
	purse, err := lockPurse(ctx, tx, member)
	if err != nil {
		return err
	}
	if cost = min(cost, reportedBudgets*member.MonthlyBudget-purse.Own.Spent); cost <= 0 {
		return nil
	}
	order := Order{Member: member, EntryID: &entryID, UseCase: model.Runtime, Tariff: Tariff{Model: SelfReported.Model}, Deadline: tx.Now}
	grant, err := order.open(ctx, tx, purse.Own.Day, 0)
	if err != nil {
		return err
	}
	if err := purse.save(ctx, tx); err != nil {
		return err
	}
	_, err = Settle(ctx, tx, grant.Charge, cost, llm.Usage{})
	return err
}

// HasSelfReported tells for which subjects an outside runtime has reported cost.
func HasSelfReported(ctx context.Context, conn db.Conn, ids ...string) (map[string]bool, error) {
	return db.Pairs[bool](ctx, conn, `
		SELECT DISTINCT e.subject_id, true FROM entries e JOIN charges c ON c.entry_id = e.id
		WHERE e.subject_id = ANY($1) AND c.use_case = $2`, pq.Array(ids), model.Runtime)
}
