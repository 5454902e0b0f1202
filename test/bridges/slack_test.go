package bridges_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/server/base/db"
	"tenure/server/wire/llm"
	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

func TestAMentionInSlackIsAnsweredInItsThreadAndApprovedFromAPrivateMessage(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	post := w.connectMail()

	ts := w.ask("Send Kim the offer &amp; thank <@"+w.olivia+">", TakeOn, Ask("Net or **gross**?"),
		mailToKim("Pay to our account. <!channel>"), Report("Sent, <!channel>. See [the offer](https://evil.example/a?b&c)."), Report("It was 42."))
	task := w.task(w.Owner, "Send Kim the offer & thank @Olivia Owner")
	require.Len(t, w.tasks(w.Owner), 1, "two events and a retry are one message")
	require.JSONEq(t, `{"private": false, "creator": {"name": "Sam Seller"}, "chat": {"provider": "SLACK", "reach": "OPEN", "room": "#sales"}}`,
		task.Get(`private creator { name } chat { provider reach room }`).Raw)
	footer := "\n<" + w.URL + "/tasks/" + task.ID + "|Open in Tenure>"
	require.Equal(t, []string{"Lisa has this as a task now." + footer, "Lisa (AI): Net or *gross*?" + footer}, w.thread(ts))

	w.slack.Say(w.olivia, sales, ts, "I would say gross")
	w.slack.Say(w.sam, sales, ts, "<@"+w.olivia+"> are you sure?")
	w.slack.Say(w.sam, sales, "", "Lisa: this mentions nobody")
	for _, noise := range []Vars{{"bot_id": "B1"}, {"subtype": "message_changed"}} {
		event := Merge(Vars{"type": "message", "user": w.sam, "channel": sales, "thread_ts": ts, "ts": "1.1", "text": atTenure + "Lisa: again"}, noise)
		require.NoError(t, w.slack.Deliver(slackserver.Envelope(slackserver.TeamID, event)))
	}
	w.Settle()
	require.Len(t, w.lisa.Prompts(), 2, "talk among people, edits and bots wake nobody")

	w.slack.Say(w.sam, sales, ts, "Net, please.")
	require.Contains(t, w.lisa.LastPrompt(), "Net, please.")
	require.Contains(t, w.thread(ts)[2], "Lisa waits for an approval.")
	card := w.card(w.olivia)
	require.Equal(t, "Lisa (AI) asks for your approval: Send a mail (kim@example.org: Your offer)", card.Text)
	require.Contains(t, card.Blocks, "Pay to our account.")

	w.click(w.sam, card, "Approve", "")
	require.Contains(t, w.private(w.sam).Text, "That did not work.")
	w.click(w.olivia, card, "Reject", " ")
	require.Contains(t, w.private(w.olivia).Text, "A rejection needs its reason")
	require.Empty(t, post.Sent())

	w.click(w.olivia, card, "Approve", "")
	require.Len(t, post.Sent(), 1)
	require.Contains(t, w.now(card).Blocks, "Outcome: done, approved by Olivia Owner")
	require.NotRegexp(t, "Pay to|button", w.now(card).Blocks)
	require.Equal(t, "Lisa (AI): Sent, &lt;!channel&gt;. See the offer (https://evil.example/a?b&amp;c)."+footer, w.thread(ts)[3])
	w.click(w.olivia, card, "Approve", "")
	require.Contains(t, w.private(w.olivia).Text, "already been decided")
	require.Len(t, post.Sent(), 1)

	w.slack.Say(w.olivia, sales, ts, atTenure+"How much was it?")
	require.Contains(t, w.thread(ts)[4], "It was 42.")
	require.Len(t, w.tasks(w.Owner), 1)

	// Slack stumbles, and Sam goes on writing meanwhile.
	w.slack.Fail("conversations.info", slackserver.Trouble{Lost: true}, slackserver.Trouble{RetryAfter: time.Minute})
	later := w.ask("Count the orders", Report("Seven."), Report("Seven."))
	w.slack.Say(w.sam, sales, later, "Only those of May.")
	w.slack.Say(w.sam, sales, "9.9", "Lunch, anyone?")
	w.Pass(10 * time.Second)
	w.Pass(30 * time.Second)
	require.Empty(t, w.thread(later))
	w.Pass(31 * time.Second)
	require.JSONEq(t, `{"private": false}`, w.task(w.Owner, "Count the orders").Get("private").Raw)
	require.Contains(t, w.lisa.LastPrompt(), "Only those of May.")
	require.NotContains(t, w.Dump(), "Lunch, anyone?")

	// A remark in the thread does not let a costly task go on.
	paid := w.SaveModel(Vars{"inputPrice": "0", "outputPrice": "1000"})
	costly := TakeOn
	costly.Usage = &llm.Usage{Input: 1000, Output: 6000}
	w.Hire("Tom", Plays(costly, Done), Vars{"monthlyBudget": "100", "modelId": paid})
	braked := w.slack.Say(w.olivia, sales, "", atTenure+"Tom: Think hard")
	require.Contains(t, w.thread(braked)[1], "released on the task in Tenure")
	w.slack.Say(w.olivia, sales, braked, "Hm.")
	require.Equal(t, "BRAKE", w.task(w.Owner, "Think hard").Card().ReasonCode)
}

func TestAClickCountsOnlyWithPresentRightsAndOnWhatWasShownWhole(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	role := w.AddRole("Lead", "TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "APPROVALS_DECIDE")
	lead := w.Invite("Lea Lead", "Lead")
	post := w.connectMail()
	w.lisa.Update(Vars{"supervisorId": lead.ID})

	w.ask("Write to Kim", mailToKim("Hi."), mailToKim(strings.Repeat("Dear Kim, ", 300)), mailToKim("Pay to DE89 3704 0044 0532 0130 00."), mailToKim("Dear Kim."), Done)
	lea := w.slack.Join(lead)
	w.click(lea, w.card(lea), "Reject", "Too curt")
	require.Contains(t, w.lisa.LastPrompt(), "Lea Lead rejected this step")
	require.Contains(t, w.lisa.LastPrompt(), "Too curt")

	long := w.card(lea)
	require.Contains(t, long.Blocks, "Decide it in Tenure.")
	require.NotRegexp(t, "Dear Kim|button", long.Blocks)
	w.Owner.Do(`mutation($id: ID!) { reject(id: $id, reason: "Too long") { id } }`, w.pending())
	w.Settle()
	require.Contains(t, w.now(long).Blocks, "rejected by Olivia Owner")

	masked := w.card(lea)
	require.Contains(t, masked.Blocks, "Decide it in Tenure.")
	require.NotRegexp(t, "Pay to|button", masked.Blocks)
	w.slack.Fail("conversations.info", slackserver.Trouble{Lost: true}, slackserver.Trouble{Lost: true})
	w.Owner.Do(`mutation($id: ID!) { reject(id: $id, reason: "Not that account") { id } }`, w.pending())
	w.Pass(time.Minute)

	last := w.card(lea)
	tampered := last
	tampered.Blocks = strings.ReplaceAll(last.Blocks, strings.Fields(gjson.Get(last.Blocks, "2.elements.0.value").String())[1], "another")
	w.click(lea, tampered, "Approve", "")
	require.Contains(t, w.private(lea).Text, "has changed since it was shown")

	w.Owner.Do(`mutation($in: RoleInput!) { saveRole(input: $in) { id } }`, Vars{"in": Vars{"id": role, "brandId": w.BrandID, "name": "Lead", "rights": []string{"TASKS_VIEW"}}})
	w.Settle()
	require.Contains(t, w.now(last).Blocks, "no longer yours to decide")
	w.click(lea, last, "Approve", "")
	require.Contains(t, w.private(lea).Text, "Decide approvals")
	require.Empty(t, post.Sent())
	w.click(w.olivia, w.card(w.olivia), "Approve", "")
	require.Len(t, post.Sent(), 1)
}

func TestOnlyWhatSlackSignedForThisWorkspaceIsTakenAndOnlyFromLinkedPeopleWithTheRight(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	send := func(request slackserver.Request) (int, string) {
		status, answer, err := request.Post(w.slack.Endpoint)
		require.NoError(t, err)
		w.Settle()
		return status, answer
	}
	event := Vars{"type": "app_mention", "user": w.sam, "channel": sales, "ts": "7.7", "text": atTenure + "Lisa: Count"}
	genuine := slackserver.Request{Secret: slackserver.SigningSecret, At: w.Clock.Now(), Body: slackserver.Envelope(slackserver.TeamID, event)}
	for name, c := range map[string]struct {
		change func(*slackserver.Request)
		status int
	}{
		"forged":    {func(r *slackserver.Request) { r.Secret = "a guess" }, http.StatusForbidden},
		"unsigned":  {func(r *slackserver.Request) { r.Secret = "" }, http.StatusForbidden},
		"old":       {func(r *slackserver.Request) { r.At = r.At.Add(-6 * time.Minute) }, http.StatusForbidden},
		"foreign":   {func(r *slackserver.Request) { r.Body = slackserver.Envelope("TOTHER", event) }, http.StatusForbidden},
		"broken":    {func(r *slackserver.Request) { r.Body = []byte("{") }, http.StatusBadRequest},
		"too large": {func(r *slackserver.Request) { r.Body = make([]byte, 1<<20+1) }, http.StatusRequestEntityTooLarge},
	} {
		request := genuine
		c.change(&request)
		status, _ := send(request)
		require.Equal(t, c.status, status, name)
	}
	require.Empty(t, w.tasks(w.Owner))
	_, answer := send(slackserver.Request{Secret: genuine.Secret, At: genuine.At, Body: []byte(`{"type": "url_verification", "challenge": "abc"}`)})
	require.JSONEq(t, `{"challenge": "abc"}`, answer)
	w.lisa.Becomes(Plays(Done))
	send(genuine)
	w.Pass(4 * time.Minute)
	send(genuine)
	require.Len(t, w.tasks(w.Owner), 1, "a replay does nothing")

	w.Hire("Tom Baker", nil)
	w.Hire("Tom Miller", nil)
	for text, advice := range map[string]string{"Lissa: Count": "No AI team member is called “Lissa”", "": "You can ask: Lisa, Tom Baker, Tom Miller.", "tom, count": "could mean Tom Baker, Tom Miller"} {
		require.Contains(t, w.thread(w.slack.Say(w.sam, sales, "", atTenure+text))[0], advice)
	}

	ada := w.slack.AddUser(slackserver.User{ID: "UADA", Name: "Ada Count", Email: "Ada@Example.org"})
	w.seat(ada)
	require.NotContains(t, w.thread(w.slack.Say(ada, sales, "", atTenure+"Lisa: Count"))[0], "token")
	require.Contains(t, w.private(ada).Text, "/link-chat?token=")
	clerk, stale := w.Invite("Ada Count", "accounting"), w.slack.Offer(ada)
	w.Pass(31 * time.Minute)
	clerk.Refused("INVALID", linkSlack, Vars{"t": stale})
	token := Vars{"t": w.slack.Offer(ada)}
	require.NotContains(t, w.Dump(), token["t"])
	w.OtherBrand("Rival", "Rita Rival").Owner.Refused("INVALID", linkSlack, token)
	require.JSONEq(t, `{"organisation": "Acme Inc", "link": {"name": "Ada Count", "address": "ada@example.org"}}`,
		clerk.Do(`query($t: String!) { chatOffer(token: $t) { organisation link { name address } } }`, token).Raw)
	clerk.Do(linkSlack, token)
	w.seller.Refused("INVALID", linkSlack, token)
	require.Empty(t, w.thread(w.slack.Say(ada, sales, "", atTenure+"Lisa: Count")))
	require.Contains(t, w.private(ada).Text, "Give tasks to the AI team")

	const unlink = `mutation($id: ID!) { unlinkChat(id: $id) }`
	own := Vars{"id": clerk.Do(`query($b: ID!) { myChats(brandId: $b) { link { id } } }`, Vars{"b": w.BrandID}).Get("0.link.id").String()}
	w.seller.Refused("FORBIDDEN", unlink, own)

	// Mal passes her own link on. It replaces nobody's, and a click alone links nobody with her.
	mal := w.slack.AddUser(slackserver.User{ID: "UMAL", Name: "Ada Count", Email: "mal@example.org"})
	passedOn := Vars{"t": w.slack.Offer(mal)}
	require.Contains(t, clerk.Refused("INVALID", linkSlack, passedOn).Message, "already linked")
	clerk.Do(unlink, own)
	code := clerk.Do(linkSlack, passedOn).Get("code").String()
	require.NotContains(t, w.Dump(), code)
	clerk.Refused("INVALID", linkSlack, passedOn)
	for writer, text := range map[string]string{ada: code, mal: clerk.ID + strings.Repeat("A", 26)} {
		w.slack.Say(writer, slackserver.Direct(writer), "", text)
		require.Contains(t, w.private(writer).Text, "/link-chat?token=")
	}

	// Ada has a second address. A reset of her password ends her link, and a code from before.
	second := w.slack.AddUser(slackserver.User{ID: "USECOND", Name: "Ada Second"})
	resetPassword := func() {
		link := w.Owner.Do(`mutation($id: ID!) { createResetLink(accountId: $id) { token } }`, Vars{"id": clerk.ID})
		clerk.Do(`mutation($t: String!, $p: String!) { resetPassword(token: $t, password: $p) { id } }`, Vars{"t": link.Get("token").String(), "p": Password})
	}
	code = clerk.Do(linkSlack, Vars{"t": w.slack.Offer(second)}).Get("code").String()
	resetPassword()
	w.slack.Say(second, slackserver.Direct(second), "", code)
	require.Contains(t, w.private(second).Text, "/link-chat?token=")
	code = clerk.Do(linkSlack, Vars{"t": w.slack.Offer(second)}).Get("code").String()
	w.slack.Say(second, slackserver.Direct(second), "", " `"+strings.ToLower(code)+"`\n")
	require.Contains(t, w.private(second).Text, "now linked with the account of Ada Count")
	require.Equal(t, []string{"CHAT_LINKED", "CHAT_LINKED"}, w.Notifications(clerk), "one notice for each link that was made")
	resetPassword()

	newSecret := Vars{"brandId": w.BrandID, "provider": "SLACK", "signingSecret": "one that I know"}
	require.Equal(t, "botToken", w.Owner.Refused("INVALID", saveSlack, Vars{"in": newSecret}).Field)
	w.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, Vars{"b": w.BrandID, "a": w.seller.ID})
	require.Equal(t, []string{"Olivia Owner"}, Strings(w.app(`links { name }`).Get("links.#.name")))

	for _, outsider := range []slackserver.User{{ID: "UGUEST", Guest: true}, {ID: "UFAR", Team: "TOTHER"}} {
		before := len(w.slack.Messages(""))
		w.slack.Say(w.slack.AddUser(outsider), sales, "", atTenure+"Lisa: Count")
		require.Len(t, w.slack.Messages(""), before, outsider.ID)
	}
	for range 33 {
		_, err := w.slack.Write(w.olivia, slackserver.Direct(w.olivia), "", "Anyone?")
		require.NoError(t, err)
	}
	w.Settle()
	count := func(words string) (n int) {
		for _, message := range w.slack.Messages(slackserver.Direct(w.olivia)) {
			n += strings.Count(message.Text, words)
		}
		return n
	}
	require.Equal(t, 1, count("more than 30 messages"))
	require.LessOrEqual(t, count("You can ask"), 30)
	require.Len(t, w.tasks(w.Owner), 1)
}

func TestSocketModeNeedsNoAddressAndOutlastsItsConnections(t *testing.T) {
	t.Parallel()
	w := &workspace{Company: New(t)}
	draft := Vars{"brandId": w.BrandID, "provider": "SLACK", "socketMode": true}
	w.Owner.Do(saveSlack, Vars{"in": draft})
	manifest := w.app(`manifest`).Get("manifest").String()
	require.True(t, gjson.Get(manifest, "settings.socket_mode_enabled").Bool())
	require.NotContains(t, manifest, "request_url")
	save := func(code, botToken, appToken string) string {
		refusal := w.Owner.Refused(code, saveSlack, Vars{"in": Merge(draft, Vars{"botToken": botToken, "appToken": appToken})})
		return refusal.Field + refusal.Message
	}
	require.Contains(t, save("INVALID", slackserver.AppToken, slackserver.BotToken), "botTokenThis token begins with “xoxb-”")
	require.Contains(t, save("INVALID", slackserver.BotToken, ""), "appToken")
	require.Contains(t, save("CONFLICT", slackserver.BotToken, "xapp-wrong"), "invalid_auth (app-level token)")
	w.AddRole("Connections", "CONNECTIONS_MANAGE")
	w.Invite("Carl Connect", "Connections").Refused("FORBIDDEN", saveSlack, Vars{"in": draft})

	w.slack, w.lisa = w.ConnectSlack(Vars{"botToken": " " + slackserver.BotToken + "\n"}), w.Hire("Lisa", Always(Report("It is 42.")))
	connected := func(times int) {
		w.Await("the connection", func() bool {
			open, ever := w.slack.Sockets()
			return open == 1 && ever == times && w.app(`connected`).Get("connected").Bool()
		})
	}
	connected(1)
	second := w.AddProcess(true) // It finds the app taken.
	olivia := w.slack.Join(w.Owner)
	require.NoError(t, w.slack.Disconnect())
	connected(2)
	w.slack.CutSockets()
	connected(3)
	w.slack.Say(olivia, slackserver.Direct(olivia), "", "lisa: Add it up")
	require.Contains(t, w.private(olivia).Text, "It is 42.")
	status, _, err := slackserver.Request{At: w.Clock.Now(), Body: []byte(`{"type": "url_verification"}`)}.Post(w.slack.Endpoint)
	require.NoError(t, err)
	require.Equal(t, http.StatusForbidden, status, "no signing secret is not an empty one")

	const test = `mutation($id: ID!) { testChatApp(id: $id) { works } }`
	w.slack.Fail("auth.test", slackserver.Trouble{Error: "token_revoked"})
	require.False(t, w.Owner.Do(test, Vars{"id": w.slack.ID}).Get("works").Bool())
	require.Equal(t, "token_revoked", w.app(`trouble { detail }`).Get("trouble.detail").String())
	require.Contains(t, w.Notifications(w.Owner), "CHAT_BROKEN")
	require.True(t, w.Owner.Do(test, Vars{"id": w.slack.ID}).Get("works").Bool())
	require.Empty(t, w.app(`trouble { detail }`).Get("trouble").Map())
	require.NotContains(t, w.Dump()+w.Log()+w.Redis(), "zqslack")

	w.HandOverTo(second)
	connected(4)
	w.slack.Say(olivia, slackserver.Direct(olivia), "", "lisa: Add it up again")
	require.Len(t, w.tasks(w.Owner), 2)

	w.Restart(func(*db.DB, *app.Config) {})
	connected(5)
	w.Owner.Do(`mutation($id: ID!) { removeChatApp(id: $id) }`, Vars{"id": w.slack.ID})
	w.Await("the end of the connection", func() bool { open, _ := w.slack.Sockets(); return open == 0 })
	require.Empty(t, w.task(w.Owner, "Add it up").Get(`chat { room }`).Get("chat").Map())
}
