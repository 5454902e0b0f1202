package gate_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

func TestAMailThatBreaksOffIsNeverSentAgain(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.setMailNotices("OFF")
	mats := o.hire("Mats")
	o.permit(mats, onItsOwn("EXTERNAL"))
	kept := 0

	for _, failure := range []struct {
		at     mailserver.Stage
		action mailserver.Action
		state  string
		kept   int
	}{
		{mailserver.AtConnect, mailserver.Drop, "FAILED", 0},
		{mailserver.AtRecipient, mailserver.Drop, "FAILED", 0},
		{mailserver.BeforeKeep, mailserver.Postpone, "FAILED", 0},
		{mailserver.BeforeKeep, mailserver.Drop, "UNKNOWN", 0},
		{mailserver.AfterKeep, mailserver.Drop, "UNKNOWN", 1},
	} {
		o.failMail(failure.at, failure.action)
		alone, approved := o.does(mats, nil, write(kim, "Hello")), o.lisaDoes(write(kim, "Hello"))
		approved.approve()

		o.post.OnStage(nil)
		o.pass(time.Hour)

		alone.requireEffects(failure.state)
		approved.requireEffects(failure.state)
		kept += 2 * failure.kept
		require.Len(t, o.letters(), kept, failure.at)
	}
}

func TestAPersonSaysWhetherAnUnknownEffectHappened(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("MONEY"))
	o.shop.onRequest(func(http.ResponseWriter, *http.Request, request) { panic(http.ErrAbortHandler) })
	dropped := o.lisaDoes(invoke("shop:getOrder", Vars{"orderId": "1042"}), refund(10), refund(10))
	o.shop.onRequest(func(w http.ResponseWriter, _ *http.Request, _ request) { w.WriteHeader(http.StatusBadGateway) })
	garbled := o.lisaDoes(refund(20), refund(20))
	o.shop.onRequest(nil)
	o.pass(48 * time.Hour)

	require.Equal(t, []string{"OUTCOME", "OUTCOME"}, o.Decisions(o.Owner))
	require.Equal(t, []string{"OUTCOME_UNKNOWN", "OUTCOME_UNKNOWN"}, o.Notifications(o.Owner))
	require.Equal(t, "OUTCOME_UNKNOWN", dropped.Card().ReasonCode)
	require.Len(t, o.shop.got(), 2)

	happened := Merge(dropped.id(), Vars{"happened": true, "note": "It is on the statement."})
	o.Invite("Paula Planner", "project_manager").Refused("FORBIDDEN", settle, happened)
	o.Owner.Do(settle, happened)
	o.Owner.Refused("CONFLICT", settle, happened, Vars{"happened": false})
	o.Owner.Do(settle, garbled.id(), Vars{"happened": false})
	o.quiet()

	require.Contains(t, dropped.results()[1], "it happened. Do not repeat it. It is on the statement.")
	dropped.requireAsks("REPEAT")
	garbled.requireEffects("FAILED", "DONE")
	require.Contains(t, garbled.lastComment(), "did not happen, as Olivia Owner confirmed")
	require.Len(t, o.shop.got(), 3)
}

func TestAnUnknownOutcomeOutlastsItsWork(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("MONEY"))
	o.shop.onRequest(func(http.ResponseWriter, *http.Request, request) { panic(http.ErrAbortHandler) })
	task := o.lisaDoes(refund(10), refund(10))

	task.Stop()
	task.Requeue()
	o.quiet()

	require.Contains(t, o.lisa.LastPrompt(), "sent, outcome unknown")
	task.requireAsks("REPEAT")
	require.Equal(t, []string{"OUTCOME", "APPROVAL"}, o.Decisions(o.Owner))
	require.Len(t, o.shop.got(), 1)
}

func TestALateAnswerSettlesAnOutcomeByItself(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("MONEY"))
	answer := make(chan struct{})
	o.shop.onRequest(func(_ http.ResponseWriter, r *http.Request, _ request) {
		select {
		case <-answer:
		case <-r.Context().Done():
		}
	})
	task := o.begin(o.lisa, nil, refund(10))
	o.Await("the request", func() bool { return len(o.shop.got()) == 1 })

	// The sender looks dead only if the clock passes its lease between two of its signs of life.
	o.Await("the outcome to be unknown", func() bool {
		o.Jump(time.Minute)
		return task.latest("state").Get("state").String() == "UNKNOWN"
	})
	close(answer)
	o.Await("the report", func() bool { return task.Status() == "IN_REVIEW" })

	task.requireEffects("DONE")
	require.Equal(t, []string{"REVIEW"}, o.Decisions(o.Owner))
	require.Len(t, o.shop.got(), 1)
}

func TestACallThatTimesOutIsNeverSentAgain(t *testing.T) {
	t.Parallel()
	o := newOffice(t, func(config *app.Config) { config.ConnectionTimeout = 3 * time.Second })
	o.permit(o.lisa, onItsOwn("MONEY"))
	o.shop.onRequest(func(_ http.ResponseWriter, r *http.Request, _ request) { <-r.Context().Done() })
	task := o.lisaDoes(refund(10))

	o.pass(time.Hour)

	task.requireEffects("UNKNOWN")
	require.Len(t, o.shop.got(), 1)
}
