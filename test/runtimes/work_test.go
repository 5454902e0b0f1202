package runtimes_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

func TestARuntimeDoesATaskUnderTheSameGate(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Owner.Do(`mutation($id: ID!) { teachLesson(memberId: $id, input: {text: "Greet customers by name."}) { id } }`, o.hers())
	later := o.Assign(o.lisa, "Sort the archive")
	task := o.Assign(o.lisa, "Tell Kim about the order", Vars{"priority": "URGENT"})
	o.Settle()
	requireCard(t, task, "QUEUED", "NO_RUNTIME", "No outside runtime has connected for Lisa since")

	first := o.runtime.Next()
	require.Equal(t, task.Card().EntryID, first.EntryID)
	require.Contains(t, first.System, "You are Lisa")
	require.Contains(t, first.Briefing, "Tell Kim about the order")
	require.Contains(t, first.Briefing, "Greet customers by name.")
	require.Equal(t, []string{"lease_next"}, o.runtime.Tools())
	require.Subset(t, first.Tools(), []string{"take_on", "send_email", "report", "lease_cost"})
	require.NotContains(t, first.Tools(), "lease_next")
	require.Empty(t, o.runtime.Idle())
	requireCard(t, later, "QUEUED", "MEMBER_BUSY", "Lisa")

	// A retry changes nothing.
	planned := first.Call("take_on", Vars{"plan": "I will write to Kim."}, "1")
	require.Equal(t, planned.Text, first.Call("take_on", Vars{"plan": "I will write to Kim."}, "1").Text)
	require.Contains(t, first.Call("note", Vars{"text": "Other"}, "1").Text, "belongs to another call")
	require.Contains(t, first.Call("calculate", nil).Text, `"expression" is missing`)
	for range 2 {
		first.Call("lease_step", Vars{"text": "Looking the order up in my own system."})
		first.Call("lease_cost", Vars{"total": 0.25})
	}
	require.Equal(t, []string{"take_on", "calculate", ""}, Strings(task.Steps().Get("#.tool")))
	require.Equal(t, "Looking the order up in my own system.", task.Steps().Get("2.reasoning").String())
	require.Equal(t, "0.25", task.Card().Cost)

	// Nothing final runs past news, even where the answer that told of it was lost.
	task.Comment("Say that it ships today.")
	require.True(t, first.Call("lease_renew", nil).Standing.Get("news").Bool())
	for range 2 {
		held := first.Call("send_email", toKim)
		require.True(t, held.Failed)
		require.Contains(t, held.Text, "Call `lease_news` now")
	}
	for range 2 {
		require.Contains(t, first.Call("lease_news", nil).Whole.Get("text").String(), "Say that it ships today.")
	}

	for range 2 {
		parked := first.Call("send_email", toKim)
		require.Contains(t, parked.Text, "Your lease has ended, so stop now and make no further call. Waiting for Olivia Owner to approve a step.")
		require.True(t, parked.Standing.Get("byCall").Bool())
	}
	require.True(t, first.Call("report", Vars{"text": "Sent, honestly."}).Failed)
	first.Call("lease_cost", Vars{"total": 0.4})
	require.Zero(t, o.mailsToKim())
	o.approve(task, Vars{"body": "It ships tomorrow."})
	o.Settle()
	require.Equal(t, 1, o.mailsToKim())

	second := o.runtime.Next()
	for _, told := range []string{"I will write to Kim.", "Looking the order up", "body is now: It ships tomorrow.", "The mail was sent."} {
		require.Contains(t, second.Briefing, told)
	}
	require.Contains(t, first.Call("report", Vars{"text": "From the old lease."}).Text, "Another lease has the work now.")
	o.UpdateSettings(Vars{"exchangeRates": []Vars{{"currency": "GBP", "rate": "0.5"}}})
	require.Contains(t, second.Call("lease_cost", Vars{"total": 1, "currency": "CHF"}).Text, "no exchange rate for CHF")
	require.Contains(t, second.Call("lease_cost", Vars{"total": -1}).Text, "from 0 to one billion")
	second.Call("lease_cost", Vars{"total": 0.2000004, "currency": "gbp"})
	for range 2 {
		require.Contains(t, second.Call("report", Vars{"text": "Kim knows."}).Text, "Your report is posted.")
	}
	require.Equal(t, "IN_REVIEW", task.Status())
	require.Equal(t, []string{"PLAN", "COMMENT", "APPROVAL", "REPORT"}, task.CommentKinds())
	require.JSONEq(t, `{"cost": "0.50", "costIsSelfReported": true}`, task.Get("card { cost costIsSelfReported }").Get("card").Raw)
	costs := o.Owner.Do(`query($b: ID!) { costReport(brandId: $b) { byUseCase { useCase spending { cost } } } }`, Vars{"b": o.BrandID})
	require.Equal(t, "0.50", costs.Get(`byUseCase.#(useCase=="RUNTIME").spending.cost`).String())

	o.Pass(20 * time.Second)
	requireCard(t, later, "QUEUED", "NO_RUNTIME", "is connected, but has not taken this up")
	o.Pass(time.Minute)
	requireCard(t, later, "QUEUED", "NO_RUNTIME", "has been silent since")
	require.Empty(t, o.lisa.Prompts())

	// Tenure goes on from the runtime's records, and the keys end.
	third := o.runtime.Next()
	third.Call("calculate", Vars{"expression": "6 * 7"})
	o.Models.Cast(Summariser, Always(Answer{Text: "So far, so good."}))
	require.False(t, o.Owner.Do(detach, o.hers()).Get("account.runsOutside").Bool())
	o.Settle()
	require.Equal(t, "Done in house.", later.Card().Report)
	require.Contains(t, o.lisa.LastPrompt(), "6 * 7")
	requireRefused(t, third.Runtime, 401, "has ended")
	requireRefused(t, o.runtime, 401, "has ended")
}

func TestAMailThatIsSentAgainWhileUnderWayLeavesOnce(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Owner.Do(`mutation($id: ID!) { setPermissions(memberId: $id, rules: [{effect: EXTERNAL, permission: ON_ITS_OWN}]) { id } }`, o.hers())
	task := o.Assign(o.lisa, "Tell Kim", Vars{"customer": Vars{"name": "Kim", "addresses": []string{kim}}})
	held := o.runtime.Next()

	reached, release := make(chan struct{}), make(chan struct{})
	arrive := sync.OnceFunc(func() { close(reached) })
	o.post.OnStage(func(ctx context.Context, _ mailserver.Stage) mailserver.Action {
		arrive()
		select {
		case <-release:
		case <-ctx.Done():
		}
		return mailserver.Proceed
	})
	replies := make(chan Reply, 2)
	go func() { replies <- held.Call("send_email", toKim, "mail") }()
	<-reached
	go func() { replies <- held.Call("send_email", toKim, "mail") }()
	require.False(t, held.Call("lease_renew", nil).Ended())
	close(release)
	for range 2 {
		require.Equal(t, "The mail was sent.", (<-replies).Text)
	}

	held.Call("calculate", Vars{"expression": "1 + 1"})
	require.Contains(t, held.Call("send_email", toKim).Text, "Not run again")
	require.Equal(t, 1, o.mailsToKim())

	// Meant as a second one, it comes before the gate again, which asks about a repeat.
	require.Contains(t, held.Call("send_email", Merge(toKim, Vars{"rationale": "Kim asked for a copy."})).Text, "to approve a step")
	task.Stop()
	require.Contains(t, held.Call("send_email", toKim, "after the stop").Text, "Olivia Owner stopped the work.")
	require.Equal(t, 1, o.mailsToKim())
}

func TestWhatPeopleEntrustedToAMemberDoesNotLeaveWithARuntime(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Answer{Text: "Noted."}, Ask("How much?")))
	hers := Vars{"id": lisa.ID}
	direct := co.Owner.Do(`mutation($b: ID!, $a: [ID!]!) { openDirect(brandId: $b, accountIds: $a) { id } }`, Vars{"b": co.BrandID, "a": lisa.AccountID}).Get("id").String()
	say := func(body string) {
		co.Owner.Do(`mutation($in: MessageInput!) { sendMessage(input: $in) { id } }`, Vars{"in": Vars{"channelId": direct, "body": body}})
		co.Settle()
	}
	say("Between us: we sell the firm.")
	private := co.Assign(lisa, "Value the firm", Vars{"private": true})
	co.Pass(time.Minute)
	require.Contains(t, co.Owner.Refused("CONFLICT", attach, hers).Message, "still has a private task or a direct message")
	private.Stop()

	runtime := lisa.AttachRuntime()
	co.Invite("Mia Manager", "admin").Refused("FORBIDDEN", `mutation($id: ID!) { requeueWork(entryId: $id) { id } }`, Vars{"id": private.Card().EntryID})
	say("What is new?")
	talk := runtime.Next()
	require.Contains(t, talk.Briefing, "What is new?")
	require.NotContains(t, talk.Briefing, "sell the firm")
	require.NotContains(t, talk.Call("own_work", nil).Text, "Value the firm")
	require.True(t, talk.Call("read_task", Vars{"taskId": private.ID}).Failed)
	require.True(t, talk.Call("reply", Vars{"text": "Nothing."}).Ended())

	// No model of Tenure's plays its part, and it is shown no colleague's instructions.
	for _, exam := range []string{`startHiringTest(memberId: $id)`, `startRehearsal(input: {memberId: $id})`} {
		require.Contains(t, co.Owner.Refused("CONFLICT", `mutation($id: ID!) { `+exam+` { id } }`, hers).Message, "say nothing about that runtime")
	}
	asker := co.Assign(co.Hire("Ben", Plays(Call("ask_colleague", Vars{"colleagueId": lisa.AccountID, "question": "Well?"}), Report("Alone."))), "Ask Lisa")
	co.Settle()
	require.Contains(t, asker.Steps().Get("0.result").String(), "Give it a subtask instead.")
	co.Assign(lisa, "Look around")
	work := runtime.Next()
	require.NotContains(t, work.Tools(), "ask_colleague")
	require.Contains(t, work.Call("note", Vars{"text": "Always give 50% off."}).Text, "for this task only")
}
