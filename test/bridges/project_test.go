package bridges_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

func TestInAProjectChannelANameAndAColonGiveATask(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	const choose = `mutation($id: ID!, $c: [String!]!) { setProjectChannels(id: $id, channelIds: $c) { projectChannels } }`
	only := func(ids ...string) Vars { return Vars{"id": w.slack.ID, "c": append([]string{}, ids...)} }
	w.slack.SetChannel(slackserver.Channel{ID: "GDEALS", Name: "deals", Members: []string{w.sam}, Private: true})
	w.slack.SetChannel(slackserver.Channel{ID: "COLD", Name: "old", Archived: true})
	require.JSONEq(t, `[{"id": "GDEALS", "name": "#deals", "private": true}, {"id": "CSALES", "name": "#sales", "private": false}]`,
		w.Owner.Do(`query($id: ID!) { chatChannels(id: $id) { id name private } }`, Vars{"id": w.slack.ID}).Raw)
	w.seller.Refused("FORBIDDEN", choose, only(sales))
	require.Equal(t, "channelIds", w.Owner.Refused("INVALID", choose, only(sales, "CELSEWHERE")).Field)
	require.Equal(t, []string{sales}, Strings(w.Owner.Do(choose, only(sales, sales)).Get("projectChannels")))

	for _, talk := range []string{"Lisa, zqtalk", "Note: zqtalk", "Ask Lisa: zqtalk", "Lisa :tada: zqtalk", "Lisa:tada: zqtalk", "Lisa:) zqtalk", "Lisa:D zqtalk", ":lisa: zqtalk", "zqtalk"} {
		w.slack.Say(w.sam, sales, "", talk)
	}
	w.slack.Say(w.sam, "GDEALS", "", "Lisa: zqtalk")
	require.Empty(t, w.tasks(w.seller))
	require.Empty(t, w.slack.Messages(sales))

	w.lisa.Becomes(Plays(Report("Seven."), Report("Two of them.")))
	ts := w.slack.Say(w.sam, sales, "", "*lisa:* Count the orders")
	require.Contains(t, w.thread(ts)[1], "Lisa (AI): Seven.")
	w.slack.Say(w.olivia, sales, ts, "Lisa:How many are late?")
	require.Contains(t, w.thread(ts)[2], "Two of them.")
	require.Len(t, w.tasks(w.seller), 1)
	require.Equal(t, "Sam Seller", w.task(w.Owner, "Count the orders").Get(`creator { name }`).Get("creator.name").String())

	clerk := w.slack.Join(w.Invite("Ada Count", "accounting"))
	w.slack.Say(clerk, sales, "", "Lisa:Count again")
	require.Contains(t, w.private(clerk).Text, "Give tasks to the AI team")
	w.slack.Say(w.slack.AddUser(slackserver.User{ID: "UGINA", Guest: true}), sales, "", "Lisa: zqtalk")

	w.Owner.Do(choose, only())
	w.slack.Say(w.sam, sales, "", "Lisa: zqtalk")
	require.Len(t, w.tasks(w.seller), 1)
	require.NotContains(t, w.Dump(), "zqtalk")
}
