// Package budget keeps model cost within its limits. A call's greatest possible cost is reserved
// before the call, and settled once after it.
//
// A member's month is one tally row, locked for each change. A brand's budget is handed to members in
// shares, so that steps do not queue on one row: over a brand's tallies, the sum of
// max(share, spent + reserved) never exceeds the budget, and only a draw, under the brand's lock, raises it.
package budget

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/ent/charge"
	"tenure/ent/tally"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/guard/model"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

// Order is a call that somebody wants to make.
type Order struct {
	// Member comes with its brand. It is nil for an operator's test, which no budget limits.
	Member  *ent.Member
	EntryID *string
	UseCase model.UseCase
	Tariff  Tariff
	// PromptTokens is an upper bound; OutputTokens is the longest reply wanted.
	PromptTokens, OutputTokens int
	// Deadline is when the call counts as lost, and its reservation as spent.
	Deadline time.Time
}

// Grant answers an order: with a reservation and the reply that it pays for, or with a refusal.
type Grant struct {
	Charge       *ent.Charge
	OutputTokens int
	Refusal      inbox.Code
}

// Reserve sets aside the most that a call can cost, with a shorter reply if money is short.
func Reserve(ctx context.Context, tx *db.Tx, order Order) (Grant, error) {
	if order.Member == nil {
		return order.open(ctx, tx, ent.Tally{Day: tx.Now.Format(time.DateOnly)}, order.OutputTokens)
	}
	purse, err := lockPurse(ctx, tx, order.Member)
	if err != nil {
		return Grant{}, err
	}
	own := &purse.Own
	free := purse.free()
	if limit := order.Member.Edges.Brand.MonthlyBudget; limit != nil {
		need := min(order.Tariff.Bound(order.PromptTokens, order.OutputTokens), free)
		if own.ShareOf != *limit || own.Share-own.Spent-own.Reserved < need {
			if err := purse.draw(ctx, tx, *limit, need); err != nil {
				return Grant{}, err
			}
		}
		free = min(free, own.Share-own.Spent-own.Reserved)
	}

	outputTokens := order.Tariff.Affordable(free, order.PromptTokens, order.OutputTokens)
	if outputTokens == 0 || purse.closed() != "" {
		return purse.refuse(ctx, tx, order)
	}
	return order.open(ctx, tx, *own, outputTokens)
}

// Every step opens one charge and settles another, so these are plain SQL.
const (
	openQuery = `
INSERT INTO charges (id, created_at, member_id, entry_id, model_id, use_case, day, reserved, deadline) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`
	reserveQuery = `
UPDATE tallies SET reserved = reserved + $2, day = $3, day_spent = $4, share = $5, share_of = $6, refused_tokens = 0 WHERE id = $1`
	// With IS NOT NULL, PostgreSQL would read the index of all open charges instead of the key.
	settleQuery = `
WITH settled AS (
	UPDATE charges SET deadline = NULL, cost = $2, prompt_tokens = $3, output_tokens = $4
	WHERE id = $1 AND num_nulls(deadline) = 0 RETURNING id),
tallied AS (
	UPDATE tallies SET reserved = reserved - $7, spent = spent + $2, day_spent = day_spent + CASE WHEN day = $8::text THEN $2 ELSE 0::bigint END
	WHERE member_id = $5 AND month = $6 AND EXISTS (TABLE settled) RETURNING id, spent, reserved, day, day_spent, share, share_of, refused_tokens),
summed AS (
	INSERT INTO subtotals (id, created_at, member_id, day, model_id, use_case, cost, calls, prompt_tokens, output_tokens)
	SELECT $1, $9, $5, $8, $10, $11, $2, 1, $3, $4 FROM tallied` + addToSubtotal + `)
TABLE tallied UNION ALL SELECT '', 0, 0, '', 0, 0, 0, 0 FROM settled WHERE NOT EXISTS (TABLE tallied)`
	// A subtotal is written only under the lock of its member's tally.
	addToSubtotal = `
	ON CONFLICT (member_id, day, model_id, use_case) DO UPDATE SET cost = subtotals.cost + excluded.cost, calls = subtotals.calls + excluded.calls,
		prompt_tokens = subtotals.prompt_tokens + excluded.prompt_tokens, output_tokens = subtotals.output_tokens + excluded.output_tokens`
)

// Settle books a call's cost and frees its reservation. It reports false if that was done before.
func Settle(ctx context.Context, tx *db.Tx, c *ent.Charge, cost money.Amount, usage llm.Usage) (settled bool, err error) {
	own := ent.Tally{MemberID: input.Or(c.MemberID, ""), Month: monthOf(c.Day)}
	args := []any{c.ID, cost, usage.Prompt(), usage.Output, c.MemberID, own.Month, c.Reserved, c.Day, c.CreatedAt, c.ModelID, c.UseCase}
	err = tx.Each(ctx, settleQuery, args, func(rows *sql.Rows) error {
		settled = true
		return rows.Scan(&own.ID, &own.Spent, &own.Reserved, &own.Day, &own.DaySpent, &own.Share, &own.ShareOf, &own.RefusedTokens)
	})
	if own.ID != "" {
		tx.Keep(settledTally(own.MemberID), own)
	}
	return settled, err
}

// settledTally is where a transaction keeps a member's tally from booking one call until reserving the
// next. Whoever else changes the tally takes it away.
type settledTally string

// SettleOverdue books in full the reservations whose calls nobody has heard from. Their
// sessions are gone, so it also frees their shares.
func SettleOverdue(ctx context.Context, tx *db.Tx) error {
	overdue, err := tx.Charge.Query().Where(charge.DeadlineLTE(tx.Now)).
		Order(charge.ByMemberID()).Limit(500).ForUpdate(db.SkipLocked).All(ctx)
	if err != nil {
		return err
	}
	for _, lost := range overdue {
		if _, err := Settle(ctx, tx, lost, lost.Reserved, llm.Usage{}); err != nil {
			return err
		}
		if lost.MemberID == nil {
			continue
		}
		if err := ReleaseShare(ctx, tx, *lost.MemberID); err != nil {
			return err
		}
	}
	return nil
}

// ReleaseShare gives what a member has not used of its share back to the brand.
func ReleaseShare(ctx context.Context, tx *db.Tx, memberID string) error {
	tx.Take(settledTally(memberID))
	return tx.Tally.Update().Where(tally.MemberID(memberID), tally.ShareGT(0)).SetShare(0).Exec(db.Later(ctx))
}

// ForgetRefusal lets a member try again, in case its next call is smaller than the one refused.
func ForgetRefusal(ctx context.Context, tx *db.Tx, memberID string) error {
	tx.Take(settledTally(memberID))
	return tx.Tally.Update().Where(tally.MemberID(memberID), tally.RefusedTokensGT(0)).SetRefusedTokens(0).Exec(ctx)
}

// open writes a reservation, and adds it to the member's locked tally.
func (o Order) open(ctx context.Context, tx *db.Tx, own ent.Tally, outputTokens int) (Grant, error) {
	c := &ent.Charge{
		ID: ulid.Make().String(), CreatedAt: tx.Now, EntryID: o.EntryID, ModelID: o.Tariff.Model.ID, UseCase: string(o.UseCase),
		Day: own.Day, Reserved: o.Tariff.Bound(o.PromptTokens, outputTokens), Deadline: &o.Deadline,
	}
	if o.Member != nil {
		c.MemberID = &o.Member.ID
		if _, err := tx.ExecContext(db.Later(ctx), reserveQuery, own.ID, c.Reserved, own.Day, own.DaySpent, own.Share, own.ShareOf); err != nil {
			return Grant{}, err
		}
	}
	_, err := tx.ExecContext(db.Later(ctx), openQuery, c.ID, c.CreatedAt, c.MemberID, c.EntryID, c.ModelID, c.UseCase, c.Day, c.Reserved, c.Deadline)
	return Grant{Charge: c, OutputTokens: outputTokens}, err
}

func lockPurse(ctx context.Context, tx *db.Tx, member *ent.Member) (*Purse, error) {
	today := dayOf(member.Edges.Brand, tx.Now)
	if own, kept := tx.Take(settledTally(member.ID)).(ent.Tally); kept && own.Month == monthOf(today) {
		return newPurse(member, own, today), nil
	}
	query := tx.Tally.Query().Where(tally.MemberID(member.ID), tally.Month(monthOf(today)))
	own, err := query.Clone().ForUpdate(db.NoKey).First(ctx)
	if ent.IsNotFound(err) {
		err = tx.Tally.Create().
			SetCreatedAt(tx.Now).SetBrandID(member.BrandID).SetMemberID(member.ID).SetMonth(monthOf(today)).SetDay(today).
			OnConflictColumns(tally.FieldMemberID, tally.FieldMonth).DoNothing().Exec(ctx)
		if err == nil || errors.Is(err, sql.ErrNoRows) {
			own, err = query.ForUpdate(db.NoKey).First(ctx)
		}
	}
	if err != nil {
		return nil, err
	}
	return newPurse(member, *own, today), nil
}

// draw takes a share that pays for a few calls, but leaves most of what is free to the others.
func (p *Purse) draw(ctx context.Context, tx *db.Tx, limit, need money.Amount) error {
	if err := tx.Serialize(ctx, "budget "+p.Member.BrandID); err != nil {
		return err
	}
	others, err := db.Pairs[money.Amount](ctx, tx.Conn, `
		SELECT brand_id, sum(greatest(share, spent + reserved))::bigint FROM tallies
		WHERE brand_id = $1 AND month = $2 AND member_id <> $3 GROUP BY brand_id`,
		p.Member.BrandID, p.Own.Month, p.Member.ID)
	used := p.Own.Spent + p.Own.Reserved
	free := max(limit-others[p.Member.BrandID]-used, 0)
	p.Own.Share, p.Own.ShareOf = used+min(free, max(need, min(4*need, free/20))), limit
	return err
}

// refuse notes the size of the call that could not be paid for, from which "used up" is derived.
func (p *Purse) refuse(ctx context.Context, tx *db.Tx, order Order) (grant Grant, err error) {
	p.Own.RefusedTokens, p.Own.Share = order.PromptTokens, 0
	if p.Brand, err = BrandUsage(ctx, tx.Conn, p.Member.Edges.Brand); err != nil {
		return grant, err
	}
	if grant.Refusal = p.UsedUp(order.Tariff); grant.Refusal == "" {
		grant.Refusal, p.Own.RefusedTokens = inbox.BudgetReserved, 0
	}
	return grant, p.save(ctx, tx)
}

func (p *Purse) save(ctx context.Context, tx *db.Tx) error {
	own := p.Own
	return tx.Tally.Update().Where(tally.ID(own.ID)).
		SetReserved(own.Reserved).SetDay(own.Day).SetDaySpent(own.DaySpent).
		SetShare(own.Share).SetShareOf(own.ShareOf).SetRefusedTokens(own.RefusedTokens).
		Exec(ctx)
}

func dayOf(owner *ent.Brand, instant time.Time) string {
	return brand.Local(owner, instant).Format(time.DateOnly)
}

func monthOf(day string) string { return day[:len("2006-01")] }
