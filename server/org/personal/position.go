// Package personal keeps people's own agents, and what a brand allows them.
//
// An agent has no account and no row among the members, so nothing that lists, addresses or judges team
// members can come upon one. The planner, the meter and the gate see a position instead, which all of a
// person's agents in a brand share, and which is made up whenever it is read.
package personal

import (
	"context"
	"strings"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/db"
	"tenure/server/org/brand"
)

const (
	positionPrefix = "agents:"
	// This many of a person's conversations are answered at once.
	parallelRuns = 3
)

// PositionID stands where a member's id would, in the entries and charges of a person's agents.
func PositionID(brandID, accountID string) string { return positionPrefix + brandID + ":" + accountID }

// IsPosition tells such an id from a member's.
func IsPosition(id string) bool { return strings.HasPrefix(id, positionPrefix) }

// Position reads one, with its brand and its person's account. For someone who has left the brand, it has
// no budget and no workspace.
func Position(ctx context.Context, conn db.Conn, id string) (position *ent.Member, err error) {
	brandID, accountID, _ := strings.Cut(strings.TrimPrefix(id, positionPrefix), ":")
	position = &ent.Member{ID: id, BrandID: brandID, AccountID: accountID, Standing: entmember.StandingActive, ParallelTasks: parallelRuns}
	if position.Edges.Brand, err = conn.Brand.Get(ctx, brandID); err != nil {
		return nil, err
	}
	if position.Edges.Account, err = conn.Account.Get(ctx, accountID); err != nil {
		return nil, err
	}
	held, err := brand.MembershipOf(ctx, conn, brandID, accountID)
	if held == nil {
		return position, err
	}
	allowances, err := allowancesOf(ctx, conn, brandID, held.Edges.Role)
	if err != nil {
		return nil, err
	}
	position.CreatedAt, position.MonthlyBudget, position.Workspace = held.CreatedAt, allowances[0].MonthlyBudget, allowances[0].Workspace
	return position, nil
}
