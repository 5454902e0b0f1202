package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestStepsShowEachCallWithItsResultAndItsReasons(t *testing.T) {
	t.Parallel()
	co := New(t)
	sum := Call("calculate", Vars{"expression": "0.1 + 0.2", "rationale": "The total is wanted."})
	sum.Text = "Two amounts."
	lisa := co.Hire("Lisa", Plays(TakeOn, Call("take_on", Vars{"plan": "Another plan."}), sum, Done))

	task := finish(co, lisa, "Add up")

	step := task.Steps().Get("2")
	require.Equal(t, "0.1 + 0.2", step.Get("arguments.expression").String())
	require.Equal(t, "0.3", step.Get("result").String())
	require.Contains(t, step.Get("reasoning").String(), "Two amounts.")
	require.Contains(t, step.Get("reasoning").String(), "The total is wanted.")
	require.Equal(t, []string{"PLAN", "REPORT"}, task.CommentKinds(), "a second plan is not posted")
}

func TestSearchAndReadTaskReachNoOtherBrandAndNoPrivateTask(t *testing.T) {
	t.Parallel()
	co := New(t)
	other := co.OtherBrand("Globex", "Gina Globex")
	lisa := co.Hire("Lisa", nil)
	open := co.CreateTask(co.Owner, "Pricing for spring", Vars{"description": "Ten percent off."})
	private := co.CreateTask(co.Owner, "Pricing of salaries", Vars{"private": true, "watcherIds": []string{lisa.AccountID}})
	foreign := other.CreateTask(other.Owner, "Pricing at Globex")
	readTask := func(task Task) Answer { return Call("read_task", Vars{"taskId": task.ID}) }
	lisa.Becomes(Plays(Together(Call("search", Vars{"query": "pricing"}), readTask(open), readTask(private), readTask(foreign)), Done))

	got := results(finish(co, lisa, "Look around"))

	require.Contains(t, got[0], open.ID)
	require.Contains(t, got[1], "Ten percent off.")
	require.Contains(t, got[2], "no task with this id")
	require.Equal(t, got[2], got[3])
	require.NotContains(t, lisa.LastPrompt(), "salaries")
	require.NotContains(t, lisa.LastPrompt(), "Globex")
}

func TestTheDirectoryListsTheBrandsServingColleagues(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.OtherBrand("Globex", "Gina Globex").Hire("Foreign", nil)
	co.Hire("Gone", nil).Archive()
	tom := co.Hire("Tom", nil, Vars{"responsibilities": []string{"Invoices"}})
	tom.Pause()
	lisa := co.Hire("Lisa", Plays(Together(Call("find_colleagues", Vars{"query": "INVOICES"}), Call("find_colleagues", nil)), Done))

	got := results(finish(co, lisa, "Who does what?"))

	require.Contains(t, got[0], tom.AccountID)
	require.Contains(t, got[0], "not working")
	require.NotContains(t, got[0], "Olivia")
	require.Contains(t, got[1], "Olivia Owner")
	for _, absent := range []string{"Gina", "Foreign", "Gone", "Lisa", co.Owner.Email} {
		require.NotContains(t, got[1], absent)
	}
}

func TestTheOwnInboxLeavesOutPrivateTasksAndThoseOfOthers(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Call("own_inbox", nil), Done, Done, Done), Vars{"draft": true})
	first := co.Assign(lisa, "Plan the week")
	co.Assign(lisa, "Order paper")
	co.Assign(lisa, "Draft a dismissal", Vars{"private": true})
	co.Assign(co.Hire("Tom", nil, Vars{"draft": true}), "Water the plants")

	lisa.Resume()
	co.Settle()

	inbox := results(first)[0]
	require.Contains(t, inbox, "Plan the week")
	require.Contains(t, inbox, "Order paper")
	require.NotContains(t, inbox, "dismissal")
	require.NotContains(t, inbox, "plants")
}
