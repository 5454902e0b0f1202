// Package tickets_test tells the stories of the support desk.
package tickets_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/imapserver"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

type Mail = imapserver.Mail

const (
	kim, lee = "kim@example.org", "lee@example.org"

	receiveMail = `mutation($b: ID!, $raw: String!) { receiveMail(brandId: $b, rawBase64: $raw) {
		subject from text automatic letter { id state hold { code } task { id } fromAddress relay replyTo attachments { name url } leftOut } } }`
	approve  = `mutation($id: ID!, $changes: JSON, $seen: ID) { approve(id: $id, changes: $changes, seenLetterId: $seen) { id } }`
	reply    = `mutation($in: ReplyInput!) { replyToTicket(input: $in) { id state problem } }`
	release  = `mutation($id: ID!) { releaseMail(id: $id) { task { id } } }`
	saveDesk = `mutation($in: DeskInput!) { saveDesk(input: $in) { id } }`
)

// desk is a company with a mail server, a shop, and Lisa in the general pool.
type desk struct {
	*Company
	post       *mailserver.Server
	lisa       *Member
	operations map[string]string
	mails      int
}

func newDesk(t *testing.T, answers ...Answer) *desk {
	t.Helper()
	d := &desk{Company: New(t), post: mailserver.Start(mailserver.Options{Security: "NONE"}), operations: map[string]string{}}
	t.Cleanup(d.post.Close)
	d.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": d.BrandID, "host": d.post.Host, "port": d.post.Port, "security": "NONE", "fromAddress": "help@acme.test"}})
	d.connectShop()
	d.lisa = d.Hire("Lisa", Plays(answers...), Vars{"responsibilities": []string{"Answer general requests"}, "workspace": []string{"shop:/"}})
	d.saveCategory(Vars{"id": d.BrandID, "name": "General requests", "poolIds": []string{d.lisa.AccountID}})
	return d
}

// connectShop adds a shop in which an order or a customer is named after its owner, as in "kim-1".
func (d *desk) connectShop() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id := r.URL.Query().Get("orderId")
		name, _, _ := strings.Cut(id, "-")
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"id": %q, "status": "shipped", "customer": {"email": "%s@example.org"}}`, id, name)
	}))
	d.T.Cleanup(server.Close)
	shopID := d.Owner.Do(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": d.BrandID, "name": "Shop", "baseUrl": server.URL}}).Get("id").String()
	for name, method := range map[string]string{"getOrder": "GET", "redirect": "POST"} {
		d.operations[name] = d.Owner.Do(`mutation($s: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $s, form: $form) { id } }`, Vars{"s": shopID, "form": Vars{
			"name": name, "title": name, "method": method, "path": "/" + name, "parameters": []Vars{{"name": "orderId", "in": "QUERY", "type": "STRING"}},
		}}).Get("id").String()
	}
	d.classify("getOrder", Vars{"customerFields": []string{"customer.email"}})
	d.classify("redirect", Vars{"effect": "EXTERNAL", "customerFields": []string{"customer.email"}})
}

func (d *desk) classify(name string, class Vars) {
	d.Owner.Do(`mutation($id: ID!, $c: ClassInput!) { classifyOperation(id: $id, class: $c) { id } }`, Vars{"id": d.operations[name], "c": class})
}

func (d *desk) saveCategory(fields Vars) gjson.Result {
	return d.Owner.Do(`mutation($in: CategoryInput!) { saveCategory(input: $in) { id pool { obstacle } } }`,
		Vars{"in": Merge(Vars{"brandId": d.BrandID, "clues": []string{}, "poolIds": []string{}}, fields)})
}

func (d *desk) configure(fields Vars) {
	d.Owner.Do(saveDesk, Vars{"in": Merge(Vars{"brandId": d.BrandID, "relays": []string{}, "dailyLimit": 200}, fields)})
}

// trust lets Lisa do everything external, and complete tasks, on her own.
func (d *desk) trust() {
	d.Owner.Do(`mutation($m: ID!) { setPermissions(memberId: $m, rules: [
		{effect: EXTERNAL, permission: ON_ITS_OWN}, {effect: COMPLETION, permission: ON_ITS_OWN}]) { id } }`, Vars{"m": d.lisa.ID})
}

// receive hands a mail in, with whatever it lacks filled in, and waits for what follows.
func (d *desk) receive(mail Mail) gjson.Result {
	d.T.Helper()
	d.mails++
	for field, fallback := range map[*string]string{
		&mail.From: "Kim Park <" + kim + ">", &mail.To: "help@acme.test", &mail.Subject: "My order", &mail.Text: "Where is it?", &mail.ID: fmt.Sprint("m", d.mails, "@example.org"),
	} {
		if *field == "" {
			*field = fallback
		}
	}
	received := d.Owner.Do(receiveMail, Vars{"b": d.BrandID, "raw": base64.StdEncoding.EncodeToString(mail.Raw())})
	d.Settle()
	return received
}

// open is receive, and gives the task that the mail has joined.
func (d *desk) open(mail Mail) Task {
	d.T.Helper()
	received := d.receive(mail)
	require.Equal(d.T, "RECEIVED", received.Get("letter.state").String(), received.Raw)
	return d.Owner.Task(received.Get("letter.task.id").String())
}

func (d *desk) pending(fields string) gjson.Result {
	d.T.Helper()
	nodes := d.Owner.Do(`query($b: ID!) { approvals(brandId: $b, state: PENDING) { nodes { id `+fields+` } } }`, Vars{"b": d.BrandID}).Get("nodes").Array()
	require.Len(d.T, nodes, 1)
	return nodes[0]
}

func (d *desk) approve(variables ...Vars) {
	d.T.Helper()
	d.Owner.Do(approve, Vars{"id": d.pending("").Get("id").String()}, Merge(variables...))
	d.Settle()
}

// sent are the mails that went to customers.
func (d *desk) sent() []mailserver.Mail {
	return slices.DeleteFunc(d.post.Sent(), func(sent mailserver.Mail) bool { return sent.FromName == "Tenure" })
}

func idOf(sent mailserver.Mail) string { return strings.Trim(sent.Header.Get("Message-Id"), "<>") }

// standing is a ticket's status, stage and assignee.
func standing(ticket Task) string {
	read := ticket.Get("status assignee { name } ticket { stage }")
	return strings.TrimSpace(read.Get("status").String() + " " + read.Get("ticket.stage").String() + " " + read.Get("assignee.name").String())
}

func answer(body string) Answer { return Call("reply_ticket", Vars{"body": body}) }

func invoke(operation, orderID string) Answer {
	return Call("invoke_operation", Vars{"operation": operation, "arguments": Vars{"orderId": orderID}})
}
