package backup_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/server/base/db"
	"tenure/test/binary"
	"tenure/test/mailserver"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const mailPassword = "mail-marker-7c20aa"

// office is a company with a mail server, a webhook, a page to watch, and Lisa, who mails once in each task.
type office struct {
	*Company
	post      *mailserver.Server
	site      *httptest.Server
	lisa      *Member
	webhookID string

	told, edition atomic.Int64
	deaf          atomic.Bool
}

func newOffice(t *testing.T) *office {
	o := &office{Company: New(t, AllowLoopback)}
	o.post = mailserver.Start(mailserver.Options{Security: "NONE", Username: "team@acme.test", Password: mailPassword})
	o.site = httptest.NewServer(o)
	t.Cleanup(o.post.Close)
	t.Cleanup(o.site.Close)
	o.saveMailServer()
	o.webhookID = o.Owner.Do(`mutation($in: WebhookInput!) { saveWebhook(input: $in) { webhook { id } } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "name": "Books", "url": o.site.URL + "/hook", "events": []string{"RESULT_REPORTED"}}}).Get("webhook.id").String()
	o.lisa = o.Hire("Lisa", mailsOnce)
	o.Owner.Do(`mutation($id: ID!) { setPermissions(memberId: $id, rules: [{effect: EXTERNAL, permission: ON_ITS_OWN}]) { id } }`, Vars{"id": o.lisa.ID})
	return o
}

func (o *office) saveMailServer() {
	o.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": o.BrandID, "host": o.post.Host, "port": o.post.Port, "security": "NONE", "password": mailPassword, "fromAddress": "team@acme.test",
	}})
}

// mailsOnce makes a task of whatever a watch finds.
func mailsOnce(_ context.Context, prompt modelserver.Prompt) Answer {
	switch title := binary.Title(prompt); {
	case title == "" && prompt.Turn() == 0:
		return Call("create_task", Vars{"title": "Finding", "description": "Tell Kim."})
	case title == "":
		return Call("reply", Vars{"text": "There is news."})
	case prompt.Turn() == 0:
		return Call("send_email", Vars{"to": []string{"kim@example.org"}, "subject": title, "body": "Hello."})
	}
	return Done
}

func (o *office) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == "/news":
		w.Header().Set("Content-Type", "text/html")
		_, _ = fmt.Fprintf(w, "<p>This is edition number %d of the news.</p>", o.edition.Load())
	case r.URL.Path != "/hook":
		w.WriteHeader(http.StatusNotFound)
	case o.deaf.Load():
		w.WriteHeader(http.StatusServiceUnavailable)
	default:
		o.told.Add(1)
	}
}

func (o *office) assign(title string) Task {
	task := o.Assign(o.lisa, title, Vars{"customer": Vars{"name": "Kim", "addresses": []string{"kim@example.org"}}})
	pass(o.Company, 0)
	return task
}

// mailed lists the subjects of the mails to someone.
func (o *office) mailed(name string) (subjects []string) {
	for _, sent := range o.post.Sent() {
		if slices.Contains(sent.Recipients, name+"@example.org") {
			subjects = append(subjects, sent.Subject)
		}
	}
	return subjects
}

// waiting gives the open approvals by their tasks' titles.
func (o *office) waiting() map[string]gjson.Result {
	open := map[string]gjson.Result{}
	for _, approval := range o.Owner.Do(`query($b: ID!) { approvals(brandId: $b, state: PENDING) { nodes { id task { title } reasons { code } } } }`,
		Vars{"b": o.BrandID}).Get("nodes").Array() {
		open[approval.Get("task.title").String()] = approval
	}
	return open
}

func (o *office) decide(field, title string) {
	o.T.Helper()
	o.Owner.Do(`mutation($id: ID!) { `+field+` { id } }`, Vars{"id": o.waiting()[title].Get("id").String()})
	pass(o.Company, 0)
}

func TestWhatMayHaveHappenedSinceTheBackupWaitsForAPerson(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	co, hook := o.Company, Vars{"id": o.webhookID}
	const settleHeld = `mutation($id: ID!, $one: ID, $send: Boolean!) { settleHeldMessages(webhookId: $id, dispatchId: $one, send: $send) }`
	reasons := func() (lines []string) {
		for title, approval := range o.waiting() {
			lines = append(lines, title+": "+strings.Join(Strings(approval.Get("reasons.#.code")), " "))
		}
		return lines
	}
	co.Owner.Do(`mutation($in: RoutineInput!) { saveRoutine(input: $in) { routine { id } } }`, Vars{"in": Vars{
		"brandId": co.BrandID, "name": "Daily", "memberId": o.lisa.ID, "task": Vars{"title": "Daily"}, "schedule": Vars{"kind": "DAILY", "at": "12:00"},
	}})
	co.Owner.Do(`mutation($in: WatchInput!) { saveWatch(input: $in) { id } }`, Vars{"in": Vars{"memberId": o.lisa.ID, "source": o.site.URL + "/news", "criteria": "Any news"}})
	co.Models.Cast(Assessor, Always(Answer{Text: "1: A new edition"}))
	o.deaf.Store(true)
	o.assign("Finished")
	co.Assign(o.lisa, "Approved")
	pass(co, 0)
	o.lisa.Pause()
	o.decide("approve(id: $id)", "Approved")
	queued := o.assign("Queued")
	path := backUp(co)

	o.deaf.Store(false)
	o.edition.Add(1)
	o.lisa.Resume()
	pass(co, day)
	o.decide("approve(id: $id)", "Daily")
	o.decide("approve(id: $id)", "Finding")
	require.ElementsMatch(t, []string{"Finished", "Approved", "Queued", "Daily", "Finding"}, o.mailed("kim"))
	require.EqualValues(t, 4, o.told.Load(), "the task from a finding is private")
	co.Await("the mail of notices", func() bool { return len(o.mailed("olivia")) == 1 })

	restore(co, path)
	o.lisa.Resume()
	pass(co, time.Hour)
	require.Equal(t, []string{"Approved: RESTORED NEW_RECIPIENT"}, reasons(), "AI is off")
	co.Await("the mail about the restore", func() bool { return len(o.mailed("olivia")) == 2 })
	require.Contains(t, o.mailed("olivia")[1], "A backup was restored")
	co.UpdateSettings(Vars{"aiEnabled": true})
	pass(co, time.Hour)
	pass(co, day)
	require.ElementsMatch(t, []string{
		"Approved: RESTORED NEW_RECIPIENT", "Queued: RESTORED", "Daily: RESTORED NEW_RECIPIENT", "Finding: RESTORED NEW_RECIPIENT",
	}, reasons())
	require.EqualValues(t, 5, backups(co, "restore { openTasks }").Get("restore.openTasks").Int())

	verdicts := text(co, "SELECT count(*) FROM verdicts")
	o.decide("settleOutcome(effectId: $id, happened: true)", "Queued")
	require.Contains(t, o.lisa.LastPrompt(), "it happened. Do not repeat it.")
	require.JSONEq(t, `{"status": "IN_REVIEW", "effects": [{"outcome": "done, as Olivia Owner confirmed"}]}`, queued.Get("status effects { outcome }").Raw)
	o.decide(`reject(id: $id, reason: "That went out yesterday")`, "Daily")
	require.Len(t, o.mailed("kim"), 5)
	o.decide("approve(id: $id)", "Approved")
	require.Len(t, o.mailed("kim"), 6, "a person may have it sent after all")
	require.Equal(t, verdicts, text(co, "SELECT count(*) FROM verdicts"), "none of that counts for or against Lisa")

	require.EqualValues(t, 4, o.told.Load())
	require.Contains(t, co.Notifications(co.Owner), "WEBHOOK_HELD")
	log := co.Owner.Do(`query($id: ID!) { webhook(id: $id) { dispatches { nodes { id state } } } }`, hook).Get("dispatches.nodes")
	require.Equal(t, []string{"HELD", "HELD", "HELD", "HELD"}, Strings(log.Get("#.state")))
	require.EqualValues(t, 1, co.Owner.Do(settleHeld, hook, Vars{"one": log.Get("0.id").String(), "send": true}).Int())
	require.EqualValues(t, 3, co.Owner.Do(settleHeld, hook, Vars{"send": false}).Int())
	o.assign("New")
	require.Contains(t, o.mailed("kim"), "New")
	require.EqualValues(t, 6, o.told.Load())

	o.decide("settleOutcome(effectId: $id, happened: true)", "Finding")
	o.edition.Add(1)
	pass(co, day)
	require.ElementsMatch(t, []string{"Daily: NEW_RECIPIENT", "Finding: NEW_RECIPIENT"}, reasons(), "a later slot and a later finding are new work")
	co.Owner.Refused("CONFLICT", `mutation($id: ID!) { settleOutcome(effectId: $id, happened: true) { id } }`, Vars{"id": o.waiting()["Daily"].Get("id").String()})

	co.Owner.Do(`mutation { endRestoreCaution }`)
	queued.SetStatus("IN_PROGRESS", "Once more, please.")
	pass(co, 0)
	require.Contains(t, reasons(), "Queued: REPEAT")
	require.JSONEq(t, `{"restore": null}`, backups(co, "restore { at }").Raw)

	co.Restart(func(database *db.DB, _ *app.Config) {
		_, err := on(co, database).MarkRestored(t.Context())
		require.NoError(t, err)
	})
	require.Contains(t, reasons(), "Queued: RESTORED REPEAT", "as after a restore by other means")
	require.False(t, co.Owner.Do(`{ settings { aiEnabled } }`).Get("aiEnabled").Bool())
}
