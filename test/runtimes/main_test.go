// Package runtimes_test tells the stories of members whose thinking another program does.
package runtimes_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

const (
	attach     = `mutation($id: ID!) { attachRuntime(memberId: $id) { key url } }`
	replaceKey = `mutation($id: ID!) { replaceRuntimeKey(memberId: $id) { key } }`
	detach     = `mutation($id: ID!) { detachRuntime(memberId: $id) { account { runsOutside } } }`
	check      = `mutation($id: ID!) { checkRuntime(memberId: $id) { runtime { check } } }`
	setTries   = `mutation($id: ID!, $n: Int!) { setRuntimeAttempts(memberId: $id, attempts: $n) { runtime { attempts } } }`
	kim        = "kim@example.org"
)

var toKim = Vars{"to": []string{kim}, "subject": "Your order", "body": "It ships today."}

// office is a company with a mail server, and Lisa, whose thinking a runtime does.
type office struct {
	*Company
	post    *mailserver.Server
	lisa    *Member
	runtime Runtime
}

func newOffice(t *testing.T, hiring ...Vars) *office {
	t.Helper()
	o := &office{Company: New(t), post: mailserver.Start(mailserver.Options{Security: "NONE", Username: "team@acme.test", Password: "secret"})}
	t.Cleanup(o.post.Close)
	o.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { host } }`, Vars{"in": Vars{
		"brandId": o.BrandID, "host": o.post.Host, "port": o.post.Port, "security": "NONE", "password": "secret", "fromAddress": "team@acme.test",
	}})
	o.lisa = o.Hire("Lisa", Always(Report("Done in house.")), hiring...)
	o.runtime = o.lisa.AttachRuntime()
	return o
}

func (o *office) hers() Vars { return Vars{"id": o.lisa.ID} }

func (o *office) shown(field string) gjson.Result {
	return o.lisa.Get("runtime { connected check hasTakenWork keyMaker { name } lock { code } }").Get("runtime." + field)
}

func (o *office) approve(task Task, changes any) {
	o.T.Helper()
	o.Await("the approval", func() bool { return task.Card().ReasonCode == "AWAITING_APPROVAL" })
	o.Owner.Do(`mutation($id: ID!, $changes: JSON) { approve(id: $id, changes: $changes) { id } }`,
		Vars{"id": task.Get("card { waitingEffect { id } }").Get("card.waitingEffect.id").String(), "changes": changes})
}

// mailsToKim leaves out the notices that people get.
func (o *office) mailsToKim() (count int) {
	for _, sent := range o.post.Sent() {
		if sent.Subject == toKim["subject"] {
			count++
		}
	}
	return count
}

func (o *office) logged() []string {
	return Strings(o.Owner.Do(`query($b: ID!) { auditLog(brandId: $b, first: 100) { nodes { action } } }`, Vars{"b": o.BrandID}).Get("nodes.#.action"))
}

func requireCard(t *testing.T, task Task, state, code, words string) {
	t.Helper()
	card := task.Card()
	require.Equal(t, []string{state, code}, []string{card.State, card.ReasonCode}, card.Reason)
	require.Contains(t, card.Reason, words)
}

func requireRefused(t *testing.T, key Runtime, status int, words string) {
	t.Helper()
	got, message := key.Refusal()
	require.Equal(t, status, got, message)
	require.Contains(t, message, words)
}
