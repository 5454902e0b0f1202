package bridges_test

import (
	"encoding/base64"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/imapserver"
	"tenure/test/mailserver"
	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

func TestAReplyToATicketIsApprovedInTheChatWithTheMailThatItAnswers(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	post := w.connectMail()
	w.lisa.Update(Vars{"responsibilities": []string{"Answer general requests"}})
	w.Owner.Do(`mutation($in: CategoryInput!) { saveCategory(input: $in) { id } }`,
		Vars{"in": Vars{"id": w.BrandID, "brandId": w.BrandID, "name": "General requests", "clues": []string{}, "poolIds": []string{w.lisa.AccountID}}})
	receive := func(mail imapserver.Mail) slackserver.Message {
		w.lisa.Becomes(Plays(Call("reply_ticket", Vars{"body": "It comes on Monday."}), Done))
		mail.To, mail.Date = "team@acme.test", w.Clock.Now()
		w.Owner.Do(`mutation($b: ID!, $raw: String!) { receiveMail(brandId: $b, rawBase64: $raw) { subject } }`,
			Vars{"b": w.BrandID, "raw": base64.StdEncoding.EncodeToString(mail.Raw())})
		w.Settle()
		return w.card(w.olivia)
	}

	card := receive(imapserver.Mail{From: "kim@example.org", ID: "1@example.org", Subject: "My parcel", Text: "Where is it? <!channel>"})
	require.Regexp(t, `kim@example.org.*My parcel.*Where is it\?.*It comes on Monday\..*text from outside.*button`, card.Blocks)
	w.click(w.olivia, card, "Approve", "")
	require.Equal(t, 1, mailsTo(post, "kim@example.org"))
	require.NotContains(t, w.now(card).Blocks, "Where is it")

	card = receive(imapserver.Mail{From: "lee@example.org", ID: "2@example.org", Subject: "My order", Text: "When does it come?"})
	receive(imapserver.Mail{From: "lee@example.org", ID: "3@example.org", Parents: []string{"2@example.org"}, Subject: "Re: My order", Text: "Cancel it."})
	require.NotContains(t, w.now(card).Blocks, "button", "the newer mail has to be read first")
	w.click(w.olivia, card, "Approve", "")
	require.Equal(t, 1, mailsTo(post, "kim@example.org"))
	require.Zero(t, mailsTo(post, "lee@example.org"))

	card = receive(imapserver.Mail{From: "max@example.org", ID: "4@example.org", Subject: "My story", Text: strings.Repeat("And then. ", 300)})
	require.Contains(t, card.Blocks, "Decide it in Tenure.")
	require.NotContains(t, card.Blocks, "button")
}

func TestAStepOfAPrivateTaskIsReferredToAnApproverWhoSeesNothingElse(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	post, direct := w.connectMail(), slackserver.Direct(w.sam)
	w.AddRole("Lead", "TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "APPROVALS_DECIDE")
	lead := w.Invite("Lea Lead", "Lead")
	lea := w.slack.Join(lead)
	w.lisa.Update(Vars{"supervisorId": lead.ID})
	write := func(name string) Answer { return Call("write_file", Vars{"name": name, "content": "Text."}) }
	w.lisa.Becomes(Plays(Ask("Why?"), mailToKim("Dear Kim."), write("zqsecret.md"), write("offer.md"),
		Call("send_email", Vars{"to": []string{"kim@example.org"}, "subject": "The file", "body": "Here.", "attachments": []string{"offer.md"}}), Report("Sent.")))
	w.slack.Say(w.sam, direct, "", "Lisa: Write to Kim, for a zqsecret reason")
	w.slack.Say(w.sam, direct, "", "It is zqsecret.")
	require.Contains(t, w.private(w.sam).Text, "Lisa waits for an approval.")
	task := w.task(w.seller, "Write to Kim, for a zqsecret reason")

	const step = `id task { title } request { body } requester { name } mail { body attachments { name url } } rationale execution { summary }`
	seenBy := func(person *User) string {
		return person.Do(`query($b: ID!) { decisions(brandId: $b) { nodes { task { title } comment { body } effect { canDecide approval { `+step+` } } } } }`, Vars{"b": w.BrandID}).Raw +
			person.Do(`query($b: ID!) { approvals(brandId: $b) { nodes { `+step+` } } }`, Vars{"b": w.BrandID}).Raw +
			person.Do(`query($b: ID!) { decisions(brandId: $b, others: true) { nodes { effect { summary } } } }`, Vars{"b": w.BrandID}).Raw +
			person.Do(`query($b: ID!) { notifications(brandId: $b) { nodes { text task { title } } } }`, Vars{"b": w.BrandID}).Raw
	}
	pending := func(person *User) Vars {
		return Vars{"id": person.Do(`query($b: ID!) { decisions(brandId: $b) { nodes { effect { id } } } }`, Vars{"b": w.BrandID}).Get("nodes.0.effect.id").String()}
	}
	const approve = `mutation($id: ID!) { approve(id: $id) { id } }`
	require.Regexp(t, `"canDecide":true.*Sam Seller.*Dear Kim.*Lisa needs your approval`, seenBy(lead))
	require.NotContains(t, seenBy(lead), "zqsecret")
	require.NotContains(t, seenBy(w.Owner), "Kim")
	w.Owner.Refused("NOT_FOUND", approve, pending(lead))
	w.seller.Refused("FORBIDDEN", approve, pending(lead))
	require.Empty(t, w.tasks(lead))
	task.Update(Vars{"priority": "HIGH"})
	require.Contains(t, w.card(lea).Blocks, "A private task of Sam Seller.")
	w.click(lea, w.card(lea), "Approve", "")
	require.Equal(t, 1, mailsTo(post, "kim@example.org"))

	// Only the file that the step would send can be opened, and only while it waits.
	files := task.Get(`attachments { name url }`)
	fetch := func(person *User, name string) int {
		return person.Fetch(files.Get(`attachments.#(name=="` + name + `").url`).String()).Status
	}
	require.Equal(t, http.StatusOK, fetch(lead, "offer.md"))
	require.Equal(t, http.StatusNotFound, fetch(lead, "zqsecret.md"))
	require.Equal(t, http.StatusNotFound, fetch(w.Owner, "offer.md"))

	left := pending(lead)
	require.Contains(t, lead.Refused("INVALID", `mutation($id: ID!) { approve(id: $id, changes: {attachments: ["zqsecret"]}) { id } }`, left).Message, "cannot add")
	w.Pass(25 * time.Hour)
	lead.Refused("NOT_FOUND", approve, left)
	require.NotContains(t, seenBy(w.Owner)+seenBy(lead), "zqsecret")
	w.Owner.Do(approve, left)
	w.Settle()
	require.Equal(t, http.StatusNotFound, fetch(w.Owner, "offer.md"))
	require.Contains(t, w.private(w.sam).Text, "Sent.")
	for _, message := range w.slack.Messages("") {
		require.NotContains(t, message.Blocks, "zqsecret")
	}
	for _, mail := range post.Sent() {
		require.NotRegexp(t, "zqsecret", mail.Text)
		require.False(t, mail.Recipients[0] != w.seller.Email && strings.Contains(mail.Text, task.ID), "no link leads to a page that its reader cannot open")
	}
}

func TestAReferredStepShowsNoMailAndEndsWhenItsApproverCouldNotJudgeIt(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	post := w.connectMail()
	w.AddRole("Payroll", "TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "PAY_VIEW")
	asker := w.Invite("Pat Payroll", "Payroll")
	pat := w.slack.Join(asker)
	w.lisa.Becomes(Plays(mailToKim("First."), mailToKim("Second."), mailToKim("Third."), mailToKim("Fourth."), Report("Sent.")))
	w.slack.Say(pat, slackserver.Direct(pat), "", "Lisa: Write to Kim")
	approvals := func() gjson.Result {
		return w.Owner.Do(`query($b: ID!) { approvals(brandId: $b) { nodes { id state mail { body } letter { fullText } overtakenBy { fullText } } } }`, Vars{"b": w.BrandID})
	}
	stateOf := func(body string) string { return approvals().Get(`nodes.#(mail.body%"` + body + `*").state`).String() }
	w.Owner.Do(`mutation($id: ID!) { approve(id: $id) { id } }`, Vars{"id": approvals().Get("nodes.0.id").String()})
	w.Settle()
	require.Equal(t, "PENDING", stateOf("Second."))

	w.answerAsKim(post, "zqsecret")
	task := w.task(asker, "Write to Kim")
	require.Equal(t, []string{"DONE", "NOT_RUN", "WAITING"}, Strings(task.Get("effects { state }").Get("effects.#.state")))
	require.Equal(t, "PENDING", stateOf("Third."))
	require.NotContains(t, approvals().Raw, "zqsecret")

	asker.Do(`mutation($id: ID!) { allowPay(taskId: $id, allowed: true) { id } }`, Vars{"id": task.ID})
	w.Settle()
	require.Equal(t, "NOT_RUN", task.Get("effects { state }").Get("effects.2.state").String())
}

func TestAStepThatAMailHasOvertakenIsWithdrawnInsteadOfReferred(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	post := w.connectMail()
	w.lisa.Becomes(Plays(mailToKim("First."), mailToKim("Second."), mailToKim("Third."), Report("Sent.")))
	w.slack.Say(w.sam, slackserver.Direct(w.sam), "", "Lisa: Write to Kim")
	task := w.task(w.seller, "Write to Kim")
	watch := func(watching bool) {
		w.seller.Do(`mutation($t: ID!, $a: ID!, $w: Boolean!) { setWatching(taskId: $t, accountId: $a, watching: $w) { id } }`, Vars{"t": task.ID, "a": w.Owner.ID, "w": watching})
		w.Settle()
	}
	approve := func(step string) {
		w.Owner.Do(`mutation($id: ID!) { approve(id: $id) { id } }`, Vars{"id": task.Get("effects { id }").Get("effects." + step + ".id").String()})
		w.Settle()
	}
	states := func() []string { return Strings(task.Get("effects { state }").Get("effects.#.state")) }
	watch(true)
	approve("0")
	w.answerAsKim(post, "Wait, there is more.")
	require.Equal(t, []string{"DONE", "WAITING"}, states())

	watch(false)

	require.Equal(t, []string{"DONE", "NOT_RUN", "WAITING"}, states())
	approve("2")
	require.Equal(t, []string{"DONE", "NOT_RUN", "DONE"}, states())
}

func (w *workspace) answerAsKim(post *mailserver.Server, text string) {
	sent := post.Sent()[slices.IndexFunc(post.Sent(), func(mail mailserver.Mail) bool { return mail.Recipients[0] == "kim@example.org" })]
	answer := imapserver.Mail{From: "kim@example.org", To: "team@acme.test", ID: "1@example.org", Parents: []string{strings.Trim(sent.Header.Get("Message-ID"), "<>")}, Subject: "Re: Hello", Text: text, Date: w.Clock.Now()}
	w.Owner.Do(`mutation($b: ID!, $raw: String!) { receiveMail(brandId: $b, rawBase64: $raw) { subject } }`,
		Vars{"b": w.BrandID, "raw": base64.StdEncoding.EncodeToString(answer.Raw())})
	w.Settle()
}
