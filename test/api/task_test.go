package api_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
	. "tenure/test/scenario"
)

func TestATaskKeepsWhatIsLeftOutAndDropsWhatIsNull(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim := co.Invite("Kim Lee", "hr")
	const fields = "title description status type priority dueDate assignee { name } card { state }"
	task := co.CreateTask(co.Owner, "Offer", Vars{"description": "For Max", "type": "WRITING", "dueDate": "2027-03-31", "assigneeId": kim.ID})

	task.Update(Vars{"priority": "HIGH"})
	require.JSONEq(t, `{"title": "Offer", "description": "For Max", "status": "OPEN", "type": "WRITING", "priority": "HIGH",
		"dueDate": "2027-03-31", "assignee": {"name": "Kim Lee"}, "card": null}`, task.Get(fields).Raw)

	task.Update(Vars{"title": nil, "description": nil, "dueDate": nil, "assigneeId": nil})
	require.JSONEq(t, `{"title": "Offer", "description": null, "status": "OPEN", "type": "WRITING", "priority": "HIGH",
		"dueDate": null, "assignee": null, "card": null}`, task.Get(fields).Raw)
}

func TestSearchAndFiltersNarrowTheList(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	co.CreateTask(co.Owner, "Überweisung", Vars{"description": "To the cafe\u0301", "priority": "URGENT"}).Comment("Paid in March")
	co.CreateTask(co.Owner, "50% off", Vars{"type": "WRITING", "assigneeId": co.Owner.ID})
	co.CreateTask(co.Owner, "March figures").SetStatus("DONE", "")

	for arguments, want := range map[string][]string{
		``:                                  {"March figures", "50% off", "Überweisung"},
		`search: "  "`:                      {"March figures", "50% off", "Überweisung"},
		`search: "march"`:                   {"March figures", "Überweisung"},
		`search: " überw  CAFÉ paid"`:       {"Überweisung"},
		`search: "%"`:                       {"50% off"},
		`search: "_"`:                       {},
		`search: "\\ ' OR 1=1 --"`:          {},
		`search: "march", openOnly: true`:   {"Überweisung"},
		`status: DONE`:                      {"March figures"},
		`type: WRITING`:                     {"50% off"},
		`priority: URGENT`:                  {"Überweisung"},
		`assigneeId: "` + co.Owner.ID + `"`: {"50% off"},
	} {
		require.Equal(t, want, titles(co, co.Owner, arguments), arguments)
	}
}

func TestPagesMissAndRepeatNothingWhileTasksArrive(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	for i := range 5 {
		co.CreateTask(co.Owner, fmt.Sprint(i))
	}

	var seen []string
	for cursor, more := "", true; more; {
		page := list(co, co.Owner, "tasks", fmt.Sprintf("first: 2, after: %q", cursor), "nodes { title } pageInfo { hasNextPage endCursor }")
		seen = append(seen, Strings(page.Get("nodes.#.title"))...)
		cursor, more = page.Get("pageInfo.endCursor").String(), page.Get("pageInfo.hasNextPage").Bool()
		co.CreateTask(co.Owner, "New")
	}

	require.Equal(t, []string{"4", "3", "2", "1", "0"}, seen)
	require.JSONEq(t, `{"nodes": [], "totalCount": 8}`, list(co, co.Owner, "tasks", "first: 0", "nodes { id } totalCount").Raw)
	for arguments, field := range map[string]string{"first: 101": "first", "first: -1": "first", `after: "page 2"`: "after"} {
		require.Equal(t, field, co.Owner.Refused("INVALID", `query($brand: ID!) { tasks(brandId: $brand, `+arguments+`) { totalCount } }`, Vars{"brand": co.BrandID}).Field)
	}
}

func TestPeopleArePagedByNameAndOnlyWithTheBrandsOwnCursors(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	anna := co.Invite("anna Berg", "hr")
	co.Invite("Zoe Young", "hr")
	gina := co.OtherBrand("Globex", "Gina Globex").Owner
	after := `query($brand: ID!, $after: String) { people(brandId: $brand, after: $after) { nodes { email } } }`

	require.Equal(t, []string{"olivia@example.org", "zoe@example.org"}, Strings(co.Owner.Do(after, Vars{"brand": co.BrandID, "after": anna.ID}).Get("nodes.#.email")))
	require.Equal(t, "after", co.Owner.Refused("INVALID", after, Vars{"brand": co.BrandID, "after": gina.ID}).Field)
}

func TestRetriesWithOneKeyMakeOneTaskEvenAtOnce(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Done))
	order := newTask(co, Vars{
		"idempotencyKey": "order-17", "assigneeId": lisa.AccountID, "attachmentIds": []string{co.Owner.UploadFile(co.BrandID, "a.txt", []byte("a"))},
	})

	answers := race(12, func(int) client.Response { return post(co.Owner, createTask, order) })
	co.Settle()

	require.Equal(t, 12, successes(answers))
	for _, answer := range answers {
		require.Equal(t, answers[0].Body, answer.Body)
	}
	require.Len(t, lisa.Prompts(), 1)
	co.CreateTask(co.Invite("Kim Lee", "hr"), "Kim's own", Vars{"idempotencyKey": "order-17"})
	require.Equal(t, []string{"Kim's own", "A task"}, titles(co, co.Owner, ""))
}

func TestARefusedTaskLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	reader := inviteAs(co, "Rita Reader", "TASKS_VIEW")
	sound := Vars{"idempotencyKey": "k", "attachmentIds": []string{co.Owner.UploadFile(co.BrandID, "a.txt", []byte("a"))}}

	for field, value := range map[string]any{
		"title": strings.Repeat("t", 301), "description": strings.Repeat("d", 50_001), "dueDate": "2027-02-30",
		"assigneeId": reader.ID, "watcherIds": []string{unknownID},
	} {
		require.Equal(t, field, co.Owner.Refused("INVALID", createTask, newTask(co, Merge(sound, Vars{field: value}))).Field)
	}

	require.Empty(t, titles(co, co.Owner, ""))
	co.Owner.Do(createTask, newTask(co, sound))
}

func TestEveryWayOfAddressingAMemberNeedsTheRightToGiveItTasks(t *testing.T) {
	t.Parallel()
	co := New(t)
	kim, lisa := co.Invite("Kim Lee", "hr"), co.Hire("Lisa", Plays(Ask("Which one?"), Done))
	own, given := co.CreateTask(kim, "Kim's"), co.Assign(lisa, "Olivia's")
	co.Settle()

	kim.Refused("FORBIDDEN", createTask, newTask(co, Vars{"assigneeId": lisa.AccountID}))
	kim.Refused("FORBIDDEN", updateTask, Vars{"id": own.ID, "in": Vars{"assigneeId": lisa.AccountID}})
	kim.Refused("FORBIDDEN", watch, Vars{"id": own.ID, "who": lisa.AccountID, "on": true})
	kim.Refused("FORBIDDEN", comment, Vars{"id": own.ID, "body": "@Lisa do this"})
	kim.Refused("FORBIDDEN", updateTask, Vars{"id": given.ID, "in": Vars{"description": "Do mine instead"}})
	given.As(kim).Comment("Mine, please.")
	co.Settle()
	require.Equal(t, "WAITING_FOR_REPLY", given.Card().State)

	given.Comment("The March one.")
	co.Settle()
	kim.Refused("FORBIDDEN", `mutation($id: ID!) { setTaskStatus(id: $id, status: OPEN, comment: "Now mine") { id } }`, Vars{"id": given.ID})
	require.Empty(t, own.CommentKinds())
}

func TestAllWorkListsEntriesByStateWithStopAndRequeue(t *testing.T) {
	t.Parallel()
	co := New(t)
	sam, lisa := co.Invite("Sam Sales", "sales"), co.Hire("Lisa", nil)
	lisa.Pause()
	task := co.CreateTask(sam, "Stopped", Vars{"assigneeId": lisa.AccountID})
	co.Assign(lisa, "Queued")
	stopped := func() string {
		return list(co, sam, "work", "states: [STOPPED]", "nodes { task { title } canStop canRequeue }").Get("nodes").Raw
	}

	sam.Refused("FORBIDDEN", `mutation($id: ID!) { stopWork(entryId: $id) { id } }`, Vars{"id": task.Card().EntryID})
	task.As(co.Owner).Stop()

	require.JSONEq(t, `[{"state": "QUEUED", "count": 1}, {"state": "STOPPED", "count": 1}]`, list(co, sam, "workCounts", "", "state count").Raw)
	require.JSONEq(t, `[{"task": {"title": "Stopped"}, "canStop": false, "canRequeue": true}]`, stopped())
	task.Requeue()
	require.JSONEq(t, `[]`, stopped())
	sam.Refused("CONFLICT", `mutation($id: ID!) { requeueWork(entryId: $id) { id } }`, Vars{"id": task.Card().EntryID})
}
