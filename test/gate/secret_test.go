package gate_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

const reveal = `mutation($id: ID!) { revealApproval(id: $id) { masked arguments record { fields { value } } } }`

func TestBankDetailsAreMaskedUntilAnApproverRevealsThem(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	task := o.lisaDoes(invoke("shop:getOrder", Vars{"orderId": "1042"}), Call("invoke_operation", Vars{
		"operation": "shop:refund", "arguments": Vars{"amount": 5, "note": "To " + iban + "\u202e"}, "rationale": "Kim named " + iban,
	}))

	everything := task.Get(`comments { nodes { body } } card { lastStep { arguments } steps { nodes { arguments result reasoning } } }
		effects { summary fields { value } approval { masked arguments rationale fields { path value } record { fields { value } } } }`)
	require.NotContains(t, everything.Raw, iban[:18])
	shown := everything.Get(`effects.0.approval.fields.#(path=="note").value`).String()
	require.Regexp(t, "••••.*3000⟨U\\+202E⟩$", shown)
	require.Contains(t, o.Owner.Refused("INVALID", approve, task.id(), Vars{"changes": Vars{"note": shown}}).Message, "still has a mask")

	o.Invite("Paula Planner", "project_manager").Refused("FORBIDDEN", reveal, task.id())
	revealed := o.Owner.Do(reveal, task.id())

	require.False(t, revealed.Get("masked").Bool())
	require.Contains(t, revealed.Get("arguments.note").String(), iban)
	require.Contains(t, revealed.Get("record").Raw, iban)
	require.Equal(t, "effect.revealed", o.audit("action").Get("0.action").String())

	task.approve(Vars{"changes": Vars{"amount": 4}})
	require.Contains(t, o.shop.got()[0].body["note"], iban)
	require.NotContains(t, o.audit("changes { to }").Raw, iban[:18])
}

func TestNoCredentialTurnsUpAnywhere(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("EXTERNAL"))
	o.shop.onRequest(func(w http.ResponseWriter, r *http.Request, _ request) {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprintf(w, "You sent %s. ", r.Header.Get("Authorization"))
	})

	task := o.lisaDoes(write(kim, "Hello"), invoke("shop:tag", nil))

	task.requireEffects("DONE", "FAILED")
	require.Contains(t, o.lisa.LastPrompt(), "You sent")
	o.requireNowhere(mailPassword, shopToken, ModelKey)
}

// requireNowhere searches the log, the last prompt, the mails and every table.
func (o *office) requireNowhere(secrets ...string) {
	o.T.Helper()
	var stored string
	require.NoError(o.T, o.DB.SQL.QueryRowContext(o.T.Context(), `
		SELECT string_agg(query_to_xml(format('SELECT * FROM %I', tablename), true, false, '')::text, '') FROM pg_tables WHERE schemaname = 'public'`).Scan(&stored))
	require.Contains(o.T, stored, "team@acme.test")
	for place, text := range map[string]string{"log": o.Log(), "prompt": o.lisa.LastPrompt(), "mails": fmt.Sprint(o.post.Sent()), "database": stored} {
		for _, secret := range secrets {
			require.NotContains(o.T, text, secret, place)
		}
	}
}
