package gate_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

const eve = "eve@example.net"

func TestANewRecipientAlwaysNeedsAnApproval(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("EXTERNAL"))

	for _, call := range []Answer{
		write(eve, "To"), write(kim, "Cc", Vars{"cc": []string{"EVE@Example.NET"}}), write(kim+"; "+eve, "Two in one"),
		write(`"`+kim+`" <`+eve+`>`, "In disguise"), invoke("shop:notify", Vars{"to": eve}),
	} {
		task := o.does(o.lisa, Vars{"description": "Eve is at " + eve + "."}, call)
		task.requireAsks("NEW_RECIPIENT")
		require.Equal(t, []string{eve}, Strings(task.approval("newRecipients").Get("newRecipients")))
	}
	require.Empty(t, o.letters())

	o.lisaDoes(write("Kim Keller <KIM@example.org>", "Known", Vars{"cc": []string{kim}})).requireEffects("DONE")
	require.Equal(t, []string{kim}, o.letters()[0].Recipients)
}

func TestWhoeverWasWrittenToIsKnownInThatTaskOnly(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("EXTERNAL"))
	task := o.lisaDoes(write(eve, "First"), write(eve, "Second"), write(eve, "Third"), write(eve, "Fourth"))

	task.reject("Not yet.")
	task.approve(Vars{"changes": Vars{"to": []string{kim}}})
	task.requireAsks("NEW_RECIPIENT")
	task.approve()

	task.requireEffects("NOT_RUN", "DONE", "DONE", "DONE")
	o.lisaDoes(write(eve, "Elsewhere")).requireAsks("NEW_RECIPIENT")
}

func TestOnlyWhoMayDirectMembersNamesTheCustomer(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("EXTERNAL"))
	task := o.lisaDoes(Ask("Who is it about?"), write(eve, "Hello"), write(kim, "Hello"))
	const update = `mutation($id: ID!, $in: UpdateTaskInput!) { updateTask(id: $id, input: $in) { id } }`

	o.Invite("Carl Clerk", "accounting").Refused("FORBIDDEN", update, Vars{"id": task.ID, "in": customer(eve)})
	o.Owner.Refused("INVALID", update, Vars{"id": task.ID, "in": customer("no address")})
	task.Update(customer(" Eve <EVE@example.net>, eve@example.net"))
	o.quiet()

	require.Equal(t, []string{eve}, Strings(task.Get("customer { addresses }").Get("customer.addresses")))
	require.Contains(t, o.lisa.Prompts()[1].Text(), eve)
	task.requireEffects("DONE", "WAITING")
}
