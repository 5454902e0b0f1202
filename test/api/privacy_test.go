package api_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/graph"
	. "tenure/test/scenario"
)

func TestAnAdministratorLearnsNothingOfAPrivateTask(t *testing.T) {
	t.Parallel()
	co := New(t)
	sam := inviteAs(co, "Sam Sales", "TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "APPROVALS_DECIDE")
	plan := Call("take_on", Vars{"plan": marker})
	plan.Text = marker
	lisa := co.Hire("Lisa", Always(plan, Call("note", Vars{"text": marker}), Ask(marker+"? @Olivia Owner"), Report(marker)))
	file := sam.UploadFile(co.BrandID, marker+".txt", []byte(marker))
	private := Vars{"private": true, "assigneeId": lisa.AccountID, "description": marker}
	reported, waiting := co.CreateTask(sam, marker, private, Vars{"attachmentIds": []string{file}}), co.CreateTask(sam, marker, private)
	shop := startOutside(t, "Add a note").shop.URL
	co.Owner.Do(`mutation($in: OpenAPIConnectionInput!) { connectOpenAPI(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "name": "Shop", "documentUrl": shop, "baseUrl": shop}})
	note := Call("invoke_operation", Vars{"operation": "addNote", "arguments": Vars{"text": marker}, "rationale": marker})
	co.Settle()
	tom := co.Hire("Tom", Always(note), Vars{"workspace": []string{"/notes"}})
	proposed := co.CreateTask(sam, marker, private, Vars{"assigneeId": tom.AccountID})
	co.Settle()
	approval := proposed.Get("effects { approval { id } }").Get("effects.0.approval.id").String()
	reported.Comment(marker)
	co.Settle()

	// Every query that can be asked of the brand, the member, the task and its work.
	for _, task := range []Task{reported, waiting, proposed} {
		ids := map[string]string{"brand": co.BrandID, "member": lisa.ID, "task": task.ID, "open entry": task.Card().EntryID, "approval": approval}
		var samSaw string
		for _, field := range graph.Schema().Query.Fields {
			if field.Name == "__schema" || field.Name == "__type" {
				continue
			}
			query := writer{t: t, root: graph.Schema().Query, field: field}.operation(func(at slot) string { return ids[at.kind] })
			require.NotContains(t, string(post(co.Owner, query).Body), marker, query)
			samSaw += string(post(sam, query).Body)
		}
		require.Contains(t, samSaw, marker)
	}
	require.Zero(t, list(co, co.Owner, "tasks", `search: "`+marker+`"`, "totalCount").Get("totalCount").Int())
	require.Empty(t, co.Notifications(co.Owner))
	require.Empty(t, co.Decisions(co.Owner))
	require.Equal(t, http.StatusNotFound, co.Owner.Fetch("/files/"+file).Status)
	require.Equal(t, "NOT_FOUND", ending(t, co.Owner.Follow(followCard, Vars{"id": reported.ID})))
	co.Owner.Refused("NOT_FOUND", `mutation($id: ID!) { revealApproval(id: $id) { id } }`, Vars{"id": approval})
	co.Owner.Refused("NOT_FOUND", watch, Vars{"id": reported.ID, "who": co.Owner.ID, "on": true})
	co.Owner.Refused("NOT_FOUND", comment, Vars{"id": reported.ID, "body": "Hello"})
	co.Owner.Refused("NOT_FOUND", `mutation($id: ID!) { removeAttachment(id: $id) { id } }`, Vars{"id": file})

	work := list(co, co.Owner, "work", `memberId: "`+lisa.ID+`"`, "nodes { task { id } requester { name } report steps { totalCount } reason { text } }")
	require.NotContains(t, work.Raw, "Sam")
	require.JSONEq(t, `{"task": null, "requester": null, "report": null, "steps": null, "reason": null}`, work.Get("nodes.1").Raw)
	stopped := co.Owner.Do(`mutation($id: ID!) { stopWork(entryId: $id) { state task { id } } }`, Vars{"id": waiting.Card().EntryID})
	require.JSONEq(t, `{"state": "STOPPED", "task": null}`, stopped.Raw)
}

func TestAWatcherSeesAPrivateTaskOnlyWhileWatching(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim := co.Invite("Kim Lee", "hr")
	file := co.Owner.UploadFile(co.BrandID, "salaries.csv", []byte("a,b\n1,2\n"))
	task := co.CreateTask(co.Owner, "Salaries", Vars{"private": true, "attachmentIds": []string{file}})
	require.Contains(t, co.Owner.Refused("INVALID", comment, Vars{"id": task.ID, "body": "@Kim look"}).Message, "watcher")

	co.Owner.Do(watch, Vars{"id": task.ID, "who": kim.ID, "on": true})
	task.Comment("@Kim look")
	require.Equal(t, []string{"Salaries"}, titles(co, kim, ""))
	require.Equal(t, http.StatusOK, kim.Fetch("/files/"+file).Status)
	kim.Refused("FORBIDDEN", updateTask, Vars{"id": task.ID, "in": Vars{"private": false}})

	co.Owner.Do(watch, Vars{"id": task.ID, "who": kim.ID, "on": false})
	require.Empty(t, titles(co, kim, ""))
	require.Equal(t, http.StatusNotFound, kim.Fetch("/files/"+file).Status)
	require.JSONEq(t, `[{"text": "Olivia Owner mentioned you.", "task": null}]`, list(co, kim, "notifications", "", "nodes { text task { title } }").Get("nodes").Raw)
}

func TestStepsAreOnlyForThoseWhoMaySeeTheTeam(t *testing.T) {
	t.Parallel()
	co := New(t)
	kim := co.Invite("Kim Lee", "hr")
	sum := Call("calculate", Vars{"expression": "6*7"})
	sum.Text = "Multiply first."
	task := co.Assign(co.Hire("Lisa", Plays(sum, Done)), "Work it out")
	co.Settle()

	step := task.Steps().Get("0")
	require.Equal(t, []string{"calculate", "6*7", "Multiply first."}, Strings(step.Get("[tool,arguments.expression,reasoning]")))
	require.Contains(t, step.Get("result").String(), "42")
	require.JSONEq(t, `{"report": "All done.", "lastStep": null, "steps": null}`,
		task.As(kim).Get("card { report lastStep { tool } steps { totalCount } }").Get("card").Raw)
}
