package routines_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func on(kind string, filter ...Vars) Vars {
	return Vars{"onEvent": Merge(Vars{"kind": kind}, Merge(filter...))}
}

func TestAnEventThatPassesTheFilterGivesATaskInItsChain(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Always(Done))
	rival := co.OtherBrand("Rival", "Rita Rival")
	created := add(co, co.Owner, lisa, on("TASK_CREATED", Vars{"titleContains": "REFUND", "priorities": []string{"HIGH"}, "assigneeId": co.Owner.ID}))
	cancelled := add(co, co.Owner, lisa, on("STATUS_CHANGED", Vars{"statuses": []string{"CANCELLED"}, "taskTypes": []string{"RESEARCH"}}))

	fitting := Vars{"priority": "HIGH", "assigneeId": co.Owner.ID, "type": "RESEARCH"}
	other := co.CreateTask(co.Owner, "An invoice", fitting, Vars{"type": "GENERAL"})
	co.CreateTask(co.Owner, "A refund", fitting, Vars{"priority": "LOW"}).SetStatus("DONE", "")
	co.CreateTask(co.Owner, "A refund", fitting, Vars{"assigneeId": nil})
	co.CreateTask(co.Owner, "A refund", fitting, Vars{"parentId": other.ID})
	co.CreateTask(co.Owner, "A refund", fitting, Vars{"private": true}).SetStatus("CANCELLED", "")
	rival.CreateTask(rival.Owner, "A refund", Vars{"type": "RESEARCH"}).SetStatus("CANCELLED", "")
	other.SetStatus("CANCELLED", "")
	co.Settle()
	require.Empty(t, created.history())
	require.Empty(t, cancelled.history())

	refund := co.CreateTask(co.Owner, "A refund for zq-marker", fitting)
	co.Settle()
	require.Equal(t, []string{"EVENT GIVEN"}, created.history())
	require.Equal(t, []string{refund.ID, created.task().ID}, Strings(refund.Get(`chain { tasks { id } }`).Get("chain.tasks.#.id")))
	given := created.task().Get(`title description status`)
	require.Equal(t, "IN_REVIEW", given.Get("status").String())
	require.Contains(t, given.Get("description").String(), "/tasks/"+refund.ID)
	require.NotContains(t, given.Raw, "zq-marker")

	refund.SetStatus("CANCELLED", "")
	co.Settle()
	require.Equal(t, []string{"EVENT GIVEN"}, cancelled.history())
}

func TestRoutinesThatFireOnEachOtherComeToAnEnd(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Always(Done))
	var all []routine
	for _, kind := range []string{"TASK_CREATED", "RESULT_REPORTED", "STATUS_CHANGED"} {
		all = append(all, add(co, co.Owner, lisa, on(kind, Vars{"subtasks": true})))
	}
	co.CreateTask(co.Owner, "The spark")
	co.Settle()
	require.Equal(t, 4, taskCount(co), "one for each routine")

	co.UpdateSettings(Vars{"maxDepth": 1})
	co.CreateTask(co.Owner, "Another spark")
	co.Settle()
	require.Equal(t, 6, taskCount(co))
	require.Contains(t, all[1].reason(), "too deep")
	for _, each := range all {
		require.JSONEq(t, `{"enabled": true, "failures": 0}`, each.get(`enabled failures`).Raw)
	}
}
