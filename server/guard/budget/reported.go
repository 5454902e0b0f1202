package budget

import (
	"context"

	"github.com/lib/pq"
	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/ent/charge"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/guard/model"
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
	purse.Own.DaySpent += cost
	day, useCase, calls := purse.Own.Day, string(model.Runtime), 0
	return db.Steps(
		func() error { return purse.save(ctx, tx) },
		func() error { return tx.Tally.UpdateOneID(purse.Own.ID).AddSpent(cost).Exec(ctx) },
		func() error { // One row for an entry's day, however often its runtime reports.
			added, err := tx.Charge.Update().Where(charge.EntryID(entryID), charge.Day(day), charge.UseCase(useCase)).AddCost(cost).Save(ctx)
			if added > 0 || err != nil {
				return err
			}
			calls = 1
			return tx.Charge.Create().SetCreatedAt(tx.Now).SetMemberID(member.ID).SetEntryID(entryID).
				SetModelID(SelfReported.Model.ID).SetUseCase(useCase).SetDay(day).SetCost(cost).Exec(ctx)
		},
		func() error {
			_, err := tx.ExecContext(ctx, `
				INSERT INTO subtotals (id, created_at, member_id, day, model_id, use_case, cost, calls) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`+addToSubtotal,
				ulid.Make().String(), tx.Now, member.ID, day, SelfReported.Model.ID, useCase, cost, calls)
			return err
		},
	)
}

// HasSelfReported tells for which subjects an outside runtime has reported cost.
func HasSelfReported(ctx context.Context, conn db.Conn, ids ...string) (map[string]bool, error) {
	return db.Pairs[bool](ctx, conn, `
		SELECT e.subject_id, true FROM entries e, LATERAL (SELECT FROM charges WHERE entry_id = e.id AND use_case = $2 LIMIT 1) c
		WHERE e.subject_id = ANY((SELECT $1::text[])::text[])`, pq.Array(ids), model.Runtime)
}
