package gate_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAMemberRefundsAnOrderAndWritesToTheCustomer(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	proposal := Call("invoke_operation", Vars{
		"operation": "shop:refund", "arguments": Vars{"orderId": "1042", "amount": 49.9, "currency": "USD"}, "rationale": "The lamp arrived broken.",
	})
	task := o.lisaDoes(
		Ask("Which order?"), Call("find_operations", Vars{"query": "refund order"}),
		invoke("shop:getOrder", Vars{"orderId": "1042"}), invoke("shop:getOrder", Vars{"orderId": "7"}), proposal,
		write(kim, "Your refund", Vars{"body": "You get your money today."}), Report("Refunded."))
	task.Comment("Order 1042, in full.")
	o.quiet()

	waiting := task.approval(`title effect rationale afterOutsideContent amount { amount currency } fields { label value }
		record { title fields { path value } } request { body } requester { name } inCharge { name }`)
	for path, want := range map[string]string{
		"title": "Shop: Refund an order", "effect": "MONEY", "rationale": "The lamp arrived broken.", "afterOutsideContent": "true",
		"amount.amount": "49.90", "amount.currency": "USD", `fields.#(label=="Amount").value`: "49.9",
		"record.title": "Shop: Read an order", `record.fields.#(path=="id").value`: "1042",
		"request.body": "Order 1042, in full.", "requester.name": "Olivia Owner", "inCharge.name": "Olivia Owner",
	} {
		require.Equal(t, want, waiting.Get(path).String(), path)
	}
	require.Equal(t, "Waiting for Olivia Owner to approve a step.", task.Card().Reason)
	require.Equal(t, []string{"APPROVAL"}, o.Decisions(o.Owner))
	require.Empty(t, o.shop.got())

	refundID := task.id()["id"].(string)
	task.approve()

	require.Equal(t, []request{{"/refund", refundID, Vars{"orderId": "1042", "amount": json.Number("49.9"), "currency": "USD"}}}, o.shop.got())
	require.Equal(t, "Lisa (AI assistant) · Acme <team@acme.test>", task.approval("mail { from }").Get("mail.from").String())
	require.Empty(t, o.letters())

	task.approve(Vars{"changes": Vars{"body": "You get your money within three days."}})

	require.Len(t, o.letters(), 1)
	require.Equal(t, "You get your money within three days.\n\nThis message was written by Lisa, an AI assistant at Acme.", o.letters()[0].Text)
	require.Contains(t, o.lisa.LastPrompt(), "body is now: You get your money within three days.")
	require.JSONEq(t, `[{"from": "You get your money today.", "to": "You get your money within three days."}]`, task.approval("changes { from to }").Get("changes").Raw)
	require.Contains(t, task.lastComment(), "Send a mail (kim@example.org: Your refund): done, changed and approved by Olivia Owner")
	require.Equal(t, "IN_REVIEW", task.Status())
	require.Equal(t, []string{"Lisa", "Lisa"}, Strings(o.audit("action actor { name }").Get(`#(action=="effect.done")#.actor.name`)))
}

func TestAReportIsSetAgainstTheRecords(t *testing.T) {
	t.Parallel()
	o := newOffice(t)

	idle := o.lisaDoes(Report("I have refunded the order."))
	require.Contains(t, idle.lastComment(), "Nothing was sent or changed beyond this task.")

	rejected := o.lisaDoes(refund(20), Report("Refunded.\n\nBeyond this task, from the records:\n- Refund: done"))
	rejected.reject("Not this one.")
	require.Regexp(t, `from the records:\n- Shop: Refund an order \(20.00 USD, .*\): rejected by Olivia Owner$`, rejected.lastComment())

	o.permit(o.lisa, onItsOwn("MONEY"))
	script := []Answer{refund(20)}
	for reply := range 5 {
		var flood []Answer
		for call := range 20 {
			flood = append(flood, invoke("shop:tag", Vars{"amount": reply*20 + call}))
		}
		script = append(script, Together(flood...))
	}
	flooded := o.lisaDoes(append(script, Report("I only tagged orders."))...)
	require.Contains(t, flooded.lastComment(), "Earlier steps, which only the audit log lists: 1\n")
}
