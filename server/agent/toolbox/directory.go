package toolbox

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	entmember "tenure/ent/member"
	"tenure/ent/membership"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/presence"
	"tenure/server/wire/llm"
)

const (
	directoryLength = 30
	maxQueryWords   = 20
)

func findColleagues(ctx context.Context, env Env, args struct {
	Query string `json:"query,omitempty" jsonschema:"A name, position, team, skill or responsibility."`
}) (llm.Result, error) {
	lines, err := env.directory(ctx)
	if err != nil || len(lines) == 0 {
		return tool.Say("You have no colleagues here."), err
	}
	words := strings.Fields(strings.ToLower(args.Query))
	words = words[:min(len(words), maxQueryWords)]
	hits := map[string]int{}
	for _, line := range lines {
		for _, word := range words {
			if strings.Contains(strings.ToLower(line), word) {
				hits[line]++
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b string) int { return hits[b] - hits[a] })
	heading := "Your colleagues:"
	switch {
	case len(hits) > 0:
		heading, lines = "The colleagues who match best:", lines[:len(hits)]
	case len(words) > 0:
		heading = "Nobody matches. Your colleagues:"
	}
	return tool.Say("%s\n%s", heading, prompt.Quote(strings.Join(lines[:min(len(lines), directoryLength)], "\n"))), nil
}

// directory has one line for each colleague.
func (env Env) directory(ctx context.Context) ([]string, error) {
	brandID := env.Task.BrandID
	memberships, err := brand.Memberships(env.Tx.Conn).
		Where(membership.BrandID(brandID), membership.HasAccountWith(brand.Serving(brandID), account.IDNEQ(env.Actor.ID))).
		Order(membership.ByID()).All(ctx)
	if err != nil {
		return nil, err
	}
	members, err := env.Tx.Member.Query().Where(entmember.BrandID(brandID)).All(ctx)
	if err != nil {
		return nil, err
	}
	roster, err := presence.RosterOf(ctx, env.Tx.Conn, brandID)
	if err != nil {
		return nil, err
	}
	openTasks, err := db.Pairs[int](ctx, env.Tx.Conn, `
		SELECT assignee_id, count(*) FROM tasks
		WHERE brand_id = $1 AND status IN ('OPEN', 'IN_PROGRESS') AND assignee_id IS NOT NULL AND NOT private GROUP BY assignee_id`, brandID)
	positions := db.Index(members, func(member *ent.Member) string { return member.AccountID })
	return db.Map(memberships, func(held *ent.Membership) string {
		facts := []string{"person", held.Edges.Role.Name}
		if member := positions[held.AccountID]; member != nil {
			facts = describeMember(member)
		}
		if absence := roster.Present(held.AccountID); absence != nil {
			facts = append(facts, "absent until "+*absence.AbsentUntil)
		}
		if held.Edges.Team != nil {
			facts = append(facts, "team "+held.Edges.Team.Name)
		}
		return fmt.Sprintf("- %s (id %s): %s; open tasks: %d", held.Edges.Account.Name, held.AccountID, strings.Join(facts, "; "), openTasks[held.AccountID])
	}), err
}

func describeMember(member *ent.Member) []string {
	facts := []string{input.Or(member.JobTitle, "team member") + " (AI)"}
	if len(member.Responsibilities) > 0 {
		facts = append(facts, "responsible for "+strings.Join(member.Responsibilities, ", "))
	}
	if len(member.Skills) > 0 {
		facts = append(facts, "skilled in "+strings.Join(member.Skills, ", "))
	}
	if member.Standing != entmember.StandingActive {
		facts = append(facts, "not working at the moment")
	}
	return facts
}
