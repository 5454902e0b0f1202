// Package costs reports what a brand has spent, from the subtotals of the same charges that its budgets count.
package costs

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/org/brand"
	"tenure/server/org/personal"
)

const (
	maxYears = 2
	// Everyone's agents make one line, so that the report tells nobody who uses them how much.
	allAgents = "agents"
)

// Filter chooses the calls. Days are on the brand's clocks, and both count.
type Filter struct {
	BrandID               string
	From, Until, MemberID *string
}

// Spending is the sums of some calls.
type Spending struct {
	Cost                       money.Amount
	Calls                      int
	PromptTokens, OutputTokens float64
}

// Report splits a period's cost three ways.
type Report struct {
	From, Until string
	Total       Spending
	ByMember    []*MemberCost
	ByModel     []*ModelCost
	ByUseCase   []*UseCaseCost
}

// MemberCost has no member for the brand's own calls, and none for those of people's agents.
type MemberCost struct {
	Member   *ent.Member
	OfAgents bool
	Spending Spending
}

// UseCaseCost is what one use case has cost.
type UseCaseCost struct {
	UseCase  string
	Spending Spending
}

// The tallies name whoever the brand's budget counts, itself included. One statement reads all, so the splits agree.
const subtotalsQuery = `
SELECT member_id, model_id, use_case, sum(cost)::bigint, sum(calls)::bigint, sum(prompt_tokens)::bigint, sum(output_tokens)::bigint
FROM subtotals
WHERE member_id = ANY(ARRAY(SELECT DISTINCT member_id FROM tallies WHERE brand_id = $1 AND member_id = coalesce($2, member_id)))
	AND day BETWEEN $3 AND $4
GROUP BY member_id, model_id, use_case`

// Read sums what has been booked.
func Read(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter) (*Report, error) {
	if err := who.Require(filter.BrandID, actor.TeamView); err != nil {
		return nil, err
	}
	owner, err := brand.Get(ctx, conn, who, filter.BrandID)
	if err != nil {
		return nil, err
	}
	if personal.IsPosition(input.Or(filter.MemberID, "")) {
		return nil, fault.NotFound()
	}
	report := &Report{}
	if report.From, report.Until, err = filter.days(brand.Local(owner, conn.Now)); err != nil {
		return nil, err
	}
	payers, models, useCases := split{}, split{}, split{}
	err = conn.Each(ctx, subtotalsQuery, []any{owner.ID, filter.MemberID, report.From, report.Until}, func(rows *sql.Rows) error {
		var payerID, modelID, useCase string
		var part Spending
		err := rows.Scan(&payerID, &modelID, &useCase, &part.Cost, &part.Calls, &part.PromptTokens, &part.OutputTokens)
		if personal.IsPosition(payerID) {
			payerID = allAgents
		}
		report.Total = report.Total.plus(part)
		payers[payerID], models[modelID], useCases[useCase] = payers[payerID].plus(part), models[modelID].plus(part), useCases[useCase].plus(part)
		return err
	})
	if err != nil {
		return nil, err
	}
	members, err := conn.Member.Query().Where(entmember.IDIn(payers.dearestFirst()...)).WithBrand().All(ctx)
	if err != nil {
		return nil, err
	}
	byID := db.Index(members, func(row *ent.Member) string { return row.ID })
	report.ByMember = db.Map(payers.dearestFirst(), func(id string) *MemberCost { return &MemberCost{byID[id], id == allAgents, payers[id]} })
	report.ByUseCase = db.Map(useCases.dearestFirst(), func(useCase string) *UseCaseCost { return &UseCaseCost{useCase, useCases[useCase]} })
	report.ByModel, err = modelLines(ctx, conn, models)
	return report, err
}

func (f Filter) days(now time.Time) (from, until string, err error) {
	until = input.Or(f.Until, time.Date(now.Year(), now.Month()+1, 0, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
	last, err := time.Parse(time.DateOnly, until)
	if err != nil {
		return "", "", err
	}
	switch from = input.Or(f.From, last.Format("2006-01")+"-01"); {
	case until < from:
		err = fault.Invalid("until", "The last day cannot lie before the first one.")
	case from <= last.AddDate(-maxYears, 0, 0).Format(time.DateOnly):
		err = fault.Invalid("from", "Choose a period of at most %d years.", maxYears)
	}
	return from, until, err
}

func (s Spending) plus(more Spending) Spending {
	return Spending{s.Cost + more.Cost, s.Calls + more.Calls, s.PromptTokens + more.PromptTokens, s.OutputTokens + more.OutputTokens}
}

// split holds sums by an id or a name.
type split map[string]Spending

func (s split) dearestFirst() []string {
	return slices.SortedFunc(maps.Keys(s), func(a, b string) int {
		return cmp.Or(cmp.Compare(s[b].Cost, s[a].Cost), cmp.Compare(s[b].Calls, s[a].Calls), cmp.Compare(a, b))
	})
}
