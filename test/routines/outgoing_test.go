package routines_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/wire/hook"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

const (
	saveWebhook = `mutation($in: WebhookInput!) { saveWebhook(input: $in) { secret webhook { id } } }`
	testWebhook = `mutation($id: ID!) { testWebhook(id: $id) { state status reason } }`
)

type request struct {
	header http.Header
	body   gjson.Result
}

// receiver is another system, with the webhook that tells it.
type receiver struct {
	co         *Company
	ID, Secret string

	mu     sync.Mutex
	answer func(http.ResponseWriter)
	got    []request
}

func listen(co *Company, events ...string) *receiver {
	r := &receiver{co: co}
	r.answers(http.StatusNoContent)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, sent *http.Request) {
		body, _ := io.ReadAll(sent.Body)
		r.mu.Lock()
		answer := r.answer
		r.got = append(r.got, request{sent.Header, gjson.ParseBytes(body)})
		r.mu.Unlock()
		answer(w)
	}))
	co.T.Cleanup(server.Close)
	saved := co.Owner.Do(saveWebhook, Vars{"in": Vars{"brandId": co.BrandID, "name": "ERP", "url": server.URL + "/in?key=zq-key", "events": events}})
	r.ID, r.Secret = saved.Get("webhook.id").String(), saved.Get("secret").String()
	return r
}

func (r *receiver) does(answer func(http.ResponseWriter)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answer = answer
}

func (r *receiver) answers(status int) {
	r.does(func(w http.ResponseWriter) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
	})
}

func (r *receiver) requests() []request {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.got)
}

func (r *receiver) get(fields string) gjson.Result {
	r.co.T.Helper()
	return r.co.Owner.Do(`query($id: ID!) { webhook(id: $id) { `+fields+` } }`, Vars{"id": r.ID})
}

func (r *receiver) newest() gjson.Result {
	r.co.T.Helper()
	return r.get(`dispatches(first: 1) { nodes { id state tries nextTryAt reason } }`).Get("dispatches.nodes.0")
}

func TestAWebhookTellsOfResultsAndApprovalsWithoutSecrets(t *testing.T) {
	t.Parallel()
	co := New(t)
	post := mailserver.Start(mailserver.Options{Security: "NONE"})
	t.Cleanup(post.Close)
	co.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { host } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "host": post.Host, "port": post.Port, "security": "NONE", "fromAddress": "team@acme.test"}})
	mail := Call("send_email", Vars{"to": []string{"kim@example.org"}, "subject": "Your login", "body": "zq-body"})
	lisa := co.Hire("Lisa", Always(mail, Report("Sent. Her password: zq-password")))
	erp := listen(co, "RESULT_REPORTED", "APPROVAL_REQUESTED", "APPROVAL_DECIDED")
	bystander := listen(co.OtherBrand("Rival", "Rita Rival"), "TASK_CREATED", "RESULT_REPORTED")
	decide := func(operation string) {
		pass(co, 0)
		pending := co.Owner.Do(`query($b: ID!) { approvals(brandId: $b, state: PENDING) { nodes { id } } }`, Vars{"b": co.BrandID})
		co.Owner.Do(operation, Vars{"id": pending.Get("nodes.0.id").String()})
		pass(co, 0)
	}
	const approve = `mutation($id: ID!) { approve(id: $id) { id } }`

	co.Assign(lisa, "In private", Vars{"private": true})
	decide(approve)
	require.Empty(t, erp.requests())
	task := co.Assign(lisa, "Answer Kim")
	decide(approve)
	co.Assign(lisa, "Answer Kim again")
	decide(`mutation($id: ID!) { reject(id: $id, reason: "Once is enough") { id } }`)

	var told []string
	for _, got := range erp.requests() {
		require.True(t, hook.Verify([]string{erp.Secret}, got.header, co.Clock.Now(), []byte(got.body.Raw)))
		require.NotContains(t, got.body.Raw, "zq-")
		told = append(told, got.body.Get("type").String()+" "+got.body.Get("data.approval.state").String())
		if got.body.Get("data.comment").Exists() && got.body.Get("data.task.id").String() == task.ID {
			require.Contains(t, got.body.Get("data.comment.body").String(), "Sent.")
			require.Equal(t, "IN_REVIEW", got.body.Get("data.task.status").String())
			require.Equal(t, "Lisa", got.body.Get("data.task.assignee.name").String())
		}
	}
	require.ElementsMatch(t, []string{
		"approval.requested PENDING", "approval.decided APPROVED", "task.result_reported ",
		"approval.requested PENDING", "approval.decided REJECTED", "task.result_reported ",
	}, told)
	require.Empty(t, bystander.requests())

	rotated := co.Owner.Do(`mutation($id: ID!) { rotateWebhookSecret(id: $id, overlap: true) { secret } }`, Vars{"id": erp.ID}).Get("secret").String()
	require.JSONEq(t, `{"state": "DELIVERED", "status": 204, "reason": null}`, co.Owner.Do(testWebhook, Vars{"id": erp.ID}).Raw)
	test := erp.requests()[6]
	for _, secret := range []string{erp.Secret, rotated} {
		require.True(t, hook.Verify([]string{secret}, test.header, co.Clock.Now(), []byte(test.body.Raw)))
	}
	require.NotContains(t, stored(co, "webhooks")+stored(co, "audit_events")+co.Log(), "zq-key")

	co.AddRole("Wiring", "CONNECTIONS_MANAGE", "TASKS_VIEW")
	co.Invite("Wim Wiring", "Wiring").Refused("FORBIDDEN", saveWebhook, Vars{"in": Vars{"id": erp.ID, "brandId": co.BrandID, "name": "Mine", "events": "APPROVAL_DECIDED"}})
	co.Invite("Dan Delivery", "delivery").Refused("FORBIDDEN", testWebhook, Vars{"id": erp.ID})
	bystander.co.Owner.Refused("NOT_FOUND", testWebhook, Vars{"id": erp.ID})
}

func TestAMessageIsTriedForThreeDaysUnderOneID(t *testing.T) {
	t.Parallel()
	co := New(t)
	erp := listen(co, "TASK_CREATED")
	erp.answers(http.StatusTemporaryRedirect)
	co.CreateTask(co.Owner, "Never arrives")
	for pass(co, 0); erp.newest().Get("state").String() == "PENDING"; {
		require.NotContains(t, co.Notifications(co.Owner), "WEBHOOK_GIVEN_UP")
		pass(co, erp.newest().Get("nextTryAt").Time().Sub(co.Clock.Now()))
	}
	require.InDelta(t, 72, co.Clock.Now().Sub(Start).Hours(), 4)
	require.Len(t, erp.requests(), 10, "and no redirect is followed")
	for _, got := range erp.requests() {
		require.Equal(t, erp.newest().Get("id").String(), got.header.Get("webhook-id"))
	}
	require.Equal(t, "FAILED", erp.newest().Get("state").String())
	require.Contains(t, erp.get(`trouble { detail }`).Get("trouble.detail").String(), "redirect")
	require.Contains(t, co.Notifications(co.Owner), "WEBHOOK_GIVEN_UP")

	hidden := co.CreateTask(co.Owner, "Turns private")
	pass(co, 0)
	hidden.Update(Vars{"private": true})
	pass(co, time.Minute)
	require.Equal(t, "DROPPED", erp.newest().Get("state").String())
	require.Len(t, erp.requests(), 11)

	erp.answers(http.StatusGone)
	co.CreateTask(co.Owner, "The last one")
	pass(co, 0)
	co.CreateTask(co.Owner, "Unheard")
	pass(co, day)
	require.Len(t, erp.requests(), 12)
	require.False(t, erp.get(`enabled`).Get("enabled").Bool())
	require.Contains(t, co.Notifications(co.Owner), "WEBHOOK_DISABLED")
}

func TestATryWhoseSenderGoesSilentIsMadeAgainAndHoldsNothingUp(t *testing.T) {
	t.Parallel()
	co := New(t)
	erp := listen(co, "TASK_CREATED")
	erp.does(func(http.ResponseWriter) { <-t.Context().Done() })
	task := co.Assign(co.Hire("Lisa", Always(Done)), "Goes on")
	co.Await("the first try", func() bool { return len(erp.requests()) == 1 })
	co.Settle()
	require.Equal(t, "IN_REVIEW", task.Status())

	erp.answers(http.StatusOK)
	pass(co, time.Minute)
	require.Equal(t, "DELIVERED", erp.newest().Get("state").String())
	require.Equal(t, erp.requests()[0].header.Get("webhook-id"), erp.requests()[1].header.Get("webhook-id"))
}

func TestAWebhookThatLeadsBackToARoutineCannotLoop(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Always(Done))
	echo := add(co, co.Owner, lisa, Vars{"onWebhook": Vars{"proof": "SECRET_URL"}})
	co.Owner.Do(saveWebhook, Vars{"in": Vars{"brandId": co.BrandID, "name": "Back", "url": echo.URL, "events": "RESULT_REPORTED"}})
	co.Assign(lisa, "The spark")
	co.Await("the second echo", func() bool { return slices.Equal(echo.history(), []string{"WEBHOOK GIVEN", "WEBHOOK SKIPPED"}) })
	pass(co, 0)
	require.Equal(t, 2, taskCount(co))
}
