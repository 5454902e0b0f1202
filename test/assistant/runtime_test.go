package assistant_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestAMemberWithAnOutsideRuntimeHasNobodysMail(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.arrive(o.work, fromKim("Offer", "The price is secret."))
	runtime := o.eva.AttachRuntime()
	require.NotContains(t, o.Dump(), "The price is secret.")

	o.CreateTask(o.petra, "Read my mail", Vars{"assigneeId": o.eva.AccountID})
	require.NotContains(t, runtime.Next().Tools(), "proxy_mail_list")
	refusal := o.petra.Refused("CONFLICT", `mutation($m: ID!, $in: DelegationInput!) { grantDelegation(memberId: $m, input: $in) { id } }`,
		Vars{"m": o.eva.ID, "in": Vars{"mailboxIds": []string{o.work.id}}})
	require.Contains(t, refusal.Message, "would leave this installation")
}
