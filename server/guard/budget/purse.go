package budget

import (
	"context"
	"database/sql"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
)

// No prompt is smaller than this, in tokens.
const smallestPrompt = 1000

// Purse is how a member stands against its three budgets today.
type Purse struct {
	// Member comes with its brand.
	Member *ent.Member
	Own    ent.Tally
	Brand  Usage
}

// newPurse starts each day afresh, so that a refusal outlives its cause by a day at most.
func newPurse(member *ent.Member, own ent.Tally, today string) *Purse {
	if own.Day != today {
		own.Day, own.Month, own.DaySpent, own.RefusedTokens = today, monthOf(today), 0, 0
	}
	return &Purse{Member: member, Own: own}
}

// Purses reads the purses of members that came with their brands, by member id.
func Purses(ctx context.Context, conn db.Conn, members []*ent.Member) (map[string]*Purse, error) {
	purses := map[string]*Purse{}
	for _, colleagues := range db.Group(members, func(member *ent.Member) string { return member.Edges.Brand.ID }) {
		owner := colleagues[0].Edges.Brand
		usage, tallies, err := readMonth(ctx, conn, owner, db.Map(colleagues, func(member *ent.Member) string { return member.ID }))
		if err != nil {
			return nil, err
		}
		for _, member := range colleagues {
			purses[member.ID] = newPurse(member, tallies[member.ID], dayOf(owner, conn.Now))
			purses[member.ID].Brand = usage
		}
	}
	return purses, nil
}

// BrandUsage is what all of a brand's members have cost this month.
func BrandUsage(ctx context.Context, conn db.Conn, owner *ent.Brand) (Usage, error) {
	usage, _, err := readMonth(ctx, conn, owner, nil)
	return usage, err
}

// Month is the member's cost against its monthly budget.
func (p *Purse) Month(now time.Time) Usage {
	return Usage{
		Limit: &p.Member.MonthlyBudget, Spent: p.Own.Spent, Reserved: p.Own.Reserved,
		Began: p.Member.CreatedAt, Now: brand.Local(p.Member.Edges.Brand, now),
	}
}

// UsedUp names the budget whose rest cannot pay for the member's smallest next call, if any.
func (p *Purse) UsedUp(tariff Tariff) inbox.Code {
	smallest := tariff.Bound(max(p.Own.RefusedTokens, smallestPrompt), MinOutput)
	return p.first(func(limit, spent money.Amount) bool { return limit == 0 || max(limit-spent, 0) < smallest })
}

// closed names a budget of zero, which allows no call, not even a free one.
func (p *Purse) closed() inbox.Code {
	return p.first(func(limit, _ money.Amount) bool { return limit == 0 })
}

func (p *Purse) first(blocks func(limit, spent money.Amount) bool) inbox.Code {
	daily, ofBrand := p.Member.DailyBudget, p.Member.Edges.Brand.MonthlyBudget
	switch {
	case blocks(p.Member.MonthlyBudget, p.Own.Spent):
		return inbox.MonthlyBudget
	case ofBrand != nil && blocks(*ofBrand, p.Brand.Spent):
		return inbox.BrandBudget
	case daily != nil && blocks(*daily, p.Own.DaySpent):
		return inbox.DailyBudget
	}
	return ""
}

// free is what the member's own budgets leave for another reservation.
func (p *Purse) free() money.Amount {
	free := p.Member.MonthlyBudget - p.Own.Spent
	if daily := p.Member.DailyBudget; daily != nil {
		free = min(free, *daily-p.Own.DaySpent)
	}
	return max(free-p.Own.Reserved, 0)
}

// The row without a member is the sum of the brand.
const monthQuery = `
SELECT member_id, id, spent, reserved, day, day_spent, share, share_of, refused_tokens FROM tallies
WHERE brand_id = $1 AND month = $2 AND member_id IN (SELECT unnest($3::text[]))
UNION ALL
SELECT '', '', coalesce(sum(spent), 0)::bigint, coalesce(sum(reserved), 0)::bigint, '', 0, 0, 0, 0 FROM tallies
WHERE brand_id = $1 AND month = $2`

// readMonth reads a brand's usage, and the tallies of some of its members by member id.
func readMonth(ctx context.Context, conn db.Conn, owner *ent.Brand, memberIDs []string) (Usage, map[string]ent.Tally, error) {
	month, tallies := monthOf(dayOf(owner, conn.Now)), map[string]ent.Tally{}
	err := conn.Each(ctx, monthQuery, []any{owner.ID, month, pq.Array(memberIDs)}, func(rows *sql.Rows) error {
		t := ent.Tally{BrandID: owner.ID, Month: month}
		err := rows.Scan(&t.MemberID, &t.ID, &t.Spent, &t.Reserved, &t.Day, &t.DaySpent, &t.Share, &t.ShareOf, &t.RefusedTokens)
		tallies[t.MemberID] = t
		return err
	})
	sum := tallies[""]
	return Usage{Limit: owner.MonthlyBudget, Spent: sum.Spent, Reserved: sum.Reserved, Began: owner.CreatedAt, Now: brand.Local(owner, conn.Now)}, tallies, err
}

// CostOfEntries sums what has been booked on each entry.
func CostOfEntries(ctx context.Context, conn db.Conn, ids ...string) (map[string]money.Amount, error) {
	return db.Pairs[money.Amount](ctx, conn,
		`SELECT entry_id, sum(cost)::bigint FROM charges WHERE entry_id = ANY($1) GROUP BY entry_id`, pq.Array(ids))
}

// CostOfSubjects sums what has been booked on all work on each subject.
func CostOfSubjects(ctx context.Context, conn db.Conn, ids ...string) (map[string]money.Amount, error) {
	return db.Pairs[money.Amount](ctx, conn, `
		SELECT e.subject_id, sum(c.cost)::bigint FROM entries e, LATERAL (SELECT sum(cost) AS cost FROM charges WHERE entry_id = e.id) c
		WHERE c.cost IS NOT NULL AND e.subject_id = ANY((SELECT $1::text[])::text[]) GROUP BY e.subject_id`, pq.Array(ids))
}
