package teamwork_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestPeopleTalkInAChannelWithThreadsMentionsAndUnreadCounts(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Invite("Lisa Person", "delivery")
	co.Hire("Lisa", nil) // Never called, since the name means the person.
	sales := channel(co, " #Sales ")
	hers := sales.as(lisa)
	co.Owner.Refused("INVALID", saveChannel, Vars{"in": Vars{"brandId": co.BrandID, "name": "sales"}})
	lisa.Do(`mutation($id: ID!) { setParticipating(channelId: $id, participating: true) { id } }`, Vars{"id": sales.id})
	feed := lisa.Follow(`subscription($id: ID!) { channel(id: $id) { name lastMessage { body } } }`, Vars{"id": sales.id})
	feed.Until("name", "Sales")
	unread := func() int64 {
		return lisa.Do(`query($b: ID!) { unreadMessages(brandId: $b) }`, Vars{"b": co.BrandID}).Int()
	}

	first := sales.send("@Lisa the figures?", Vars{"idempotencyKey": "once"})
	require.Equal(t, first, sales.send("@Lisa the figures?", Vars{"idempotencyKey": "once"}))
	feed.Until("lastMessage.body", "@Lisa the figures?")
	require.Equal(t, []string{"MESSAGE_MENTION"}, co.Notifications(lisa))
	require.EqualValues(t, 1, unread())

	hersID := hers.send("Tomorrow.", Vars{"threadId": first})
	sales.send("Thanks.", Vars{"threadId": hersID})
	top := sales.get("messages { nodes { replyCount replies { nodes { body } } } }").Get("messages.nodes")
	require.Len(t, top.Array(), 1)
	require.Equal(t, []string{"Thanks.", "Tomorrow."}, Strings(top.Get("0.replies.nodes.#.body")), "threads do not nest")
	require.Equal(t, []string{"MESSAGE_REPLY"}, co.Notifications(co.Owner))
	require.EqualValues(t, 2, unread())

	const markRead = `mutation($id: ID!, $upTo: ID) { markChannelRead(id: $id, upTo: $upTo) { unread } }`
	require.EqualValues(t, 1, lisa.Do(markRead, Vars{"id": sales.id, "upTo": first}).Get("unread").Int())
	lisa.Refused("INVALID", markRead, Vars{"id": sales.id, "upTo": "ZZZ"})
	lisa.Do(markRead, Vars{"id": sales.id})
	require.Zero(t, unread())

	const remove = `mutation($id: ID!) { deleteMessage(id: $id) { body replyCount } }`
	lisa.Refused("FORBIDDEN", remove, Vars{"id": first})
	require.JSONEq(t, `{"body": "", "replyCount": 2}`, co.Owner.Do(remove, Vars{"id": first}).Raw)
	lisa.Refused("INVALID", sendMessage, hers.draft(" \n"))
	lisa.Refused("INVALID", sendMessage, hers.draft(strings.Repeat("a", 20_001)))
	lisa.Refused("INVALID", sendMessage, channel(co, "Other").draft("Hm", Vars{"threadId": first}))

	closed := Vars{"in": Vars{"id": sales.id, "brandId": co.BrandID, "name": "Sales", "archived": true}}
	lisa.Refused("FORBIDDEN", saveChannel, closed)
	co.Owner.Do(saveChannel, closed)
	lisa.Refused("CONFLICT", sendMessage, hers.draft("Hello?"))
	co.Settle()
}

func TestMembersAnswerInAThreadAndNeverWakeEachOther(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Hire("Tom", Plays(makeTask("Count the stock"), reply("I will count, and @Lisa will add up."), Done))
	lisa := co.Hire("Lisa", Plays(makeTask("Add up"), makeTask("add up"), reply("On it, @Tom."), Done))
	co.Owner.Do(teach, Vars{"id": lisa.ID, "text": "Give figures before VAT."})
	sales := channel(co, "sales")
	sales.send("Nobody is named here.")

	asked := sales.send("@Tom and @Lisa, how are the figures?")
	co.Settle()

	replies := co.Owner.Do(`query($id: ID!) { message(id: $id) { replies { nodes { author { name } tasks { title private status watchers { name } } } } } }`,
		Vars{"id": asked}).Get("replies.nodes")
	require.Len(t, replies.Array(), 2)
	require.JSONEq(t, `[{"title": "Add up", "private": false, "status": "IN_REVIEW", "watchers": [{"name": "Olivia Owner"}]}]`,
		replies.Get(`#(author.name=="Lisa").tasks`).Raw)
	require.Contains(t, lisa.Prompts()[0].Text(), "Nobody is named here.")
	require.Contains(t, lisa.Prompts()[0].Text(), "Give figures before VAT.")
	require.Equal(t, []string{"REVIEW", "REVIEW"}, co.Decisions(co.Owner))
}

func TestAnAnswerTakesInNewsAndCanStopFailOrEndWithItsMember(t *testing.T) {
	t.Parallel()
	co := New(t)
	gate := NewGate(t)
	lisa := co.Hire("Lisa", gate.Holding(1, Plays(reply("Stale."), reply("Both."), declines)))
	talk := direct(co, co.Owner, lisa.AccountID)
	require.Equal(t, talk.id, direct(co, co.Owner, lisa.AccountID, co.Owner.ID).id)

	talk.send("One thing.")
	gate.Reached()
	talk.send("And another.")
	gate.Open()
	co.Settle()
	require.Contains(t, lisa.LastPrompt(), "And another.")
	require.Equal(t, []string{"Both.", "And another.", "One thing."}, Strings(talk.get("messages { nodes { body } }").Get("messages.nodes.#.body")))

	talk.send("Something rude.")
	co.Settle()
	require.Contains(t, talk.last(), "I could not answer this.")

	lisa.Pause()
	talk.send("Hello?")
	waiting := talk.get("work { id canStop canRequeue task { id } reason { code } }").Get("work.0")
	require.Equal(t, "MEMBER_PAUSED", waiting.Get("reason.code").String())
	require.True(t, waiting.Get("canStop").Bool())
	co.Invite("Sam Sales", "sales").Refused("FORBIDDEN", stopWork, Vars{"id": waiting.Get("id").String()})
	require.Equal(t, "STOPPED", co.Owner.Do(stopWork, Vars{"id": waiting.Get("id").String()}).Get("state").String())

	talk.send("Still there?")
	lisa.Archive()
	require.Empty(t, talk.get("work { id }").Get("work").Array())
	co.Owner.Refused("INVALID", sendMessage, talk.draft("Anyone?"))
}

func TestAMemberSaysWhatItDidAndWhy(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Call("calculate", Vars{"expression": "6 * 7", "rationale": "Six boxes of seven."}), Report("It is 42.")))
	task := settled(co, lisa, "Count the mugs")

	lisa.Becomes(Plays(Call("own_work", nil), Call("read_task", Vars{"taskId": "/tasks/" + task.ID}), reply("I counted.")))
	direct(co, co.Owner, lisa.AccountID).send("What did you do today, and why?")
	co.Settle()

	require.Contains(t, lisa.LastPrompt(), "[Count the mugs](/tasks/"+task.ID+")")
	require.Contains(t, lastResult(lisa), "Six boxes of seven.")
	require.Contains(t, lastResult(lisa), "It is 42.")
}

func TestAMemberLooksUpHowTenureWorks(t *testing.T) {
	t.Parallel()
	co := New(t)
	help := func(topic string) Answer { return Call("look_up_help", Vars{"topic": topic}) }
	lisa := co.Hire("Lisa", Plays(help(""), help(" Calendar.md#connecting"), help("../go.mod"), reply("In your settings.")))

	direct(co, co.Owner, lisa.AccountID).send("Where do I connect my calendar?")
	co.Settle()

	prompts := lisa.Prompts()
	require.Contains(t, prompts[1].Text(), "- calendar: Calendars; ")
	require.NotContains(t, prompts[1].Text(), "CalDAV")
	require.Contains(t, prompts[2].Text(), "CalDAV")
	require.Contains(t, lastResult(lisa), "The manual has these topics.")
}

func TestAPreviewSaysWhomAMessageOrACommentReachesAndChangesNothing(t *testing.T) {
	t.Parallel()
	co := New(t)
	pat := co.Invite("Pat Person", "delivery")
	lisa, tom := co.Hire("Lisa", Plays(Ask("Net or gross?"), Done)), co.Hire("Tom", Plays(Done, reply("Hello.")))
	task, sales := settled(co, lisa, "Add up"), channel(co, "sales")
	const reach = ` { wakes { name } notifies { name } refusal } }`
	ofComment := func(body string) string {
		return co.Owner.Do(`query($id: ID!, $body: String!) { commentReach(taskId: $id, body: $body)`+reach, Vars{"id": task.ID, "body": body}).Raw
	}
	ofMessage := func(body string) string {
		return co.Owner.Do(`query($id: ID!, $body: String!) { messageReach(channelId: $id, body: $body)`+reach, Vars{"id": sales.id, "body": body}).Raw
	}

	require.JSONEq(t, `{"wakes": [{"name": "Lisa"}], "notifies": [], "refusal": null}`, ofComment(""))
	require.JSONEq(t, `{"wakes": [{"name": "Lisa"}, {"name": "Tom"}], "notifies": [{"name": "Pat Person"}], "refusal": null}`, ofComment("Net. @Tom @Pat"))
	require.JSONEq(t, `{"wakes": [], "notifies": [], "refusal": null}`, ofMessage("`@Tom` is code"))
	require.JSONEq(t, `{"wakes": [{"name": "Tom"}], "notifies": [{"name": "Pat Person"}], "refusal": null}`, ofMessage("@Tom @Pat"))
	require.Contains(t, ofMessage(strings.Repeat("a", 20_001)), "20")
	co.Settle()
	require.Equal(t, []string{"QUESTION"}, task.CommentKinds())
	require.Empty(t, co.Notifications(pat))
	require.Empty(t, tom.Prompts())

	task.Comment("Net. @Tom @Pat")
	co.Settle()
	sales.send("@Tom @Pat")
	co.Settle()
	require.Len(t, lisa.Prompts(), 2)
	require.Len(t, tom.Prompts(), 2)
	require.Equal(t, []string{"MESSAGE_MENTION", "MENTIONED"}, co.Notifications(pat))
	require.JSONEq(t, `{"wakes": [], "notifies": [], "refusal": null}`, ofComment("Thanks."))
}
