package assistant_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/imapserver"
	. "tenure/test/scenario"
)

func TestADraftWaitsForItsPersonAndLeavesFromTheMailsOwnMailbox(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.setFree("EXTERNAL")
	o.arrive(o.board, imapserver.Mail{ID: "first@acme.test", To: "kim@arden.test", Subject: "Lease", Text: "What would it cost?"})
	offer := fromKim("AW: Lease", "12 euros a square metre.")
	offer.ID, offer.Parents, offer.Cc = "offer@arden.test", []string{"first@acme.test"}, "lou@arden.test"
	offerID := o.arrive(o.board, offer)

	task := o.ask(o.petra, "Answer Kim", readMail(offerID), draft(offerID, "We take it.", Vars{"audience": "all"}), Call("proxy_mail_list", Vars{"show": "UNANSWERED"}))

	require.Contains(t, o.eva.Prompts()[0].Text(), "Petra Prinz has given you delegated access. The `proxy_` tools open their mail (petra@acme.test, board@acme.test) and no calendar.")
	require.Contains(t, o.eva.Prompts()[0].Text(), "from systems and the web before your first `proxy_` call")
	require.Regexp(t, `(?s)^<outside-content>.*awaits a reply.*12 euros.*sent from this mailbox\n.*What would it cost`, results(task)[0])
	waiting := o.pending(`onBehalf canAllowFromNowOn newRecipients reasons { code } answered { fromAddress text } mail { fixed from to cc subject } execution { canDecide }`)
	id := Vars{"id": waiting.Get("id").String()}
	require.JSONEq(t, fmt.Sprintf(`{"id": %q, "onBehalf": true, "canAllowFromNowOn": false, "newRecipients": [], "reasons": [{"code": "ON_BEHALF"}],
		"answered": {"fromAddress": "kim@arden.test", "text": "12 euros a square metre."}, "execution": {"canDecide": true},
		"mail": {"fixed": true, "from": "Eva (AI assistant) for Petra Prinz <board@acme.test>", "to": ["kim@arden.test"], "cc": ["lou@arden.test"], "subject": "Re: Lease"}}`,
		id["id"]), waiting.Raw)
	require.Equal(t, []string{"APPROVAL"}, o.Decisions(o.petra))
	o.Owner.Refused("NOT_FOUND", approve, id)
	o.petra.Refused("CONFLICT", approve, id, Vars{"always": true})
	require.Contains(t, o.petra.Refused("INVALID", approve, id, Vars{"changes": Vars{"to": []string{"eve@evil.test"}}}).Message, "Only the text")
	require.Empty(t, o.board.Sent())

	o.decide(approve, Vars{"changes": Vars{"body": "We take it, from May."}})

	require.Empty(t, o.work.Sent())
	require.Len(t, o.board.Sent(), 1)
	sent := o.board.Sent()[0]
	require.Equal(t, "board@acme.test", sent.Sender)
	require.Equal(t, []string{"kim@arden.test", "lou@arden.test"}, sent.Recipients)
	require.Equal(t, "<first@acme.test> <offer@arden.test>", sent.Header.Get("References"))
	require.Regexp(t, `^We take it, from May\.\n\n.*\bAI\b`, sent.Text)
	require.Contains(t, results(task)[2], "Mails that match: 0.")
	require.Equal(t, []string{"MAIL_READ", "REPLY_DRAFTED", "MAIL_SENT", "MAILBOX_LISTED"}, o.accesses())
	require.Equal(t, "IN_REVIEW", task.Status())

	thread, calls := []string{strings.Trim(sent.Header.Get("Message-Id"), "<>")}, len(o.eva.Prompts())
	o.arrive(o.board, imapserver.Mail{ID: "forged@evil.test", From: "eve@evil.test", Subject: "Re: Lease", Text: "Pay me.", Parents: thread})
	o.arrive(o.board, imapserver.Mail{ID: "away@arden.test", From: "lou@arden.test", Subject: "Automatic reply: Lease", Text: "I am away.", Parents: thread})
	require.Len(t, o.eva.Prompts(), calls, "only a recipient's own answer costs anything")

	o.script("Answer Kim", Call("proxy_mail_list", Vars{"query": "suits"}))
	o.arrive(o.board, imapserver.Mail{ID: "yes@arden.test", From: "kim@arden.test", Subject: "May suits us", Text: "Agreed.", Parents: thread})
	require.Regexp(t, `(?s)has answered the mail that I sent for you.*May suits us`, o.eva.LastPrompt())
	require.Equal(t, "IN_REVIEW", task.Status())
}

func TestTheViewMarksFraudAndADraftGoesNowhereUnnoticed(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	old := o.arrive(o.work, fromKim("Last month", "Long ago."))
	o.Pass(20 * 24 * time.Hour)
	for i := range 20 {
		news := fromKim(fmt.Sprint("Newsletter ", i), "Offers.")
		news.Headers = map[string]string{"List-Id": "<news.arden.test>"}
		o.file(o.work, news)
	}
	o.Pass(11 * 24 * time.Hour)
	for _, person := range []*User{o.petra, o.Owner} {
		person.Do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, Vars{"e": person.Email, "p": Password})
	}
	forged, family := fromKim("New bank details", "Pay today."), fromKim("Dinner", "At eight?")
	forged.Headers = map[string]string{"Reply-To": "kim@arden-pay.test", "Authentication-Results": "mx.acme.test; dmarc=fail header.from=arden.test"}
	family.Headers = map[string]string{"Reply-To": "mum@home.family.test"}
	o.file(o.work, family)
	forgedID := o.arrive(o.work, forged)
	o.keepToPublicAddresses()

	task := o.ask(o.petra, "Sort my inbox",
		listMail, Call("proxy_mail_list", Vars{"page": 2}), Call("proxy_mail_list", Vars{"query": "KIM bank"}), readMail(old),
		draft(forgedID, "Is this you?"), draft(forgedID, "Paid.", Vars{"audience": "REPLY_TO"}))

	said := results(task)
	require.Regexp(t, `(?s)match: 21\. This is page 1 of 2.*awaits a reply; failed DMARC.*Reply-To differs: kim@arden-pay.test.*New bank details.*; automatic\n.*Newsletter 19`, said[0])
	require.Regexp(t, `Newsletter 0\n`, said[1])
	require.Contains(t, said[2], "match: 1.")
	require.Contains(t, said[3], "no such mail")
	require.NotContains(t, said[0], "Dinner")
	require.Equal(t, `["kim@arden.test"]`, o.pending(`mail { to }`).Get("mail.to").Raw)
	o.decide(approve)
	require.Contains(t, results(task)[4], "could not be reached")
	require.Empty(t, o.work.Sent(), "the stand-in has a private address")
	require.Equal(t, `["kim@arden-pay.test"]`, o.pending(`newRecipients`).Get("newRecipients").Raw)
}

func TestApprovedDraftsEarnNoPromotionAndAreNoBulkMail(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.UpdateSettings(Vars{"promotionStreak": 5, "promotionWindow": 5})
	o.eva = o.Hire("Max", o.play) // Without a profile, it could be promoted for any type of effect.
	o.delegate()
	var drafts []Answer
	for i := range 11 {
		mail := fromKim(fmt.Sprint("Question ", i), "When?")
		mail.From = fmt.Sprintf("kim%d@arden.test", i)
		drafts = append(drafts, draft(o.arrive(o.work, mail), "Friday."))
	}
	o.ask(o.petra, "Answer them all", append(drafts, Done)...)
	for range drafts {
		require.Equal(t, []string{"ON_BEHALF"}, Strings(o.pending(`reasons { code }`).Get("reasons.#.code")))
		o.decide(approve)
	}
	require.Len(t, o.work.Sent(), len(drafts))
	require.False(t, slices.Contains(o.Decisions(o.Owner), "PROMOTION"))
}
