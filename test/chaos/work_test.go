package chaos_test

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/binary"
	"tenure/test/client"
)

// hire hires members called "NAME 1" and so on, and returns their accounts by name.
func (r *rig) hire(name string, count int) map[string]string {
	r.t.Helper()
	accounts := map[string]string{}
	for i := range count {
		numbered := fmt.Sprint(name, " ", i+1)
		id, err := r.co.Hire(r.t.Context(), numbered)
		require.NoError(r.t, err)
		accounts[numbered] = id
	}
	return accounts
}

// assign gives each member one task, whose title is the member's name with a suffix.
func (r *rig) assign(members map[string]string, suffix string) {
	r.t.Helper()
	for name, id := range members {
		_, err := r.co.Assign(r.t.Context(), id, name+suffix)
		require.NoError(r.t, err)
	}
}

// holdMidTask gives new members a task each, and returns when all are in the middle of a model call.
func (r *rig) holdMidTask(count int) (members map[string]string) {
	r.t.Helper()
	r.model.hold()
	members = r.hire("Lisa", count)
	r.assign(members, "")
	r.model.awaitHeld(count)
	return members
}

func (r *rig) tasks(fields string) (all []gjson.Result) {
	r.t.Helper()
	query := `query($b: ID!, $after: String) { tasks(brandId: $b, first: 40, after: $after) { pageInfo { hasNextPage endCursor } nodes { ` + fields + ` } } }`
	for page := (client.Vars{"b": r.co.BrandID}); ; {
		found, err := r.co.Call(r.t.Context(), query, page)
		require.NoError(r.t, err)
		if all = append(all, found.Get("nodes").Array()...); !found.Get("pageInfo.hasNextPage").Bool() {
			return all
		}
		page["after"] = found.Get("pageInfo.endCursor").String()
	}
}

// requireEachDoneOnce waits for the work, and finds every task with all of its steps and comments, once.
func (r *rig) requireEachDoneOnce(count int) {
	r.t.Helper()
	await(r.t, "every report", func() bool {
		done, err := r.co.Done(r.t.Context())
		return err == nil && done >= count
	})
	tools := slices.Concat([]string{"take_on"}, slices.Repeat([]string{"calculate"}, binary.Steps-2), []string{"report"})
	tasks := r.tasks(`title status comments(first: 5) { nodes { kind } } card { steps(first: 15) { nodes { tool } } }`)
	require.Len(r.t, tasks, count)
	for _, task := range tasks {
		title := task.Get("title").String()
		require.Equal(r.t, "IN_REVIEW", task.Get("status").String(), title)
		require.Equal(r.t, []string{"PLAN", "REPORT"}, texts(task.Get("comments.nodes.#.kind")), title)
		require.Equal(r.t, tools, texts(task.Get("card.steps.nodes.#.tool")), title)
	}
}

func texts(list gjson.Result) (all []string) {
	for _, item := range list.Array() {
		all = append(all, item.String())
	}
	return all
}
