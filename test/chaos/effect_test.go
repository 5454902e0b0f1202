package chaos_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/client"
	"tenure/test/mailserver"
)

// One kill catches an effect at each moment, both on its own and after an approval. A second kill comes
// between an approval and its sending.
func TestAKillBeforeDuringOrAfterSendingNeverSendsTwice(t *testing.T) {
	t.Parallel()
	r, outside := withSharedStores(t), startOutside(t)
	r.modelURL = outside.model.URL
	server := r.serve()
	outside.connect(r)
	free, asking := r.hireForEffects("Free", "ON_ITS_OWN"), r.hireForEffects("Asking", "WITH_APPROVAL")

	want := map[string]string{}
	for _, moment := range []struct{ name, state string }{
		{"mail after", "DONE"}, {"call after", "DONE"}, {"call during", "UNKNOWN"},
		{"mail " + string(mailserver.AfterKeep), "UNKNOWN"}, {"mail " + string(mailserver.BeforeKeep), "UNKNOWN"}, {"mail " + string(mailserver.AtConnect), "UNKNOWN"},
	} {
		outside.holdMailAt(mailserver.Stage(strings.TrimPrefix(moment.name, "mail ")))
		r.assignEffect(free, moment.name+", free")
		outside.awaitHeld()
		r.do(approveEffect, r.awaitApproval(asking, moment.name+", approved"))
		outside.awaitHeld()
		want[moment.name+", free"], want[moment.name+", approved"] = moment.state, moment.state
	}
	unsent := []client.Vars{r.awaitApproval(asking, "mail before"), r.awaitApproval(asking, "call before")}
	want["mail before"], want["call before"] = "DONE", "DONE"

	server.Kill()
	outside.release()
	server = r.serve("--no-worker")
	for _, id := range unsent {
		r.do(approveEffect, id)
	}
	server.Kill()
	r.serve()

	var tasks []gjson.Result
	await(t, "every task to end, or to ask what happened", func() bool {
		tasks = r.tasks("title status card { reasonCode } effects { id state }")
		return !slices.ContainsFunc(tasks, func(task gjson.Result) bool {
			return task.Get("status").String() != "IN_REVIEW" && task.Get("card.reasonCode").String() != "OUTCOME_UNKNOWN"
		})
	})
	require.Len(t, tasks, len(want))
	for _, task := range tasks {
		title := task.Get("title").String()
		require.Equal(t, []string{want[title]}, texts(task.Get("effects.#.state")), title)
		if want[title] == "UNKNOWN" {
			r.do(`mutation($id: ID!, $h: Boolean!) { settleOutcome(effectId: $id, happened: $h) { id } }`,
				client.Vars{"id": task.Get("effects.0.id").String(), "h": slices.Contains(outside.arrivals(), title)})
		}
		if strings.Contains(title, string(mailserver.BeforeKeep)) || strings.Contains(title, string(mailserver.AtConnect)) {
			delete(want, title)
		}
	}
	await(t, "every report", func() bool {
		done, err := r.co.Done(t.Context())
		return err == nil && done == len(tasks)
	})
	require.ElementsMatch(t, slices.Collect(maps.Keys(want)), outside.arrivals())
}

const approveEffect = `mutation($id: ID!) { approve(id: $id) { id } }`

func (r *rig) do(operation string, variables client.Vars) gjson.Result {
	r.t.Helper()
	answer, err := r.co.Call(r.t.Context(), operation, variables)
	require.NoError(r.t, err)
	return answer
}

func (r *rig) hireForEffects(name, permission string) (accountID string) {
	r.t.Helper()
	accountID, err := r.co.Hire(r.t.Context(), name)
	require.NoError(r.t, err)
	members := r.do(`query($b: ID!) { members(brandId: $b) { nodes { id account { id } } } }`, client.Vars{"b": r.co.BrandID})
	r.do(`mutation($id: ID!, $p: Permission!) {
		updateMember(id: $id, input: {workspace: ["shop:/"], parallelTasks: 10}) { id }
		setPermissions(memberId: $id, rules: [{effect: EXTERNAL, permission: $p}, {effect: SHIPPING, permission: $p}]) { id } }`,
		client.Vars{"id": members.Get(`nodes.#(account.id=="` + accountID + `").id`).String(), "p": permission})
	return accountID
}

func (r *rig) assignEffect(accountID, title string) (taskID string) {
	r.t.Helper()
	return r.do(`mutation($in: CreateTaskInput!) { createTask(input: $in) { id } }`, client.Vars{"in": client.Vars{
		"brandId": r.co.BrandID, "title": title, "assigneeId": accountID, "customer": client.Vars{"name": "Kim", "addresses": []string{customer}},
	}}).Get("id").String()
}

func (r *rig) awaitApproval(accountID, title string) client.Vars {
	r.t.Helper()
	task, id := client.Vars{"id": r.assignEffect(accountID, title)}, ""
	await(r.t, "the approval", func() bool {
		id = r.do(`query($id: ID!) { task(id: $id) { effects { id } } }`, task).Get("effects.0.id").String()
		return id != ""
	})
	return client.Vars{"id": id}
}
