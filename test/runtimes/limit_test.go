package runtimes_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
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
	requireFewConnections(o, held)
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

// requireFewConnections has more calls than the pool has connections run up against a lock on their work.
func requireFewConnections(o *office, held Lease) {
	t := o.T
	t.Helper()
	tx, err := o.DB.SQL.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = tx.ExecContext(t.Context(), "SELECT FROM tasks FOR UPDATE")
	require.NoError(t, err)
	var calls sync.WaitGroup
	for range 25 {
		calls.Go(func() { held.Call("lease_renew", nil) })
	}
	waiting := func() (count int) {
		require.NoError(t, o.DB.SQL.QueryRowContext(t.Context(),
			"SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'").Scan(&count))
		return count
	}
	o.Await("the calls to wait", func() bool { return waiting() >= 2 })
	require.Contains(t, held.Tools(), "report")
	require.True(t, o.shown("connected").Bool())
	count := waiting()
	require.NoError(t, tx.Commit())
	calls.Wait()
	require.Equal(t, 2, count)
}

func TestARuntimeKeepsToTheLimitsOfAnyMember(t *testing.T) {
	t.Parallel()
	o := newOffice(t, Vars{"monthlyBudget": "10", "parallelTasks": 2})
	o.UpdateSettings(Vars{"sessionSteps": 3, "maxSessions": 2, "chainBrake": "4"})

	circling, endless, third := o.Assign(o.lisa, "Go round"), o.Assign(o.lisa, "Go on"), o.Assign(o.lisa, "Spend")
	first, second := o.runtime.Next(), o.runtime.Next()
	require.Empty(t, o.runtime.Idle())
	require.Contains(t, first.Call("take_on", Vars{"plan": strings.Repeat("x", 100_000)}).Text, "at most 100000 bytes")
	require.Empty(t, circling.Steps().Array())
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

	// One sender's tickets get a tenth of the budget, which here is less than the brake.
	third.Stop()
	o.UpdateSettings(Vars{"chainBrake": "50"})
	o.lisa.Update(Vars{"monthlyBudget": "100"})
	ticket := o.ticketFromKim()
	held = o.runtime.Next()
	require.False(t, held.Call("lease_cost", Vars{"total": 9.99}).Ended())
	require.True(t, held.Call("lease_cost", Vars{"total": 10}).Ended())
	require.Contains(t, ticket.Comments().Raw, "a tenth of my monthly budget")
	ticket.Comment("Go on.")
	require.False(t, o.runtime.Next().Call("lease_cost", Vars{"total": 1}).Ended())

	ticket.Stop()
	night := o.Assign(o.lisa, "Work at night")
	o.lisa.Update(Vars{"workingHours": Vars{"days": []string{"SUNDAY"}, "from": "02:00", "to": "03:00"}})
	require.Contains(t, o.runtime.Idle(), "outside working hours")
	requireCard(t, night, "QUEUED", "OUTSIDE_HOURS", "")
}
