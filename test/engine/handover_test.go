package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func handOver(accountID string) Answer {
	return Call("hand_over", Vars{"colleagueId": accountID, "reason": "It is about invoices."})
}

func TestAColleagueTakesOverAndReportsToWhoeverAsked(t *testing.T) {
	t.Parallel()
	co := New(t)
	paul := co.Invite("Paul Planner", "project_manager")
	tom := co.Hire("Tom", Plays(TakeOn, Done))
	lisa := co.Hire("Lisa", Plays(handOver(tom.AccountID)))

	task := co.CreateTask(paul, "Check an invoice", Vars{"assigneeId": lisa.AccountID})
	co.Settle()

	require.Equal(t, "Tom", assignee(task))
	require.Contains(t, tom.LastPrompt(), "It is about invoices.")
	require.Equal(t, []string{"HAND_OVER", "PLAN", "REPORT"}, task.CommentKinds())
	require.Equal(t, "HANDED_OVER", history(co, lisa).Get("0.state").String())
	require.Equal(t, []string{"REVIEW"}, co.Decisions(paul))
}

func TestAPersonIsToldOfATaskThatIsHandedToThem(t *testing.T) {
	t.Parallel()
	co := New(t)
	paul := co.Invite("Paul Planner", "project_manager")

	task := finish(co, co.Hire("Lisa", Plays(TakeOn, handOver(paul.ID))), "Sign the contract")

	require.Equal(t, "Paul Planner", assignee(task))
	require.Equal(t, "OPEN", task.Status())
	require.Equal(t, 1, told(co, paul, "ASSIGNED"))
}

func TestPingPongEndsWithTheSupervisor(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa, tom := co.Hire("Lisa", nil), co.Hire("Tom", nil)
	lisa.Becomes(Plays(handOver(tom.AccountID), handOver(tom.AccountID)))
	tom.Becomes(Plays(handOver(lisa.AccountID), handOver(lisa.AccountID)))

	task := finish(co, lisa, "Nobody's job")

	require.Equal(t, "Olivia Owner", assignee(task))
	requireCard(t, task, "HANDED_OVER", "PING_PONG")
	require.Equal(t, 1, told(co, co.Owner, "PING_PONG"))
}

func TestATaskIsNotHandedToSomeoneWhoCannotHaveIt(t *testing.T) {
	t.Parallel()
	co := New(t)
	foreign := co.OtherBrand("Globex", "Gina Globex").Hire("Foreign", nil)
	draft, outsider := co.Hire("Draft", nil, Vars{"draft": true}), co.Hire("Outsider", nil)
	lisa := co.Hire("Lisa", nil)
	lisa.Becomes(Plays(handOver(foreign.AccountID), handOver(lisa.AccountID), handOver(draft.AccountID), handOver(outsider.AccountID), Done))

	task := finish(co, lisa, "Between us", Vars{"private": true, "watcherIds": []string{draft.AccountID}})

	for i, why := range []string{"not a colleague's id", "already have this task", "not working", "private"} {
		require.Contains(t, results(task)[i], why)
	}
	require.Equal(t, "Lisa", assignee(task))
	require.Equal(t, []string{"REPORT"}, task.CommentKinds())
}
