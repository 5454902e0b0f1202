package budget

import (
	"context"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/tally"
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
	months := map[string][]*ent.Tally{}
	for _, member := range members {
		owner := member.Edges.Brand
		tallies, loaded := months[owner.ID]
		if !loaded {
			var err error
			if tallies, err = talliesOf(ctx, conn, owner); err != nil {
				return nil, err
			}
			months[owner.ID] = tallies
		}
		var own ent.Tally
		for _, row := range tallies {
			if row.MemberID == member.ID {
				own = *row
			}
		}
		purses[member.ID] = newPurse(member, own, dayOf(owner, conn.Now))
		purses[member.ID].Brand = sum(owner, tallies, conn.Now)
	}
	return purses, nil
}

// BrandUsage is what all of a brand's members have cost this month.
func BrandUsage(ctx context.Context, conn db.Conn, owner *ent.Brand) (Usage, error) {
	tallies, err := talliesOf(ctx, conn, owner)
	return sum(owner, tallies, conn.Now), err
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

func talliesOf(ctx context.Context, conn db.Conn, owner *ent.Brand) ([]*ent.Tally, error) {
	return conn.Tally.Query().Where(tally.BrandID(owner.ID), tally.Month(monthOf(dayOf(owner, conn.Now)))).All(ctx)
}

func sum(owner *ent.Brand, tallies []*ent.Tally, now time.Time) Usage {
	usage := Usage{Limit: owner.MonthlyBudget, Began: owner.CreatedAt, Now: brand.Local(owner, now)}
	for _, row := range tallies {
		usage.Spent += row.Spent
		usage.Reserved += row.Reserved
	}
	return usage
}

// CostOfEntries sums what has been booked on each entry.
func CostOfEntries(ctx context.Context, conn db.Conn, ids ...string) (map[string]money.Amount, error) {
	return db.Pairs[money.Amount](ctx, conn,
		`SELECT entry_id, sum(cost)::bigint FROM charges WHERE entry_id = ANY($1) GROUP BY entry_id`, pq.Array(ids))
}

// CostOfSubjects sums what has been booked on all work on each subject.
func CostOfSubjects(ctx context.Context, conn db.Conn, ids ...string) (map[string]money.Amount, error) {
	return db.Pairs[money.Amount](ctx, conn, `
		SELECT e.subject_id, sum(c.cost)::bigint FROM entries e JOIN charges c ON c.entry_id = e.id
		WHERE e.subject_id = ANY($1) GROUP BY e.subject_id`, pq.Array(ids))
}
