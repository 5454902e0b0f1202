package engine_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

// From the start of a test to midnight in Berlin. The clocks go forward before the month ends.
const (
	untilTomorrow  = 14 * time.Hour
	untilNextMonth = untilTomorrow + 21*24*time.Hour - time.Hour
)

// pricedByOutput has a model whose prompts are free and whose replies cost 1.00 for 1000 tokens. The
// usual call reserves 8.192, and the smallest 0.512.
func pricedByOutput(t *testing.T, configure ...func(*app.Config)) *Company {
	t.Helper()
	co := WithoutModel(t, configure...)
	co.ModelID = co.SaveModel(Vars{"inputPrice": "0", "outputPrice": "1000"})
	co.UpdateSettings(Vars{"chainBrake": "1000"}) // These stories are about budgets, which the brake would come before.
	return co
}

func costing(units int, answer Answer) Answer {
	return billed(answer, llm.Usage{Input: 1000, Output: 1000 * units})
}

func TestTheReplyShrinksToWhatIsLeftUntilTheBudgetIsUsedUp(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	lisa := co.Hire("Lisa", Plays(costing(7, TakeOn), costing(3, calculate("1 + 1")), costing(1, Done)), Vars{"monthlyBudget": "10.5"})

	task := finish(co, lisa, "Add up")

	require.Equal(t, 8192, lisa.Prompts()[0].MaxOutputTokens)
	require.Equal(t, 3500, lisa.Prompts()[1].MaxOutputTokens)
	requireCard(t, task, "QUEUED", "MONTHLY_BUDGET")
	require.Equal(t, "BUDGET_USED_UP", lisa.Status())
	require.Equal(t, "0.50", ownBudget(lisa, "left"))

	lisa.Pause()
	require.Equal(t, "PAUSED", lisa.Status())
	lisa.Update(Vars{"monthlyBudget": "20"})
	lisa.Resume()
	co.Settle()

	requireCard(t, task, "DONE", "")
}

func TestTheSupervisorIsToldOnceAtEightyPercentAndOnceAtTheEndOfEachMonthsBudget(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	paul := co.Invite("Paul Planner", "project_manager")
	lisa := co.Hire("Lisa", Plays(costing(7, Done), costing(1, Done), costing(1, Done), costing(1, Done), costing(8, Done)),
		Vars{"monthlyBudget": "10", "supervisorId": paul.ID})

	finish(co, lisa, "To 70%")
	require.Empty(t, co.Notifications(paul))
	finish(co, lisa, "To 80%")
	require.Equal(t, []string{"MEMBER_BUDGET_LOW"}, co.Notifications(paul))
	finish(co, lisa, "To 90%")
	finish(co, lisa, "To 100%")
	waiting := finish(co, lisa, "Too much")
	co.Pass(untilNextMonth - 2*time.Minute)

	requireCard(t, waiting, "QUEUED", "MONTHLY_BUDGET")
	require.Equal(t, []string{"MEMBER_BUDGET_USED_UP", "MEMBER_BUDGET_LOW"}, co.Notifications(paul))

	co.Pass(2 * time.Minute)

	requireCard(t, waiting, "DONE", "")
	require.Equal(t, "8.00", ownBudget(lisa, "spent"))
	require.Equal(t, 2, told(co, paul, "MEMBER_BUDGET_LOW"))
}

func TestADailyBudgetRenewsAtTheBrandsMidnight(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	lisa := co.Hire("Lisa", Plays(costing(2, TakeOn), costing(1, Done)), Vars{"dailyBudget": "2"})
	task := finish(co, lisa, "Add up")

	co.Pass(untilTomorrow - 2*time.Minute)
	requireCard(t, task, "QUEUED", "DAILY_BUDGET")

	co.Pass(2 * time.Minute)
	requireCard(t, task, "DONE", "")
	require.JSONEq(t, `{"costToday": "1.00", "costThisMonth": "3.00"}`, lisa.Get("costToday costThisMonth").Raw)
}

func TestACallThatSpansTheEndOfTheMonthIsBookedWhereItWasReserved(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	lisa, gate := hireHeld(co, "Lisa", 1, Plays(costing(5, TakeOn), costing(1, Done)))
	co.Pass(untilNextMonth - 2*time.Second)
	task := co.Assign(lisa, "Add up")

	gate.Reached()
	co.Jump(3 * time.Second)
	gate.Open()
	co.Settle()

	require.Equal(t, "6.00", task.Card().Cost)
	require.JSONEq(t, `{"spent": "1.00", "reserved": "0.00"}`, lisa.Get("budget { spent reserved }").Get("budget").Raw)
}

func TestABudgetOfZeroAllowsNoCallEvenToAFreeModel(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.SaveModel(Vars{"inputPrice": "0", "outputPrice": "0"})

	requireCard(t, finish(co, co.Hire("Lisa", nil, Vars{"monthlyBudget": "0"}), "Add up"), "QUEUED", "MONTHLY_BUDGET")
	requireCard(t, finish(co, co.Hire("Tom", nil, Vars{"dailyBudget": "0"}), "Add up"), "QUEUED", "DAILY_BUDGET")
	requireCard(t, finish(co, co.Hire("Ida", Plays(Done), Vars{"monthlyBudget": "0.01"}), "Add up"), "DONE", "")
}

func TestATaskThatIsTooDearDoesNotBlockTheMemberOnceItIsGone(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Done), Vars{"dailyBudget": "0.025"})
	long := Vars{"description": string(ledger(1000))}

	dear := finish(co, lisa, "Too dear", long)
	requireCard(t, dear, "QUEUED", "DAILY_BUDGET")
	dear.SetStatus("CANCELLED", "")
	requireCard(t, finish(co, lisa, "Small"), "DONE", "")

	dear = finish(co, lisa, "Too dear again", long)
	require.Equal(t, "BUDGET_USED_UP", lisa.Status())
	dear.SetStatus("CANCELLED", "")
	co.Pass(untilTomorrow)
	require.Equal(t, "ACTIVE", lisa.Status())
}

func TestParallelTasksWaitForMoneyThatIsOnlySetAside(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	lisa, gate := hireHeld(co, "Lisa", 1, Always(costing(1, Done)), Vars{"monthlyBudget": "8.5", "parallelTasks": 2})
	co.Assign(lisa, "First")
	gate.Reached()

	second := co.Assign(lisa, "Second")
	co.Await("the second task to wait", func() bool { return second.Card().ReasonCode == "BUDGET_RESERVED" })
	require.Equal(t, "ACTIVE", lisa.Status())
	gate.Open()
	co.Pass(2 * time.Second)

	requireCard(t, second, "DONE", "")
	require.Zero(t, told(co, co.Owner, "MEMBER_BUDGET_USED_UP"))
}

func TestTheRunOutDateFollowsThePaceOfTheMonth(t *testing.T) {
	t.Parallel()
	co := pricedByOutput(t)
	lisa := co.Hire("Lisa", Plays(costing(4, Done)))
	require.Empty(t, ownBudget(lisa, "runsOutOn"))

	finish(co, lisa, "Add up")
	require.Equal(t, "2027-03-14", ownBudget(lisa, "runsOutOn"))
	require.Equal(t, "2027-04-01", ownBudget(lisa, "renewsOn"))

	co.Pass(10 * 24 * time.Hour)
	require.Empty(t, ownBudget(lisa, "runsOutOn"))
}
