package toolbox

import (
	"context"
	"fmt"
	"slices"
	"strings"

	entmember "tenure/ent/member"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/directory"
	"tenure/server/wire/llm"
)

const (
	directoryLength = 30
	maxQueryWords   = 20
)

func findColleagues(ctx context.Context, env Env, args struct {
	Query string `json:"query,omitempty" jsonschema:"A name, position, team, skill or responsibility."`
}) (llm.Result, error) {
	listings, err := directory.Of(ctx, env.Tx.Conn, env.Member.BrandID)
	listings = slices.DeleteFunc(listings, func(listed *directory.Listing) bool {
		return listed.Account.ID == env.Actor.ID || listed.Member != nil && listed.Member.Restricted
	})
	if err != nil || len(listings) == 0 {
		return tool.Say("You have no colleagues here."), err
	}
	words := strings.Fields(strings.ToLower(args.Query))
	hits := map[*directory.Listing]int{}
	for _, listed := range listings {
		text := listed.Text() + strings.ToLower(listed.Role.Name)
		for _, word := range words[:min(len(words), maxQueryWords)] {
			if strings.Contains(text, word) {
				hits[listed]++
			}
		}
	}
	slices.SortStableFunc(listings, func(a, b *directory.Listing) int { return hits[b] - hits[a] })
	heading := "Your colleagues:"
	switch {
	case len(hits) > 0:
		heading, listings = "The colleagues who match best:", listings[:len(hits)]
	case len(words) > 0:
		heading = "Nobody matches. Your colleagues:"
	}
	return tool.Say("%s\n%s", heading, prompt.Quote(strings.Join(db.Map(listings[:min(len(listings), directoryLength)], describeColleague), "\n"))), nil
}

func describeColleague(listed *directory.Listing) string {
	facts := []string{"person", input.Or(listed.JobTitle, listed.Role.Name)}
	if listed.Member != nil {
		facts = []string{input.Or(listed.JobTitle, "team member") + " (AI)"}
	}
	if len(listed.Responsibilities) > 0 {
		facts = append(facts, "responsible for "+strings.Join(listed.Responsibilities, ", "))
	}
	if len(listed.Skills) > 0 {
		facts = append(facts, "skilled in "+strings.Join(listed.Skills, ", "))
	}
	if listed.Member != nil && listed.Member.Standing != entmember.StandingActive {
		facts = append(facts, "not working at the moment")
	}
	if listed.AbsentUntil != nil {
		facts = append(facts, "absent until "+*listed.AbsentUntil)
	}
	if listed.Team != nil {
		facts = append(facts, "team "+listed.Team.Name)
	}
	return fmt.Sprintf("- %s (id %s): %s; open tasks: %d", listed.Account.Name, listed.Account.ID, strings.Join(facts, "; "), listed.Workload)
}
