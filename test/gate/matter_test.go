package gate_test

import (
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

const (
	kim = "kim@example.org"

	approve = `mutation($id: ID!, $changes: JSON, $fromNowOn: Boolean, $confirmation: String) {
		approve(id: $id, changes: $changes, fromNowOn: $fromNowOn, confirmation: $confirmation) { state } }`
	reject = `mutation($id: ID!, $reason: String!) { reject(id: $id, reason: $reason) { state } }`
	settle = `mutation($id: ID!, $happened: Boolean!, $note: String) { settleOutcome(effectId: $id, happened: $happened, note: $note) { state } }`
)

func customer(addresses ...string) Vars {
	return Vars{"customer": Vars{"name": "Kim Keller", "addresses": addresses}}
}

func write(to, subject string, more ...Vars) Answer {
	return Call("send_email", Merge(Vars{"to": []string{to}, "subject": subject, "body": "Hello."}, Merge(more...)))
}

func invoke(operation string, arguments Vars) Answer {
	return Call("invoke_operation", Vars{"operation": operation, "arguments": arguments})
}

func refund(amount any, more ...Vars) Answer {
	return invoke("shop:refund", Merge(Vars{"orderId": "1042", "amount": amount, "currency": "USD"}, Merge(more...)))
}

// matter is a task in which a member plays a script.
type matter struct {
	Task
	o *office
}

// lisaDoes gives Lisa a task about the customer Kim, and waits until she has reported or has to wait.
func (o *office) lisaDoes(answers ...Answer) matter {
	o.T.Helper()
	return o.does(o.lisa, nil, answers...)
}

func (o *office) does(member *Member, fields Vars, answers ...Answer) matter {
	o.T.Helper()
	begun := o.begin(member, fields, answers...)
	o.quiet()
	return begun
}

func (o *office) begin(member *Member, fields Vars, answers ...Answer) matter {
	o.T.Helper()
	return matter{o.Assign(member, o.script(answers...), customer(kim), fields), o}
}

func (m matter) by(person *User) matter { return matter{m.As(person), m.o} }

// latest reads fields of the task's latest effect.
func (m matter) latest(fields string) gjson.Result {
	m.o.T.Helper()
	return m.Get(`effects { ` + fields + ` }`).Get("effects.@reverse.0")
}

func (m matter) id() Vars {
	m.o.T.Helper()
	return Vars{"id": m.latest("id").Get("id").String()}
}

func (m matter) approval(fields string) gjson.Result {
	m.o.T.Helper()
	return m.latest(`approval { ` + fields + ` }`).Get("approval")
}

func (m matter) requireAsks(reasons ...string) {
	m.o.T.Helper()
	waiting := m.approval("state reasons { code }")
	require.Equal(m.o.T, "PENDING", waiting.Get("state").String(), m.Steps().Raw)
	require.Equal(m.o.T, reasons, Strings(waiting.Get("reasons.#.code")))
}

func (m matter) requireEffects(states ...string) {
	m.o.T.Helper()
	require.Equal(m.o.T, append([]string{}, states...), Strings(m.Get("effects { state }").Get("effects.#.state")), m.Steps().Raw)
}

func (m matter) approve(more ...Vars) {
	m.o.T.Helper()
	m.o.Owner.Do(approve, m.id(), Merge(more...))
	m.o.quiet()
}

func (m matter) reject(reason string) {
	m.o.T.Helper()
	m.o.Owner.Do(reject, m.id(), Vars{"reason": reason})
	m.o.quiet()
}

// results lists what the model was told, call by call.
func (m matter) results() []string {
	m.o.T.Helper()
	return Strings(m.Steps().Get("#.result"))
}

func (m matter) lastComment() string {
	m.o.T.Helper()
	return m.Comments().Get("@reverse.0.body").String()
}
