package gate_test

import (
	"encoding/json"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
	. "tenure/test/scenario"
)

func TestAChangePassesTheSameChecksAsTheCall(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	task := o.lisaDoes(refund(80, Vars{"note": "Sorry"}), write(kim, "Hello"))

	for _, changes := range []any{Vars{"amount": "plenty"}, Vars{"undeclared": 1}, []int{1}} {
		o.Owner.Refused("INVALID", approve, task.id(), Vars{"changes": changes})
	}
	task.approve(Vars{"changes": Vars{"amount": 8.5, "note": nil}})

	require.Equal(t, Vars{"orderId": "1042", "amount": json.Number("8.5"), "currency": "USD"}, o.shop.got()[0].body)
	require.Equal(t, "8.50", task.Get("effects { approval { amount { amount } } }").Get("effects.0.approval.amount.amount").String())
	require.Contains(t, task.results()[0], "amount is now: 8.5")
	require.Contains(t, task.results()[0], "note is now: (removed)")

	for _, changes := range []Vars{{"to": "nobody"}, {"bcc": eve}, {"body": " "}, {"attachments": []string{"missing.pdf"}}} {
		o.Owner.Refused("INVALID", approve, task.id(), Vars{"changes": changes})
	}
	o.permit(o.lisa, never("BULK_MESSAGE"))
	o.Owner.Refused("FORBIDDEN", approve, task.id(), Vars{"changes": Vars{"cc": "a@x.org,b@x.org,c@x.org,d@x.org,e@x.org,f@x.org,g@x.org,h@x.org,i@x.org,j@x.org"}})
	task.requireAsks("RULE")
}

func TestTheOriginalOfAChangedStepDoesNotFollowOnItsOwn(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("EXTERNAL"))
	rude := write(eve, "Your complaint", Vars{"body": "Go away."})
	task := o.lisaDoes(rude, rude)

	task.approve(Vars{"changes": Vars{"body": "We are sorry."}})

	task.requireAsks("REPEAT")
	require.Len(t, o.letters(), 1)
}

func TestARejectedCallGetsTheSameRefusalUntilAPersonSaysMore(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	task := o.lisaDoes(write(kim, "Offer"), write("KIM@example.org", " Offer ", Vars{"rationale": "Please."}), Ask("Really not?"), write(kim, "Offer"))

	o.Owner.Refused("INVALID", reject, task.id(), Vars{"reason": " "})
	task.reject("We make no offers.")

	require.Contains(t, task.results()[0], "Olivia Owner rejected this step")
	require.Contains(t, task.results()[0], "We make no offers.")
	require.Equal(t, task.results()[0], task.results()[1])
	task.requireEffects("NOT_RUN")
	o.Owner.Refused("CONFLICT", approve, task.id())

	task.Comment("Very well, propose it again.")
	o.quiet()
	task.requireAsks("RULE")
	require.Empty(t, o.letters())
}

func TestFromNowOnFreesOneToolAndKeepsEveryOtherCheck(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	sam := o.approver("Sam Lead")
	task := o.lisaDoes(write(kim, "One"), write(kim, "Two"), write(eve, "Three"))
	offered := func(m matter) bool { return m.approval("canAllowFromNowOn").Get("canAllowFromNowOn").Bool() }

	require.False(t, offered(task.by(sam)))
	sam.Refused("FORBIDDEN", approve, task.id(), Vars{"fromNowOn": true})
	require.True(t, offered(task))
	task.approve(Vars{"fromNowOn": true})

	task.requireEffects("DONE", "DONE", "WAITING")
	require.False(t, offered(task))
	o.lisaDoes(invoke("shop:notify", Vars{"to": kim})).requireAsks("RULE")
	o.Owner.Refused("CONFLICT", approve, o.lisaDoes(invoke("shop:rework", nil)).id(), Vars{"fromNowOn": true})
}

func TestAPermanentDeletionNeedsItsWordTyped(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	task := o.lisaDoes(invoke("shop:erase", Vars{"to": kim}))

	require.Equal(t, "DELETE", task.approval("confirmation").Get("confirmation").String())
	o.Owner.Refused("INVALID", approve, task.id())
	o.Owner.Refused("INVALID", approve, task.id(), Vars{"confirmation": "yes"})
	task.approve(Vars{"confirmation": " delete "})

	require.Len(t, o.shop.got(), 1)
}

func TestEightSimultaneousDecisionsGiveOneEffect(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	people := []*User{o.Owner, o.approver("Sam Lead")}
	approved := 0

	for _, rejecters := range []int{0, 0, 4, 4} {
		task := o.lisaDoes(refund(10))
		id, start, outcomes := task.id(), make(chan struct{}), make(chan string, 8)
		var deciders sync.WaitGroup
		for i := range 8 {
			operation, variables := approve, Merge(id, Vars{"changes": Vars{"amount": 10 + i}})
			if i < rejecters {
				operation, variables = reject, Merge(id, Vars{"reason": "No."})
			}
			deciders.Go(func() {
				<-start
				decided, err := people[i%2].Call(t.Context(), operation, variables)
				if err != nil {
					outcomes <- err.Error()
					return
				}
				outcomes <- decided.Get("state").String()
			})
		}
		close(start)
		deciders.Wait()
		o.quiet()

		counts := map[string]int{}
		for range 8 {
			counts[<-outcomes]++
		}
		late := &client.Refusal{Code: "CONFLICT", Message: "This has already been decided."}
		require.Equal(t, map[string]int{late.Error(): 7, task.approval("state").Get("state").String(): 1}, counts)
		approved += counts["APPROVED"]
		require.Len(t, o.shop.got(), approved)
		require.Equal(t, []string{"APPROVAL", "REPORT"}, task.CommentKinds())
	}
}

func TestAnApprovalInterruptsAReplyAndLosesNoComment(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	task := o.lisaDoes(Together(invoke("shop:tag", nil), refund(10), write(kim, "Refunded"), Done))

	task.Comment("Approved, go ahead.")
	require.Equal(t, "IN_REVIEW", o.lisaDoes().Status(), "the member is free meanwhile")
	task.requireAsks("RULE")
	task.approve()

	task.requireEffects("DONE", "DONE")
	require.Equal(t, []string{"Not run: an earlier call ended your turn.", "Not run: an earlier call ended your turn."}, task.results()[2:4])
	require.Contains(t, o.lisa.LastPrompt(), "Approved, go ahead.")
	require.Len(t, o.lisa.Prompts(), 3)
}

func TestAStepWrittenBeforeAPersonsCommentDoesNotLeave(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("MONEY"))
	thinking := NewGate(t)
	o.lisa.Becomes(thinking.Holding(1, o.play))
	task := o.begin(o.lisa, nil, refund(10))

	thinking.Reached()
	task.Comment("Wait, do not refund.")
	thinking.Open()
	o.quiet()

	require.Contains(t, task.results()[0], "there is news")
	require.Empty(t, o.shop.got())
}
