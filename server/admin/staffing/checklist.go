package staffing

import (
	entmember "tenure/ent/member"
	"tenure/server/agent/planner"
	"tenure/server/base/input"
	"tenure/server/guard/model"
)

// Need is something without which a new member is of no use, as the API spells it.
type Need string

// The needs.
const (
	NeedsModel            Need = "MODEL"
	NeedsResponsibilities Need = "RESPONSIBILITIES"
	NeedsBudget           Need = "BUDGET"
	NeedsSwitchingOn      Need = "SWITCHED_ON"
	NeedsFirstTask        Need = "FIRST_TASK"
)

// ChecklistItem says whether a member has one thing that it needs.
type ChecklistItem struct {
	Need Need
	Done bool
}

// Checklist lists what a new member needs, in the order in which to see to it.
func Checklist(situation *planner.Situation, queue planner.Queue) []*ChecklistItem {
	member, settings := situation.Member, situation.Settings
	return []*ChecklistItem{
		{NeedsModel, (situation.Model(model.Work) != nil || situation.RunsOutside()) && settings.AIEnabled && settings.TeamEnabled},
		{NeedsResponsibilities, len(member.Responsibilities) > 0 || member.JobDescription != nil},
		{NeedsBudget, min(member.MonthlyBudget, input.Or(member.DailyBudget, member.MonthlyBudget)) > 0},
		{NeedsSwitchingOn, member.Standing != entmember.StandingDraft},
		{NeedsFirstTask, queue.HadWork},
	}
}
