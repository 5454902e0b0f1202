package mcpd

import (
	"context"
	"fmt"
	"strings"

	"tenure/ent"
	"tenure/server/agent/planner"
	"tenure/server/agent/tool"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/org/directory"
	"tenure/server/org/member"
)

// A refusal names at most so many members to choose from.
const maxChoices = 30

type listMembersInput struct {
	Brand string `json:"brand,omitempty" jsonschema:"A brand's name or id. Without it, all of your brands."`
}

type memberList struct {
	Members []memberView `json:"members"`
	Notice  string       `json:"notice"`
}

type memberView struct {
	ID               string   `json:"id"`
	Name             string   `json:"name"`
	Brand            string   `json:"brand"`
	JobTitle         string   `json:"jobTitle,omitempty"`
	Responsibilities []string `json:"responsibilities,omitempty"`
	Skills           []string `json:"skills,omitempty"`
	Status           string   `json:"status" jsonschema:"ACTIVE, DRAFT, PAUSED or BUDGET_USED_UP."`
	Hold             string   `json:"hold,omitempty" jsonschema:"Why it cannot work now. Tasks wait until it can."`
	OpenTasks        int      `json:"openTasks"`
	TakesYourTasks   bool     `json:"takesYourTasks"`
}

// colleague is a member in its brand.
type colleague struct {
	*directory.Listing
	brand *ent.Brand
}

func (v visit) listMembers(ctx context.Context, in listMembersInput) (none memberList, err error) {
	conn := v.DB.Read()
	team, err := v.team(ctx, conn, in.Brand, actor.TeamView)
	if err != nil {
		return none, err
	}
	situations, err := planner.Situations(ctx, conn, db.Map(team, func(one colleague) string { return one.Member.ID })...)
	if err != nil {
		return none, err
	}
	list := memberList{Members: []memberView{}, Notice: dataNotice}
	for _, one := range team {
		situation := situations[one.Member.ID]
		view := memberView{
			ID: one.Member.ID, Name: one.Account.Name, Brand: one.brand.Name, JobTitle: input.Or(one.JobTitle, ""),
			Responsibilities: one.Responsibilities, Skills: one.Skills, Status: string(situation.Status()), OpenTasks: one.Workload,
			TakesYourTasks: v.who.Holds(one.brand.ID, actor.TasksEdit) && member.MayAddress(v.who, one.Member) == nil,
		}
		if hold := situation.Hold(); hold != nil {
			view.Hold = hold.Text.In(lang.English)
		}
		list.Members = append(list.Members, view)
	}
	return list, nil
}

// team reads the members of the brands in which the caller has a right.
func (v visit) team(ctx context.Context, conn db.Conn, typedBrand string, right actor.Right) (team []colleague, err error) {
	brands, err := v.brands(ctx, conn, typedBrand, func(id string) error { return v.who.Require(id, right) })
	for _, owner := range brands {
		listings, err := directory.Of(ctx, conn, owner.ID)
		if err != nil {
			return nil, err
		}
		for _, listed := range listings {
			if listed.Member != nil {
				team = append(team, colleague{listed, owner})
			}
		}
	}
	return team, err
}

// addressee finds the one member that a name stands for. It never guesses between two.
func (v visit) addressee(ctx context.Context, typedBrand, typed string) (colleague, error) {
	team, err := v.team(ctx, v.DB.Read(), typedBrand, actor.TeamAssign)
	found := named(team, typed, func(one colleague) (string, string) { return one.Member.ID, one.Account.Name })
	switch typed = input.Clip(typed, quotedNameLimit); {
	case err != nil:
		return colleague{}, err
	case len(team) == 0:
		return colleague{}, tool.Mistaken("No AI team member has been hired yet.")
	case len(found) == 0:
		return colleague{}, tool.Mistaken("No AI team member is called %q. Choose from: %s.", typed, choices(team))
	case len(found) > 1:
		return colleague{}, tool.Mistaken("%q could mean several members. Give the id of one: %s.", typed, choices(found))
	}
	return found[0], nil
}

func choices(team []colleague) string {
	names := db.Map(team[:min(len(team), maxChoices)], func(one colleague) string {
		return fmt.Sprintf("%s of %s (%s)", one.Account.Name, one.brand.Name, one.Member.ID)
	})
	if len(team) > maxChoices {
		names = append(names, "and others that list_members shows")
	}
	return strings.Join(names, ", ")
}
