package roles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func give(assignee, title string) Answer {
	return Call("give_task", Vars{"assigneeId": assignee, "title": title, "description": "All that it takes."})
}

func setStatus(task Task, status string) Answer {
	return Call("set_task_status", Vars{"taskId": task.ID, "status": status})
}

// carry has a member make these calls in a new task and report, and gives what each call answered.
func carry(co *Company, member *Member, fields Vars, calls ...Answer) (Task, []string) {
	co.T.Helper()
	member.Becomes(Always(append(calls, Checked("Finished."))...))
	task := co.Assign(member, "Plan the move", fields)
	co.Settle()
	return task, Strings(task.Steps().Get("#.result"))
}

func titled(co *Company, title string) Task {
	co.T.Helper()
	found := co.Owner.Do(`query($b: ID!, $s: String) { tasks(brandId: $b, search: $s) { nodes { id title } } }`, Vars{"b": co.BrandID, "s": title})
	ids := Strings(found.Get(`nodes.#(title=="` + title + `")#.id`))
	require.Len(co.T, ids, 1, title)
	return co.Owner.Task(ids[0])
}

func TestAGivenTaskStandsOnItsOwnButStaysInItsChain(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.UpdateSettings(Vars{"maxDepth": 1, "maxOpenSubtasks": 2})
	sam := co.Invite("Sam Seller", "sales")
	paula := co.Hire("Paula", nil, as("projects.project_manager"))
	pia := co.Hire("Pia", Plays(give("Sam Seller", "Deeper"), Call("note", Vars{"text": "Ana pays late."}), Checked("Booked.")), as("projects.project_manager"))
	co.Hire("Vera", nil, Vars{"allowedPeopleIds": []string{}})
	lisa := co.Hire("Lisa", nil)

	request := Vars{"type": "CUSTOMER_REQUEST", "description": "Ana wants to move.", "customer": Vars{"name": "Ana", "addresses": []string{"ana@example.org"}}}
	plan, results := carry(co, paula, request,
		give("Vera", "Hers"), give("Paula", "Mine"), give(" @sam seller ", "Call Ana"), give(sam.ID, "call ana"), give("", "Find boxes"),
		give("Pia", "Too many"), Call("assign_subtask", Vars{"assigneeId": sam.ID, "title": "Too many", "description": "Please."}))

	for i, want := range []string{"only for certain people", "You already have", "Do not wait", "exists already", "Do not wait", "still open", "already open"} {
		require.Contains(t, results[i], want)
	}
	require.Equal(t, "IN_REVIEW", plan.Status(), "open tasks of their own hold no report up")
	require.Contains(t, plan.Comments().Raw, "Create a task")
	plan.SetStatus("DONE", "")
	require.JSONEq(t, `{"status": "OPEN", "parent": null, "assignee": {"name": "Sam Seller"}, "customer": {"name": "Ana"}}`,
		titled(co, "Call Ana").Get("status parent { id } assignee { name } customer { name }").Raw)

	source, _ := carry(co, paula, request, give("Pia", "Book the van"))
	van := titled(co, "Book the van")
	require.Contains(t, pia.Prompts()[0].Text(), "An AI colleague wrote this task.")
	require.Contains(t, van.Steps().Get("0.result").String(), "1 levels deep")
	require.Equal(t, []string{"REVIEW", "REVIEW"}, co.Decisions(co.Owner))
	stored := co.DB.Read().Task.GetX(t.Context(), van.ID)
	require.Equal(t, source.ID, stored.ChainID, "the brake counts both as one")
	require.True(t, stored.SawOutsideContent)

	_, results = carry(co, paula, Vars{"private": true}, give(sam.ID, "Leak"), give(co.Owner.ID, "Sign the lease"))
	require.Contains(t, results[0], "takes no part")
	sam.Refused("NOT_FOUND", `mutation($id: ID!) { setTaskStatus(id: $id, status: DONE) { id } }`, Vars{"id": titled(co, "Sign the lease").ID})

	co.Owner.Do(`mutation($m: ID!) { setPermissions(memberId: $m, rules: [{effect: INTERNAL, tool: "Give_Task", permission: WITH_APPROVAL}]) { id } }`, Vars{"m": paula.ID})
	asking, results := carry(co, paula, nil, give("Paula", "Mine"), give(sam.ID, "Order desks"))
	require.Contains(t, results[0], "You already have")
	require.Len(t, asking.Get("effects { id }").Get("effects").Array(), 1, "nobody is asked about a step that would fail")
	approve(co, asking, Vars{"title": "Order six desks"})
	require.Equal(t, "OPEN", titled(co, "Order six desks").Status())

	tried, _ := carry(co, lisa, nil, give(sam.ID, "Not her tool"))
	require.True(t, tried.Steps().Get("0.failed").Bool())
}

func TestWhoeverHasLeftAPrivateTaskGetsNoTaskThatFollowsFromIt(t *testing.T) {
	t.Parallel()
	co := New(t)
	sam := co.Invite("Sam Seller", "sales")
	paula := co.Hire("Paula", Plays(give("", "Value the firm"), Checked("Made.")), as("projects.project_manager"))
	paula.Pause()
	sale := co.CreateTask(co.Owner, "The sale", Vars{"private": true, "watcherIds": []string{sam.ID, paula.AccountID}})
	sam.Task(sale.ID).Comment("@Paula plan this")
	co.Owner.Do(`mutation($t: ID!, $a: ID!) { setWatching(taskId: $t, accountId: $a, watching: false) { id } }`, Vars{"t": sale.ID, "a": sam.ID})

	paula.Resume()
	co.Settle()

	sam.Refused("NOT_FOUND", `mutation($id: ID!) { setTaskStatus(id: $id, status: DONE) { id } }`, Vars{"id": titled(co, "Value the firm").ID})
}

func TestAStatusCarriesNoEventFromChainToChain(t *testing.T) {
	t.Parallel()
	co := New(t)
	paint, sweep := co.CreateTask(co.Owner, "Paint the hall"), co.CreateTask(co.Owner, "Sweep the yard")
	paula := co.Hire("Paula", Always(setStatus(sweep, "IN_PROGRESS"), setStatus(paint, "OPEN"), Checked("Looked.")), as("projects.project_manager"))
	co.Owner.Do(`mutation($in: RoutineInput!) { saveRoutine(input: $in) { routine { id } } }`, Vars{"in": Vars{
		"brandId": co.BrandID, "name": "Look", "memberId": paula.ID, "task": Vars{"title": "Look at the plan"}, "onEvent": Vars{"kind": "STATUS_CHANGED"},
	}})

	paint.SetStatus("IN_PROGRESS", "")
	co.Settle()

	require.Contains(t, titled(co, "Look at the plan").Steps().Get("0.result").String(), "in its own chain")
	require.Equal(t, []string{"OPEN", "OPEN"}, []string{sweep.Status(), paint.Status()})
}

func TestProjectManagementTracksPeoplesTasksAndDecidesNothing(t *testing.T) {
	t.Parallel()
	co := New(t)
	paula, lisa := co.Hire("Paula", nil, as("projects.project_manager")), co.Hire("Lisa", Plays(Done, Ask("Which year?")))
	reported := co.Assign(lisa, "Reported")
	co.Settle()
	asking, secret := co.Assign(lisa, "Asking"), co.CreateTask(co.Owner, "Secret", Vars{"private": true, "watcherIds": []string{paula.AccountID}})
	closed, paint := co.CreateTask(co.Owner, "Closed"), co.CreateTask(co.Owner, "Paint the hall", Vars{"assigneeId": co.Owner.ID})
	whole := co.CreateTask(co.Owner, "Whole")
	co.Settle()
	lisa.Pause()
	co.Assign(lisa, "Part", Vars{"parentId": whole.ID})
	closed.SetStatus("CANCELLED", "")
	elsewhere := co.OtherBrand("Other", "Otto")

	task, results := carry(co, paula, nil,
		setStatus(reported, "DONE"), setStatus(closed, "OPEN"), setStatus(asking, "CANCELLED"), setStatus(whole, "CANCELLED"), setStatus(secret, "IN_PROGRESS"),
		setStatus(elsewhere.CreateTask(elsewhere.Owner, "Theirs"), "IN_PROGRESS"), setStatus(paint, "IN_REVIEW"), setStatus(paint, " in progress"), setStatus(paint, "DONE"))

	for i, want := range []string{"Only a person", "Only a person", "An AI team member has", "An AI team member has", "no task with", "no task with", "Choose OPEN", "Done."} {
		require.Contains(t, results[i], want)
	}
	require.Equal(t, "IN_PROGRESS", paint.Status())
	require.JSONEq(t, `{"title": "Set the status of “Paint the hall”", "reasons": [{"code": "TASK_CLOSING"}]}`,
		task.Get("effects { approval { title reasons { code } } }").Get("effects.1.approval").Raw)
	approve(co, task)
	require.Equal(t, []string{"DONE", "IN_REVIEW", "IN_REVIEW"}, []string{paint.Status(), reported.Status(), task.Status()})
}

func TestSupportMarksOnlyTheVersionThatItReadAsReviewed(t *testing.T) {
	t.Parallel()
	co := New(t)
	save := func(fields Vars) string {
		return co.Owner.Do(`mutation($in: ArticleInput!) { saveArticle(input: $in) { id } }`, Vars{"in": Merge(Vars{"brandId": co.BrandID, "title": "Returns"}, fields)}).Get("id").String()
	}
	id := save(Vars{"body": "Within 30 days."})
	shown := func() string {
		return co.Owner.Do(`query($id: ID!) { article(id: $id) { version published reviewer { name } } }`, Vars{"id": id}).Raw
	}
	read := Call("read_knowledge", Vars{"id": id})
	mark := func(version int) Answer { return Call("mark_article_reviewed", Vars{"id": id, "version": version}) }

	_, results := carry(co, co.Hire("Lisa", nil, as("tickets.support")), nil, mark(1), read, mark(2), mark(1))

	for i, want := range []string{"Read the article", "Version 1,", "Read it again", "marked as reviewed"} {
		require.Contains(t, results[i], want)
	}
	require.JSONEq(t, `{"version": 1, "published": true, "reviewer": {"name": "Lisa"}}`, shown())

	save(Vars{"id": id, "body": "Within 14 days."})
	carry(co, co.Hire("Tom", nil), nil, read, mark(2))
	require.JSONEq(t, `{"version": 2, "published": true, "reviewer": null}`, shown())
}

func TestAChangedStatusStepNamesTheTaskThatItClosed(t *testing.T) {
	t.Parallel()
	co := New(t)
	paint, sweep := co.CreateTask(co.Owner, "Paint the hall"), co.CreateTask(co.Owner, "Sweep the yard")
	plan, _ := carry(co, co.Hire("Paula", nil, as("projects.project_manager")), nil, setStatus(paint, "DONE"))

	co.Owner.Do(`mutation($id: ID!, $c: JSON) { approve(id: $id, changes: $c) { id } }`,
		Vars{"id": plan.Get("effects { id }").Get("effects.0.id").String(), "c": Vars{"taskId": sweep.ID}})
	co.Settle()

	require.Equal(t, []string{"OPEN", "DONE"}, []string{paint.Status(), sweep.Status()})
	require.Contains(t, plan.Get("effects { title }").Raw, "Sweep the yard")
}

func TestWhatIsLearnedFromRewordingAGivenTaskSharesThatTasksPrivacy(t *testing.T) {
	t.Parallel()
	co := New(t)
	paula := co.Hire("Paula", nil, as("projects.project_manager"))
	carry(co, paula, nil, give("", "Find boxes"))
	given := titled(co, "Find boxes")

	given.Update(Vars{"title": "Find boxes for the secret move"})
	co.Settle()

	require.Equal(t, given.ID, paula.Get("verdicts { nodes { kind task { id } } }").Get(`verdicts.nodes.#(kind=="CORRECTED").task.id`).String())
}
