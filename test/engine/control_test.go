package engine_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestWorkThatIsEndedInTheMiddleOfACallSaysNoMore(t *testing.T) {
	t.Parallel()
	for reason, end := range map[string]func(*Company, *Member, Task){
		"STOPPED_BY_PERSON": func(_ *Company, _ *Member, task Task) { task.Stop() },
		"TASK_CLOSED":       func(_ *Company, _ *Member, task Task) { task.SetStatus("CANCELLED", "") },
		"REASSIGNED":        func(co *Company, _ *Member, task Task) { task.Update(Vars{"assigneeId": co.Owner.ID}) },
		"MEMBER_ARCHIVED":   func(_ *Company, member *Member, _ Task) { member.Archive() },
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			co := New(t)
			lisa, gate := hireHeld(co, "Lisa", 2, Plays(TakeOn, Done))
			task := co.Assign(lisa, "Add up")

			gate.Reached()
			before := amount(t, task.Card().Cost)
			end(co, lisa, task)
			gate.Open()
			co.Pass(time.Hour)

			requireCard(t, task, "STOPPED", reason)
			require.Equal(t, []string{"PLAN"}, task.CommentKinds())
			require.Empty(t, co.Decisions(co.Owner))
			require.Greater(t, amount(t, task.Card().Cost), before, "the dropped reply is paid for")
			require.Equal(t, "0.00", ownBudget(lisa, "reserved"))
		})
	}
}

func TestAHoldTakesEffectByTheNextStepAndLosesNothing(t *testing.T) {
	t.Parallel()
	for reason, set := range map[string]func(co *Company, member *Member, on bool){
		"AI_OFF":   func(co *Company, _ *Member, on bool) { co.UpdateSettings(Vars{"aiEnabled": on}) },
		"TEAM_OFF": func(co *Company, _ *Member, on bool) { co.UpdateSettings(Vars{"teamEnabled": on}) },
		"MEMBER_PAUSED": func(_ *Company, member *Member, on bool) {
			map[bool]func(){true: member.Resume, false: member.Pause}[on]()
		},
		"MONTHLY_BUDGET": func(_ *Company, member *Member, on bool) {
			member.Update(Vars{"monthlyBudget": map[bool]string{true: "20", false: "0"}[on]})
		},
		"BRAND_BUDGET": func(co *Company, _ *Member, on bool) {
			co.UpdateBrand(Vars{"monthlyBudget": map[bool]string{true: "20", false: "0"}[on]})
		},
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			co := New(t)
			lisa, gate := hireHeld(co, "Lisa", 1, Plays(calculate("1200 + 34"), Done))
			task := co.Assign(lisa, "Add up")

			gate.Reached()
			set(co, lisa, false)
			gate.Open()
			co.Pass(time.Hour)

			requireCard(t, task, "QUEUED", reason)
			require.Len(t, lisa.Prompts(), 1)

			set(co, lisa, true)
			co.Settle()

			requireCard(t, task, "DONE", "")
			require.Equal(t, "1234", lisa.Prompts()[1].LastResult().Text)
		})
	}
}

func TestARightThatIsLostInTheMiddleOfACallIsNotUsed(t *testing.T) {
	t.Parallel()
	co := New(t)
	role := co.AddRole("Clerk", "TASKS_VIEW", "TASKS_EDIT")
	lisa, gate := hireHeld(co, "Lisa", 1, Plays(Done), Vars{"roleId": role})
	task := co.Assign(lisa, "Add up")

	gate.Reached()
	co.Owner.Do(`mutation($in: RoleInput!) { saveRole(input: $in) { id } }`,
		Vars{"in": Vars{"id": role, "brandId": co.BrandID, "name": "Clerk", "rights": []string{"TASKS_VIEW"}}})
	gate.Open()
	co.Settle()

	requireCard(t, task, "FAILED", "NOT_PERMITTED")
	require.Equal(t, []string{"FAILURE"}, task.CommentKinds())
}

func TestStoppedWorkCanGoOnBeforeItsOldCallReturns(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa, gate := hireHeld(co, "Lisa", 1, Plays(Report("Stale."), Report("Fresh.")))
	task := co.Assign(lisa, "Add up")

	gate.Reached()
	task.Stop()
	task.Requeue()
	co.Await("the report", func() bool { return task.Card().State == "DONE" })
	gate.Open()
	co.Settle()

	require.Equal(t, "Fresh.", task.Card().Report)
	require.Equal(t, []string{"REPORT"}, task.CommentKinds())
}

func TestStoppingWithdrawsAQuestion(t *testing.T) {
	t.Parallel()
	co := New(t)
	task := finish(co, co.Hire("Lisa", Plays(Ask("Which year?"))), "Add up")

	task.Stop()
	task.Comment("2026.")
	co.Settle()

	requireCard(t, task, "STOPPED", "STOPPED_BY_PERSON")
	require.Empty(t, co.Decisions(co.Owner))
}
