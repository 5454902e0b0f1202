package mailboxes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/server/base/db"
	"tenure/server/wire/letter"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

const help = "help@acme.test"

// tickets gives each ticket's task by its title. None may be there twice.
func tickets(co *Company) map[string]Task {
	co.T.Helper()
	all := map[string]Task{}
	for _, task := range co.Owner.Do(`query($b: ID!) { tickets(brandId: $b, first: 100) { nodes { task { id title } } } }`, Vars{"b": co.BrandID}).Get("nodes.#.task").Array() {
		require.NotContains(co.T, all, task.Get("title").String())
		all[task.Get("title").String()] = co.Owner.Task(task.Get("id").String())
	}
	return all
}

func requireTickets(co *Company, titles ...string) {
	co.T.Helper()
	var found []string
	for title := range tickets(co) {
		found = append(found, title)
	}
	require.ElementsMatch(co.T, titles, found)
}

func letters(ticket Task) gjson.Result {
	return ticket.Get(`letters { nodes { state text problem } }`).Get("letters.nodes")
}

func deskMailbox(co *Company) gjson.Result {
	co.T.Helper()
	return co.Owner.Do(`query($b: ID!) { deskMailboxes(brandId: $b) { importing checkedAt trouble { detail } } }`, Vars{"b": co.BrandID}).Get("0")
}

func TestAMailInTheMailboxIsAnsweredInItsThreadUnlessAPersonIsFaster(t *testing.T) {
	t.Parallel()
	co := New(t)
	b := newBox(co, help)
	answer := func(body string) Answer { return Call("reply_ticket", Vars{"body": body}) }
	lisa := co.Hire("Lisa", Plays(answer("It takes three days."), Done, answer("On Friday.")), Vars{"responsibilities": []string{"Answer general requests"}})
	const saveServer = `mutation($in: MailServerInput!) { saveMailServer(input: $in) { id } }`
	server := Vars{"brandId": co.BrandID, "host": b.post.Host, "port": b.post.Port, "security": "NONE", "fromAddress": help}
	co.Owner.Do(saveServer, Vars{"in": Merge(server, Vars{"password": password})})
	require.Equal(t, "password", co.Owner.Refused("INVALID", saveServer, Vars{"in": Merge(server, Vars{"username": "olivia"})}).Field)
	co.Owner.Do(saveServer, Vars{"in": Merge(server, Vars{"password": ""})})
	co.Owner.Do(`mutation($in: CategoryInput!) { saveCategory(input: $in) { id } }`,
		Vars{"in": Vars{"id": co.BrandID, "brandId": co.BrandID, "name": "General requests", "clues": []string{}, "poolIds": []string{lisa.AccountID}}})
	co.Owner.Do(`mutation($b: ID!) { saveArticle(input: {brandId: $b, kind: FACT, title: "Parcels", body: "A parcel takes three days."}) { id } }`, Vars{"b": co.BrandID})
	replies := func() []mailserver.Mail {
		return slices.DeleteFunc(b.post.Sent(), func(sent mailserver.Mail) bool { return sent.Recipients[0] != kim })
	}
	b.fileAt("INBOX", Mail{Subject: "From before"}, co.Clock.Now().Add(-time.Minute))
	b.connect(co.Owner, Vars{"address": " Help@Acme.test\n"})
	require.JSONEq(t, `{"works": true, "text": "Tenure can read this mailbox.", "folders": ["INBOX", "Sent"]}`, co.Owner.Do(try, b.id).Raw)
	require.Equal(t, "address", co.Owner.Refused("INVALID", save, b.input(Vars{"id": nil})).Field)

	b.file("INBOX", Mail{Subject: "My parcel", Text: "Where is my parcel?"})
	b.file("Archive", Mail{Subject: "Filed elsewhere"})
	co.Pass(time.Minute)

	requireTickets(co, "My parcel")
	require.Contains(t, lisa.LastPrompt(), "Where is my parcel?")
	require.Contains(t, lisa.LastPrompt(), "A parcel takes three days.")
	require.Empty(t, replies())
	co.Owner.Do(`mutation($id: ID!) { approve(id: $id) { id } }`, Vars{"id": approvals(co, co.Owner, "PENDING")[0].Get("id").String()})
	co.Settle()
	sent, first := replies()[0], "<"+idOf("My parcel")+">"
	require.Equal(t, []string{"Re: My parcel [#1]", first, first}, []string{sent.Subject, sent.Header.Get("In-Reply-To"), sent.Header.Get("References")})

	sentID := strings.Trim(sent.Header.Get("Message-Id"), "<>")
	b.Deliver("Sent", Mail{ID: sentID, From: help, To: kim, Subject: sent.Subject, Text: sent.Text, Parents: []string{idOf("My parcel")}}.Raw(), co.Clock.Now())
	b.file("INBOX", Mail{Subject: "Which day", Parents: []string{idOf("My parcel"), sentID}})
	co.Owner.Do(check, b.id)
	co.Settle()
	require.Len(t, approvals(co, co.Owner, "PENDING"), 1)

	lisa.Becomes(Always(Done))
	b.file("Sent", Mail{From: help, To: kim, Subject: "Re: Which day", Text: "On Thursday.", Parents: []string{idOf("Which day")}})
	b.file("Sent", Mail{From: help, To: "bank@example.org", Subject: "No ticket"})
	co.Pass(time.Minute)

	require.Empty(t, approvals(co, co.Owner, "PENDING"))
	require.Len(t, replies(), 1)
	thread := letters(tickets(co)["My parcel"])
	require.Equal(t, []string{"RECEIVED", "SENT", "RECEIVED", "SENT"}, Strings(thread.Get("#.state")), "the provider's copy of a reply is no second one")
	require.Equal(t, "On Thursday.", thread.Get("3.text").String())

	co.Owner.Do(remove, b.id)
	b.file("INBOX", Mail{Subject: "Too late"})
	co.Pass(time.Minute)
	requireTickets(co, "My parcel")
	require.NotContains(t, co.Dump()+co.Log(), password)
}

func TestEachMailCountsOnceWhateverHappensToEitherServer(t *testing.T) {
	t.Parallel()
	co := New(t)
	b := newBox(co, help)
	b.connect(co.Owner)
	twice := Mail{Subject: "One", Text: "Sent twice.", Date: Start}
	b.file("INBOX", twice)
	b.file("INBOX", Mail{From: "zora@example.org", Subject: "Forget me"})
	b.file("INBOX", Mail{Subject: "Offers", Headers: map[string]string{"Precedence": "bulk"}})
	co.Pass(time.Minute)
	held := func() gjson.Result {
		return co.Owner.Do(`query($b: ID!) { heldMail(brandId: $b) { nodes { id } } }`, Vars{"b": co.BrandID}).Get("nodes")
	}
	co.Owner.Do(`mutation($id: ID!) { discardMail(id: $id) }`, Vars{"id": held().Get("0.id").String()})
	erase(co, "zora@example.org")

	co.Restart(func(*db.DB, *app.Config) { b.file("INBOX", Mail{Subject: "During the restart"}) })
	co.Pass(time.Minute)
	b.SetDown(true)
	b.file("INBOX", Mail{Subject: "During the outage"})
	co.Pass(time.Minute)
	require.Empty(t, deskMailbox(co).Get("trouble.detail").String(), "a moment's outage is no trouble")
	b.SetDown(false)
	co.Pass(time.Minute)
	require.Equal(t, 5, b.Fetched())

	b.file("INBOX", Mail{Subject: "Before the move"})
	b.Renumber("INBOX")
	b.file("INBOX", Mail{From: "lee@example.org", Subject: "Holiday film", Text: strings.Repeat("a", letter.MaxBytes), Headers: map[string]string{"Content-Type": "text/plain"}})
	b.file("INBOX", twice)
	b.fileAt("INBOX", Mail{From: "zora@example.org", Subject: "Back from the junk"}, Start.Add(time.Second))
	co.Pass(time.Minute)

	requireTickets(co, "One", "[erased]", "During the restart", "During the outage", "Before the move", "Holiday film")
	require.Len(t, letters(tickets(co)["One"]).Array(), 1)
	require.Contains(t, letters(tickets(co)["Holiday film"]).Get("0.problem").String(), "too large")
	require.Empty(t, held().Array())
	require.NotContains(t, co.Dump(), "zora")

	tickets(co)["One"].SetStatus("DONE", "")
	require.Contains(t, co.Dump(), twice.Text)
	co.Pass(750 * day)
	co.Await("the retention run", func() bool { return !strings.Contains(co.Dump(), twice.Text) })
	b.Renumber("INBOX")
	co.Pass(time.Minute)
	require.NotContains(t, co.Dump(), twice.Text, "what retention has cleared is not read again")
	require.Contains(t, co.Dump(), "Hello.", "an open ticket keeps its mail")
}

func TestOlderMailComesInOnlyByAnImportThatWasPreviewed(t *testing.T) {
	t.Parallel()
	const (
		preview = `mutation($id: ID!, $since: Time!) { previewMailImport(id: $id, since: $since) { count limit newest { from subject } } }`
		take    = `mutation($id: ID!, $since: Time!) { importMail(id: $id, since: $since) { importing } }`
	)
	co := New(t)
	b := newBox(co, help)
	ago := func(days int) time.Time { return Start.AddDate(0, 0, -days) }
	for i := range 500 {
		b.fileAt("INBOX", Mail{Subject: fmt.Sprint("Old ", i)}, ago(30))
	}
	b.fileAt("INBOX", Mail{Subject: "Answered"}, ago(3))
	b.fileAt("Sent", Mail{From: help, To: kim, Subject: "Re: Answered", Parents: []string{idOf("Answered")}}, ago(2))
	b.fileAt("INBOX", Mail{Subject: "Grüße"}, Start.Add(-time.Minute))
	b.connect(co.Owner)
	b.file("INBOX", Mail{Subject: "New"})
	co.Pass(time.Minute)

	week := Merge(b.id, Vars{"since": ago(7)})
	require.JSONEq(t, `{"count": 2, "limit": 500, "newest": [{"from": "kim@example.org", "subject": "Grüße"}, {"from": "kim@example.org", "subject": "Answered"}]}`,
		co.Owner.Do(preview, week).Raw)
	require.Contains(t, co.Owner.Refused("INVALID", take, b.id, Vars{"since": ago(40)}).Message, "502 mails")
	require.Contains(t, co.Owner.Refused("INVALID", take, b.id, Vars{"since": ago(100)}).Message, "90 days")
	co.Invite("Sam Sales", "sales").Refused("FORBIDDEN", preview, week)
	requireTickets(co, "New")

	require.True(t, co.Owner.Do(take, week).Get("importing").Bool())
	co.Settle()

	requireTickets(co, "New", "Answered", "Grüße")
	require.Equal(t, "ANSWERED", tickets(co)["Answered"].Get("ticket { stage }").Get("ticket.stage").String())
	require.False(t, deskMailbox(co).Get("importing").Bool())
	require.Contains(t, co.Owner.Refused("INVALID", take, week).Message, "read already")
}

func TestTroubleIsToldOnceAndNoMailIsLostToIt(t *testing.T) {
	t.Parallel()
	co := New(t)
	b, sam := newBox(co, help), co.Invite("Sam Sales", "sales")
	sam.Refused("FORBIDDEN", save, b.input())
	firstLogin := b.connect(co.Owner).Get("login.id").String()
	b.SetPassword("another")
	b.file("INBOX", Mail{Subject: "Meanwhile"})
	co.Pass(time.Minute)
	co.Pass(time.Hour)

	require.Contains(t, deskMailbox(co).Get("trouble.detail").String(), "refused the sign-in")
	require.Equal(t, []int{1, 0}, []int{notices(co, co.Owner, "MAILBOX_BROKEN"), notices(co, sam, "MAILBOX_BROKEN")})
	require.Equal(t, "password", co.Owner.Refused("INVALID", save, b.input(Vars{"password": nil, "port": b.post.Port})).Field, "it goes to no other server")
	for _, field := range []string{"address", "username"} {
		require.Equal(t, "password", co.Owner.Refused("INVALID", save, b.input(Vars{"password": nil, field: "olivia@acme.test"})).Field, "it opens no other mailbox")
	}

	b.connect(co.Owner, Vars{"password": "another"})
	require.NotContains(t, co.Dump(), firstLogin, "a call under way cannot take the new password to the former server")
	requireTickets(co, "Meanwhile")
	require.Empty(t, deskMailbox(co).Get("trouble.detail").String())

	b.SetDown(true)
	for range 3 {
		co.Pass(time.Hour)
	}
	require.Contains(t, deskMailbox(co).Get("trouble.detail").String(), "could not be reached")
	require.Equal(t, 2, notices(co, co.Owner, "MAILBOX_BROKEN"))
	b.SetDown(false)
	require.True(t, co.Owner.Do(try, b.id).Get("works").Bool())
	co.Settle()
	require.Empty(t, deskMailbox(co).Get("trouble.detail").String())

	for _, each := range []struct {
		subject, text    string
		refusals, checks int
	}{{"Refused once", "Hello.", 1, 1}, {"Refused for a while", "Hello.", 4, 3}, {"Refused for good", "", 6, 3}} {
		b.WithholdBodies("INBOX", each.refusals)
		b.file("INBOX", Mail{Subject: each.subject})
		for range each.checks {
			require.NotContains(t, tickets(co), each.subject)
			co.Pass(2 * time.Minute)
		}
		require.Equal(t, each.text, letters(tickets(co)[each.subject]).Get("0.text").String())
	}
	require.Equal(t, 2, notices(co, co.Owner, "MAILBOX_BROKEN"))

	moved, other := newBox(co, help), newBox(co, "sales@acme.test")
	moved.id, other.id = b.id, b.id
	moved.file("INBOX", Mail{From: "lee@example.org", Subject: "During the move"})
	other.file("INBOX", Mail{From: "lee@example.org", Subject: "Backlog"})
	co.Clock.Pass(time.Second)
	moved.connect(co.Owner)
	other.connect(co.Owner)
	other.file("INBOX", Mail{From: "lee@example.org", Subject: "To sales"})
	co.Pass(time.Minute)
	requireTickets(co, "Meanwhile", "Refused once", "Refused for a while", "Refused for good", "During the move", "To sales")
}
