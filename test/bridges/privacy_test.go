package bridges_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/calendarserver"
	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

func TestPrivateWorkStaysPrivateOnBothSides(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	direct := slackserver.Direct(w.sam)
	w.lisa.Becomes(Plays(Ask("Which year?"), Report("Your bonus is 42."), Report("Gladly.")))
	w.slack.Say(w.sam, direct, "", "Lisa: Work out my bonus")
	receipts := w.slack.Messages(direct)
	receipt := receipts[len(receipts)-2]
	require.Contains(t, receipt.Text, "If a step needs an approval, Olivia Owner sees that step, but not the task.")
	tom := w.Hire("Tom", Plays(Report("Ten days."), Report("Any time.")))
	w.slack.Say(w.sam, direct, "", "Tom: Count my holidays")
	w.slack.Say(w.sam, direct, "", "2026")
	require.Contains(t, w.private(w.sam).Text, "Your bonus is 42.", "the open question comes before the newer task")
	w.slack.Say(w.sam, direct, receipt.TS, "Thanks for the bonus")
	require.Contains(t, w.lisa.LastPrompt(), "Thanks for the bonus")
	w.slack.Say(w.sam, direct, "", "Thanks for counting")
	require.Contains(t, tom.LastPrompt(), "Thanks for counting")
	require.Len(t, w.tasks(w.seller), 2)

	w.lisa.Becomes(Plays(Ask("Which month?"), Report("Three trips.")))
	w.slack.Say(w.sam, direct, "", "Lisa: Count my trips")
	w.slack.Say(w.sam, direct, "", "Lisa: May")
	require.Contains(t, w.private(w.sam).Text, "Three trips.")
	require.Len(t, w.tasks(w.seller), 3)
	require.Empty(t, w.tasks(w.Owner))

	w.slack.SetChannel(slackserver.Channel{ID: "GDEALS", Name: "deals", Members: []string{w.sam}, Private: true})
	w.lisa.Becomes(Plays(Report("Two deals.")))
	deals := w.thread(w.slack.Say(w.sam, "GDEALS", "", atTenure+"Lisa: Count the deals"))
	require.Contains(t, deals[1], "Two deals.")
	require.JSONEq(t, `{"private": true}`, w.task(w.seller, "Count the deals").Get("private").Raw)
	require.Empty(t, w.tasks(w.Owner))

	w.ask("Look it up", Call("read_task", Vars{"taskId": w.task(w.seller, "Work out my bonus").ID}), Ask("Where?"), Report("In the safe."))
	require.NotContains(t, w.lisa.LastPrompt(), "bonus is")
	hidden := w.task(w.seller, "Look it up")
	hidden.Update(Vars{"private": true})
	hidden.Comment("Where we keep it.")
	w.Settle()
	require.Contains(t, w.private(w.sam).Text, "its answers stay in Tenure")

	w.connectMail()
	diary := calendarserver.Start(calendarserver.Options{})
	t.Cleanup(diary.Close)
	w.Owner.Do(`mutation($in: CalendarInput!) { saveCalendar(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": w.BrandID, "kind": "CALDAV", "timeZone": "UTC", "url": diary.URL, "username": "olivia", "password": "secret"}})
	w.Owner.Do(`mutation($m: ID!) { grantDelegation(memberId: $m, input: {calendar: true, mailboxIds: []}) { id } }`, Vars{"m": w.lisa.ID})
	w.lisa.Becomes(Plays(Call("proxy_day", Vars{}), mailToKim("She is at the dentist."), Report("You are at the dentist.")))
	w.slack.Say(w.olivia, sales, "", atTenure+"Lisa: What is my day like?")
	require.Contains(t, w.card(w.olivia).Text, "A private step")
	require.NotContains(t, w.card(w.olivia).Blocks, "button")
	w.Owner.Do(`mutation($id: ID!) { approve(id: $id) { id } }`, w.pending())
	w.Settle()
	require.Contains(t, w.task(w.Owner, "What is my day like?").Card().Report, "dentist")
	for _, message := range w.slack.Messages("") {
		require.NotRegexp(t, "dentist|kim@|In the safe", message.Text+message.Blocks)
	}
}

func TestErasureAndRetentionReachTheBridge(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.Owner.Header.Set("Authorization", "Bearer "+w.Owner.Do(`mutation { createApiToken(name: "Years") { secret } }`).Get("secret").String())
	w.lisa.Becomes(Plays(Done))
	w.slack.Say(w.olivia, sales, "", atTenure+"Lisa: Count")
	w.task(w.Owner, "Count").SetStatus("DONE", "")
	w.slack.Offer(w.slack.AddUser(slackserver.User{ID: "UNEW", Name: "Nina New"}))
	w.seat(w.slack.AddUser(slackserver.User{ID: "UGINA", Name: "Gina Guest", Guest: true}))
	w.ask("Tell of my zqitis", Report("Sam has zqitis."))
	w.task(w.seller, "Tell of my zqitis").SetStatus("DONE", "")
	require.NotEmpty(t, w.pending()["id"])

	erasure := Vars{"id": w.Owner.Do(`mutation($e: String!) { erasePerson(email: $e, confirmation: $e) { id } }`, Vars{"e": w.seller.Email}).Get("id").String()}
	w.Await("the erasure", func() bool {
		return w.Owner.Do(`query($id: ID!) { privacyRequest(id: $id) { finishedAt } }`, erasure).Get("finishedAt").String() != ""
	})
	w.Settle()
	require.Empty(t, w.pending()["id"])
	for line := range strings.Lines(w.Dump()) {
		require.NotRegexp(t, "zqitis|Sam Seller|sam@example|"+w.sam, line)
	}

	w.Pass(13 * 31 * 24 * time.Hour)
	w.Await("the retention run", func() bool {
		var rows int
		require.NoError(t, w.DB.SQL.QueryRowContext(t.Context(), `SELECT (SELECT count(*) FROM bridge_threads) + (SELECT count(*) FROM bridge_posts)
			+ (SELECT count(*) FROM bridge_arrivals) + (SELECT count(*) FROM bridge_links WHERE account_id IS NULL)`).Scan(&rows))
		return rows == 0
	})
	require.Equal(t, []string{"Olivia Owner"}, Strings(w.app(`links { name }`).Get("links.#.name")))
}
