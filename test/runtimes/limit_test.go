package runtimes_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestWorkThatARuntimeDropsIsTriedAgainAndThenFailsVisibly(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	require.Equal(t, "attempts", o.Owner.Refused("INVALID", setTries, o.hers(), Vars{"n": 0}).Field)
	task := o.Assign(o.lisa, "Count the stock")
	lapse := func() {
		o.Jump(61 * time.Second)
		o.Settle()
	}

	held := o.runtime.Next()
	for range 3 {
		o.Jump(50 * time.Second)
		require.False(t, held.Call("lease_renew", nil).Ended())
	}
	lapse()
	require.Contains(t, held.Call("report", Vars{"text": "Too late."}).Text, "The outside runtime went silent.")
	requireCard(t, task, "QUEUED", "RUNTIME_RETRY", "next attempt")

	held = o.runtime.Next()
	held.Call("take_on", Vars{"plan": "Count."})
	require.Contains(t, held.Call("lease_give_up", Vars{"reason": " \n"}).Text, "reason")
	require.True(t, held.Call("lease_give_up", Vars{"reason": "out of memory", "retry": true}).Ended())
	requireCard(t, task, "QUEUED", "RUNTIME_RETRY", "broke off (out of memory)")

	o.runtime.Next()
	lapse()
	requireCard(t, task, "FAILED", "RUNTIME_LOST", "That was its last attempt.")
	require.Equal(t, []string{"FAILURE"}, o.Decisions(o.Owner))

	// Renewals alone keep no lease for ever.
	task.Requeue()
	held = o.runtime.Next()
	renewals := 0
	for ; !held.Call("lease_renew", nil).Ended(); renewals++ {
		o.Jump(59 * time.Second)
	}
	require.Equal(t, 31, renewals)

	held = o.runtime.Next()
	require.Contains(t, held.Call("lease_return", nil).Text, "back in the queue")
	held = o.runtime.Next()
	held.Call("lease_give_up", Vars{"reason": "The [stock list](https://example.org) is missing"})
	requireCard(t, task, "FAILED", "RUNTIME_GAVE_UP", "is missing")
	require.NotContains(t, task.Comments().Get("@reverse.0.body").String(), "[stock list](")

	o.Pass(73 * time.Hour)
	requireRefused(t, held.Runtime, http.StatusUnauthorized, "has ended")
}

func TestARuntimeKeepsToTheLimitsOfAnyMember(t *testing.T) {
	t.Parallel()
	o := newOffice(t, Vars{"monthlyBudget": "10", "parallelTasks": 2})
	o.UpdateSettings(Vars{"sessionSteps": 3, "maxSessions": 2, "chainBrake": "4"})

	circling, endless, third := o.Assign(o.lisa, "Go round"), o.Assign(o.lisa, "Go on"), o.Assign(o.lisa, "Spend")
	first, second := o.runtime.Next(), o.runtime.Next()
	require.Empty(t, o.runtime.Idle())
	for i := range 3 {
		require.Equal(t, i == 2, first.Call("calculate", Vars{"expression": "1 + 1"}, fmt.Sprint(i)).Ended())
	}
	requireCard(t, circling, "FAILED", "NO_PROGRESS", "")
	for i := range 6 {
		require.Equal(t, i == 5, second.Call("calculate", Vars{"expression": fmt.Sprint("1 + ", i)}).Ended())
	}
	requireCard(t, endless, "FAILED", "SESSION_LIMIT", "")

	held := o.runtime.Next()
	require.False(t, held.Call("lease_cost", Vars{"total": 3.99}).Ended())
	require.Contains(t, held.Call("lease_cost", Vars{"total": 4}).Text, "emergency brake")
	third.Comment("Go on.")
	held = o.runtime.Next()
	stopped := held.Call("lease_cost", Vars{"total": 1_000_000})
	require.Contains(t, stopped.Text, "The monthly budget of Lisa is used up.")
	require.False(t, stopped.Standing.Get("byCall").Bool())
	require.JSONEq(t, `{"costThisMonth": "20.00", "costToday": "20.00"}`, o.lisa.Get("costThisMonth costToday").Raw, "a wild figure is cut")
	require.Equal(t, "BUDGET_USED_UP", o.lisa.Status())
	require.Contains(t, o.runtime.Idle(), "monthly budget")
	require.Contains(t, o.Notifications(o.Owner), "MEMBER_BUDGET_USED_UP")

	third.Stop()
	night := o.Assign(o.lisa, "Work at night")
	o.lisa.Update(Vars{"monthlyBudget": "100", "workingHours": Vars{"days": []string{"SUNDAY"}, "from": "02:00", "to": "03:00"}})
	require.Contains(t, o.runtime.Idle(), "outside working hours")
	requireCard(t, night, "QUEUED", "OUTSIDE_HOURS", "")
}
