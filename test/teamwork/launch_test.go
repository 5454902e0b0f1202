package teamwork_test

import (
	"context"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

func TestTheTeamLeadSplitsALaunchAndMergesIt(t *testing.T) {
	t.Parallel()
	co := New(t)
	pat := co.Invite("Pat Person", "delivery")
	gate := NewGate(t)
	lisa := co.Hire("Lisa", gate.Holding(1, Plays(Ask("Which date?"), Report("The press text, for 1 May."))))
	co.Hire("Tom", Plays(Answer{Text: "The price is 49."}))
	lead := co.Hire("Taylor", Plays(
		Call("create_task", Vars{"title": "Product launch", "description": "Prepare it."}),
		Answer{Text: "I am on it."},
		Call("ask_colleague", Vars{"colleagueId": "Tom", "question": "What is the price?"}),
		Together(
			Call("assign_subtask", Vars{"assigneeId": lisa.AccountID, "title": "Press text", "description": "Write it."}),
			Call("assign_subtask", Vars{"assigneeId": pat.ID, "title": "Book the hall", "description": "For 100."}),
		),
		Call("wait", Vars{}),
	), Vars{"profileKey": "core.team_lead", "roleId": nil})

	direct := co.Owner.Do(`mutation($b: ID!, $a: [ID!]!) { openDirect(brandId: $b, accountIds: $a) { id } }`,
		Vars{"b": co.BrandID, "a": []string{lead.AccountID}}).Get("id").String()
	co.Owner.Do(`mutation($in: MessageInput!) { sendMessage(input: $in) { id } }`, Vars{"in": Vars{"channelId": direct, "body": "Prepare the product launch"}})
	gate.Reached()
	answer := co.Owner.Do(`query($id: ID!) { channel(id: $id) { lastMessage { body tasks { id } } } }`, Vars{"id": direct}).Get("lastMessage")
	require.Equal(t, "I am on it.", answer.Get("body").String())
	launch := Task{ID: answer.Get("tasks.0.id").String()}.As(co.Owner)
	co.Await("the lead to wait", func() bool { return launch.Card().ReasonCode == "AWAITING_SUBTASKS" })
	require.Contains(t, lead.LastPrompt(), "The price is 49.")

	lead.Becomes(func(_ context.Context, prompt modelserver.Prompt) Answer {
		partID := regexp.MustCompile(`Press text \(id (\w+)\)`).FindStringSubmatch(prompt.Text())[1]
		return Together(Call("answer_question", Vars{"subtaskId": partID, "answer": "1 May."}), Call("wait", Vars{}))
	})
	gate.Open()
	co.Settle()
	require.Contains(t, lisa.LastPrompt(), "1 May.")
	require.Equal(t, "Waiting for the subtasks of Pat Person.", launch.Card().Reason)

	lead.Becomes(Plays(Checked("The launch is ready.")))
	Task{ID: launch.Get("blockedBy { id }").Get("blockedBy.0.id").String()}.As(pat).SetStatus("DONE", "Hall 2 is ours.")
	co.Settle()
	require.Contains(t, lead.LastPrompt(), "The press text, for 1 May.")
	require.Contains(t, lead.LastPrompt(), "Hall 2 is ours.")
	require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))

	launch.SetStatus("DONE", "")
	require.Equal(t, []string{"DONE", "DONE", "DONE"}, Strings(launch.Get("chain { tasks { status } }").Get("chain.tasks.#.status")))
}
