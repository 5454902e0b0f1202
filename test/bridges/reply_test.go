package bridges_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/db"
	"tenure/server/work/chain"
	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

func TestAReplyThatOutsidersMayReadWaitsAtTheGate(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	forbid := func(tool any) {
		w.Owner.Do(`mutation($m: ID!, $tool: String) { setPermissions(memberId: $m, rules: [{effect: EXTERNAL, tool: $tool, permission: NEVER}]) { id } }`,
			Vars{"m": w.lisa.ID, "tool": tool})
	}
	forbid(nil) // As the Research profile does.
	var crowd []string
	for i := range 20 {
		crowd = append(crowd, w.slack.AddUser(slackserver.User{ID: fmt.Sprint("U", i)}))
	}
	w.seat(crowd...)
	require.Len(t, w.thread(w.ask("Greet", Report("Hello."))), 2)

	gina := w.slack.AddUser(slackserver.User{ID: "UGINA", Name: "Gina Guest", Guest: true})
	w.seat(append(crowd, gina)...)
	ts := w.ask("Tell the price", Report("We pay 10, you pay 20."))
	require.Empty(t, w.thread(ts), "not even a receipt")
	require.Contains(t, w.private(w.sam).Text, "waits for an approval")
	require.Contains(t, w.card(w.olivia).Blocks, "Gina Guest")
	require.JSONEq(t, `{"tool": "chat_reply", "canAllowFromNowOn": false, "reasons": [{"code": "OUTSIDERS"}],
		"chatReply": {"place": "Slack #sales", "author": "Lisa (AI)", "outsiders": ["Gina Guest"]}}`,
		w.Owner.Do(`query($id: ID!) { approval(id: $id) { tool canAllowFromNowOn reasons { code } chatReply { place author outsiders } } }`, w.pending()).Raw)

	w.seat(gina, w.slack.AddUser(slackserver.User{ID: "UFAR", Name: "Fred Far", Team: "TOTHER"}))
	w.click(w.olivia, w.card(w.olivia), "Approve", "")
	require.Empty(t, w.thread(ts), "someone has joined since")
	require.Contains(t, w.card(w.olivia).Blocks, "Gina Guest, Fred Far")

	task := w.task(w.seller, "Tell the price")
	task.SetStatus("DONE", "")
	w.slack.Fail("chat.postMessage", slackserver.Trouble{RetryAfter: time.Minute})
	w.Owner.Do(`mutation($id: ID!) { approve(id: $id, changes: {text: "You pay 20."}) { id } }`, w.pending())
	w.Pass(30 * time.Second)
	require.Empty(t, w.thread(ts))
	w.Pass(31 * time.Second)
	require.Len(t, w.thread(ts), 1)
	require.Contains(t, w.thread(ts)[0], "Lisa (AI): You pay 20.\n")
	require.Equal(t, "SENT", lastReply(task).Get("state").String())

	w.slack.SetChannel(slackserver.Channel{ID: sales, Name: "sales", Members: []string{w.sam}, Shared: true})
	ts = w.ask("Tell a secret", Report("The secret."))
	w.click(w.olivia, w.card(w.olivia), "Reject", "Not there")
	require.Contains(t, w.private(w.sam).Text, "was not approved")
	require.Empty(t, w.thread(ts))

	w.seat()
	w.slack.Fail("conversations.members", slackserver.Trouble{Error: "fetch_members_failed"}, slackserver.Trouble{Error: "fetch_members_failed"})
	ts = w.ask("Tell it in doubt", Report("The secret."))
	require.Empty(t, w.thread(ts))
	doubted := w.card(w.olivia)
	w.task(w.seller, "Tell it in doubt").SetStatus("CANCELLED", "")
	w.Settle()
	require.Contains(t, w.now(doubted).Blocks, "Outcome: withdrawn")
	require.Empty(t, w.thread(ts))

	forbid("Chat_Reply")
	w.seat(gina)
	require.Empty(t, w.thread(w.ask("Tell it anyway", Report("The secret."))))
	require.Contains(t, lastReply(w.task(w.seller, "Tell it anyway")).Get("reason").String(), "never")
	require.NotContains(t, w.Decisions(w.Owner), "APPROVAL")
}

func TestALongReplyIsSplitWaitsWhenToldToAndIsNeverRepeatedBlindly(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	var lines []string
	for i := range 400 {
		lines = append(lines, fmt.Sprintf("Line %d: salt & pepper.", i))
	}
	passes := slackserver.Trouble{}
	w.slack.Fail("chat.postMessage", passes, passes, slackserver.Trouble{RetryAfter: time.Minute})
	ts := w.ask("List it", Report(strings.Join(lines, "\n")))
	w.Pass(50 * time.Second)
	require.Len(t, w.thread(ts), 2)
	w.Pass(11 * time.Second)
	posted := strings.ReplaceAll(strings.Join(w.thread(ts)[1:], "\n"), "Lisa (AI): ", "")
	require.True(t, strings.HasPrefix(posted, strings.ReplaceAll(strings.Join(lines, "\n"), "&", "&amp;")+"\n<http"), "every line once, and in order")

	w.slack.Fail("chat.postMessage", passes, slackserver.Trouble{Lost: true})
	ts = w.ask("Count", Report("It is 42."))
	w.Pass(time.Hour)
	require.Len(t, w.thread(ts), 2)
	require.Equal(t, "UNKNOWN", lastReply(w.task(w.seller, "Count")).Get("state").String())
	require.Contains(t, w.private(w.sam).Text, "may not have reached its thread")

	w.slack.Fail("chat.postMessage", passes, slackserver.Trouble{Error: "not_in_channel"})
	ts = w.ask("Count again", Report("It is 43."))
	failed := lastReply(w.task(w.seller, "Count again"))
	require.Equal(t, "not_in_channel", failed.Get("reason").String())
	w.seller.Do(retryReply, Vars{"id": failed.Get("id").String()})
	w.Settle()
	require.Contains(t, w.thread(ts)[1], "It is 43.")
	w.seller.Refused("CONFLICT", retryReply, Vars{"id": failed.Get("id").String()})

	ts = w.ask("Count once more", Ask("All?"), Report("It is 44."))
	require.NoError(t, w.DB.Write(t.Context(), func(tx *db.Tx) error { return chain.MarkAllRestored(t.Context(), tx) }))
	w.slack.Say(w.sam, sales, ts, "Yes.")
	require.Len(t, w.thread(ts), 2, "the report may have left before the restore")
	repeated := lastReply(w.task(w.seller, "Count once more"))
	require.Contains(t, repeated.Get("reason").String(), "before a backup was restored")
	w.seller.Do(retryReply, Vars{"id": repeated.Get("id").String()})
	w.Settle()
	require.Contains(t, w.thread(ts)[2], "It is 44.")
}
