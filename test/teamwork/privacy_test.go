package teamwork_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

const secret = "zq7secret"

func TestADirectConversationStaysWithItsParticipants(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.UpdateSettings(Vars{"retrospectives": true})
	paul := co.Invite("Paul Planner", "project_manager")
	tom := co.Hire("Tom", Plays(Done))
	lead := co.Hire("Taylor", Plays(
		makeTask(secret), Call("reply", Vars{"text": secret + " @Olivia Owner", "rationale": secret}),
		Together(Call("note", Vars{"text": secret}), assign("Tom", "A harmless part"), wait),
		Checked(secret+" @Olivia Owner"),
	), asLead)
	talk := direct(co, paul, lead.AccountID)
	said := talk.send(secret + ", and do not tell @Olivia Owner")
	co.Settle()
	task := talk.task()
	require.NotContains(t, tom.LastPrompt(), secret, "a colleague sees its part alone")
	task.SetStatus("DONE", secret)
	paul.Do(`mutation($id: ID!, $why: String) { rateResult(entryId: $id, rating: GOOD, reason: $why) { id } }`, Vars{"id": task.Card().EntryID, "why": secret})
	co.Settle()

	// The member tries every tool that could bring it up, before the administrator and in public.
	snoop := []Answer{Call("search", Vars{"query": "zq7"}), Call("read_task", Vars{"taskId": task.ID})}
	inTalk := Together(append(snoop, Call("own_work", nil), Call("search_knowledge", Vars{"query": "zq7"}))...)
	inTask := Together(append(snoop, Call("own_inbox", nil), Call("team_report", nil))...)
	before := len(lead.Prompts())
	lead.Becomes(Plays(inTalk, reply("Nothing."), inTalk, reply("Nothing."), inTask, Checked("Nothing.")))
	direct(co, co.Owner, lead.AccountID).send("What did Paul want?")
	co.Settle()
	channel(co, "general").as(paul).send("@Taylor what did I want?")
	co.Settle()
	public := settled(co, lead, "What did Paul want?")
	for _, prompt := range lead.Prompts()[before:] {
		require.NotContains(t, prompt.Text(), secret)
	}
	require.Contains(t, results(public)[3], "Taylor: ", "the report has the figures")

	co.Owner.Refused("NOT_FOUND", `query($id: ID!) { channel(id: $id) { id } }`, Vars{"id": talk.id})
	co.Owner.Refused("NOT_FOUND", `query($id: ID!) { message(id: $id) { id } }`, Vars{"id": said})
	co.Owner.Refused("NOT_FOUND", sendMessage, talk.draft("Let me in"))
	for _, field := range []string{
		`work(brandId: $b) { nodes { channel { id } threadId report task { title } reason { text } steps { nodes { arguments result reasoning } } } }`,
		`auditLog(brandId: $b, first: 100) { nodes { subjectName changes { from to } } }`,
		`notifications(brandId: $b) { nodes { task { title } message { body } } }`,
		`tasks(brandId: $b) { nodes { title } }`,
		`channels(brandId: $b) { id }`,
		`teamWeek(brandId: $b) { member { lessons { nodes { text } } examples { nodes { text } } notes { nodes { text } } } }`,
	} {
		seen := co.Owner.Do(`query($b: ID!) { `+field+` }`, Vars{"b": co.BrandID}).Raw
		require.NotContains(t, seen, secret, field)
		require.NotContains(t, seen, talk.id, field)
	}
	require.NotContains(t, co.Notifications(co.Owner), "MESSAGE_MENTION")

	lead.Becomes(Plays(Call("own_work", nil), reply("This.")))
	talk.send("What did you do for me?")
	co.Settle()
	require.Contains(t, lastResult(lead), secret)

	task.Update(Vars{"private": false})
	opened := task.As(co.Owner).Get("message { body } subtasks { private }")
	require.JSONEq(t, `{"message": null, "subtasks": [{"private": false}]}`, opened.Raw)
}

func TestAnyOtherPrivateTaskIsSplitOnlyAmongItsParticipants(t *testing.T) {
	t.Parallel()
	co := New(t)
	pat := co.Invite("Pat Person", "delivery")
	co.Hire("Tom", nil)
	lead := co.Hire("Taylor", Plays(makeTask("Plan"), reply("Yes."), Ask("Shall I?"), assign("Tom", "Theirs"), Together(assign(pat.ID, "Hers"), wait)))
	general := channel(co, "general")
	general.send("@Taylor make a plan")
	co.Settle()
	task := general.task()

	task.Update(Vars{"private": true})
	co.Owner.Do(`mutation($id: ID!, $a: ID!) { setWatching(taskId: $id, accountId: $a, watching: true) { id } }`, Vars{"id": task.ID, "a": pat.ID})
	task.Comment("Go on.")
	co.Settle()

	require.Contains(t, lastResult(lead), "Tom takes no part in it")
	require.JSONEq(t, `[{"title": "Hers", "private": true}]`, task.Get("subtasks { title private }").Get("subtasks").Raw)
	co.Owner.Refused("CONFLICT", `mutation($id: ID!) { allowPay(taskId: $id, allowed: true) { id } }`, Vars{"id": task.ID})
}

func TestARestrictedMemberIsReachedByNoRouteButItsOwnPeople(t *testing.T) {
	t.Parallel()
	co := New(t)
	paul, ada := co.Invite("Paul Planner", "project_manager"), co.Invite("Ada Allowed", "project_manager")
	vera := co.Hire("Vera", Plays(Done, Ask("Which year?")), Vars{"allowedPeopleIds": []string{ada.ID}})
	reported := co.CreateTask(ada, "Reported", Vars{"assigneeId": vera.AccountID})
	co.Settle()
	asking, his, general := settled(co, vera, "Asking"), co.CreateTask(paul, "His own"), channel(co, "general")
	group := direct(co, ada, paul.ID, vera.AccountID)
	newTask := func(fields Vars) Vars {
		return Vars{"in": Merge(Vars{"brandId": co.BrandID, "title": "Do it"}, fields)}
	}

	paul.Refused("FORBIDDEN", createTask, newTask(Vars{"assigneeId": vera.AccountID}))
	paul.Refused("FORBIDDEN", createTask, newTask(Vars{"assigneeId": vera.AccountID, "parentId": his.ID}))
	paul.Refused("FORBIDDEN", createTask, newTask(Vars{"assigneeId": paul.ID, "parentId": asking.ID}))
	paul.Refused("FORBIDDEN", updateTask, Vars{"id": his.ID, "in": Vars{"assigneeId": vera.AccountID}})
	paul.Refused("FORBIDDEN", updateTask, Vars{"id": asking.ID, "in": Vars{"title": "Something else"}})
	paul.Refused("FORBIDDEN", addComment, Vars{"id": his.ID, "body": "@Vera help"})
	paul.Refused("FORBIDDEN", `mutation($id: ID!) { setTaskStatus(id: $id, status: OPEN) { id } }`, Vars{"id": reported.ID})
	paul.Refused("FORBIDDEN", openDirect, Vars{"b": co.BrandID, "a": []string{vera.AccountID}})
	paul.Refused("FORBIDDEN", sendMessage, general.draft("@Vera help"))
	paul.Refused("FORBIDDEN", sendMessage, group.draft("@Vera help"))
	asking.As(paul).Comment("2026.")
	lisa := co.Hire("Lisa", Plays(assign("Vera", "Hers"), handOver("Vera"), consult("Vera", "Well?"), Call("find_colleagues", nil), Report("@Vera, over to you.")))
	tried := settled(co, lisa, "Get Vera to do it")

	for _, result := range results(tried)[:3] {
		require.Contains(t, result, "only for certain people")
	}
	require.NotContains(t, results(tried)[3], "Vera")
	require.Equal(t, "AWAITING_REPLY", asking.Card().ReasonCode)
	require.Len(t, vera.Prompts(), 2)
	addressable := func(by *User) bool {
		return by.Do(`query($id: ID!) { member(id: $id) { addressable } }`, Vars{"id": vera.ID}).Get("addressable").Bool()
	}
	require.False(t, addressable(paul))
	require.True(t, addressable(ada))

	// With a part that a person has given it, it turns to that person, and not to the lead.
	lisa.Becomes(Plays(Together(assign(paul.ID, "A part"), wait)))
	vera.Becomes(Plays(Ask("Which month?")))
	hers := part(co, settled(co, lisa, "Split it"), "A part")
	hers.As(ada).Update(Vars{"assigneeId": vera.AccountID})
	co.Settle()
	require.Equal(t, "Waiting for an answer from Ada Allowed.", hers.Card().Reason)
}
