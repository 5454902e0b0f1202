package growth_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

func TestAMembersHalfYear(t *testing.T) {
	t.Parallel()
	o := newOffice(t, nil)
	post := mailserver.Start(mailserver.Options{Security: "NONE"})
	t.Cleanup(post.Close)
	o.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { host } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "host": post.Host, "port": post.Port, "security": "NONE", "fromAddress": "team@acme.test"}})
	lisa, anna := o.lisa, o.colleague("Anna Approver", "TEAM_VIEW", "APPROVALS_DECIDE")

	written := 0
	write := func(mails int) Task {
		var calls []Answer
		for range mails {
			written++
			calls = append(calls, Call("send_email", Vars{"to": []string{kim}, "subject": "News", "body": fmt.Sprint("Letter ", written)}))
		}
		return o.give(lisa, Vars{"customer": Vars{"name": "Kim", "addresses": []string{kim}}}, calls...)
	}
	approveMails := func(by *User, mails int) {
		given := write(mails)
		for range mails {
			by.Do(approve, Vars{"id": latest(given)})
			o.settle()
		}
	}
	level := func() string { return lisa.Get("permissions { level }").Get("permissions.level").String() }
	drawn := func(check string) string {
		found := o.Owner.Do(`query($b: ID!) { decisions(brandId: $b, kind: SPOT_CHECK) { nodes { spotCheck { id mail { body } } } } }`, Vars{"b": o.BrandID})
		return found.Get(`nodes.#(spotCheck.id=="` + check + `").spotCheck.mail.body`).String()
	}

	// Onboarding: a change and a rejection each start the streak over.
	approveMails(o.Owner, 2)
	o.does(approve, latest(write(1)), Vars{"changes": Vars{"body": "A kinder letter"}})
	o.does(reject, latest(write(1)))
	require.Equal(t, "ONBOARDING", level())
	requireArea(t, lisa, "send_email", Vars{"approved": 2, "changed": 1, "rejected": 1, "streak": 0, "streakNeeded": 25, "spotCheckPercent": nil})

	approveMails(anna, 6)
	for range 3 {
		o.pass(7 * day)
		approveMails(o.Owner, 6)
	}
	require.Empty(t, proposals(lisa), "24 are not enough")
	approveMails(o.Owner, 1)

	proposal := lisa.Get(`promotionProposals { id question safeguards evidence { count errorRate text deciders { person { name } count } verdicts { kind } } }`).Get("promotionProposals.0")
	requireFields(t, proposal, Vars{
		"question": "May Lisa do “Send a mail” without asking from now on?", "evidence.count": 25, "evidence.verdicts.#": 25,
		"evidence.deciders.#.count": "[19,6]", "evidence.deciders.#.person.name": `["Olivia Owner","Anna Approver"]`,
	})
	require.InDelta(t, 0.1129, proposal.Get("evidence.errorRate").Float(), 0.0001)
	require.Contains(t, proposal.Get("evidence.text").String(), "about 11 wrong in 100")
	require.Contains(t, proposal.Get("safeguards").Raw, "new recipient")
	require.Equal(t, 1, o.told(o.Owner, "PROMOTION_PROPOSED"))
	require.Equal(t, proposals(lisa), o.waiting(o.Owner, "proposal"))
	o.does(grant, proposal.Get("id").String())
	require.Equal(t, "PARTLY_INDEPENDENT", level())
	require.Empty(t, o.waiting(o.Owner, "proposal"))

	// On her own: the tenth mail is drawn, and each one that is fine widens the gap.
	for _, round := range []struct {
		gap   int
		share float64
	}{{10, 10}, {11, 9.6154}, {11, 9.2593}} {
		requireArea(t, lisa, "send_email", Vars{"permission": "ON_ITS_OWN", "spotCheckPercent": round.share})
		o.pass(14 * day)
		write(round.gap - 1)
		require.Empty(t, o.waiting(o.Owner, "spotCheck"))
		write(1)
		checks := o.waiting(o.Owner, "spotCheck")
		require.Len(t, checks, 1)
		require.Contains(t, drawn(checks[0]), fmt.Sprint("Letter ", written))
		o.does(review, checks[0], Vars{"fine": true})
	}

	// One objection a month is no reason to take the freedom away. Two within 30 days are.
	o.does(correct, latest(write(1)))
	requireArea(t, lisa, "send_email", Vars{"streak": 0, "spotCheckPercent": 10, "cases": 1, "casesAllowed": 2, "checkedFine": 3})
	o.pass(31 * day)
	o.does(correct, latest(write(1)))
	requireArea(t, lisa, "send_email", Vars{"permission": "ON_ITS_OWN", "cases": 1})
	o.pass(29 * day)
	write(8)
	o.does(review, o.waiting(o.Owner, "spotCheck")[0], Vars{"fine": false, "reason": "Wrong price."})
	requireArea(t, lisa, "send_email", Vars{"permission": "WITH_APPROVAL", "onItsOwn": 42, "objected": 1, "corrected": 2, "streak": 0})
	require.Equal(t, 1, o.told(o.Owner, "DEMOTED"))
	require.Contains(t, lisa.Get("permissions { explanation }").Raw, "objections have taken that freedom away")

	// She earns it back, with a clean slate.
	for range 5 {
		require.Empty(t, proposals(lisa))
		o.pass(12 * day)
		approveMails(o.Owner, 5)
	}
	o.does(grant, proposals(lisa)[0])
	write(1)
	requireArea(t, lisa, "send_email", Vars{"permission": "ON_ITS_OWN", "onItsOwn": 43, "cases": 0})
	require.Equal(t, []string{"PROPOSED", "PROMOTED", "DEMOTED", "PROPOSED", "PROMOTED"}, history(lisa, "kind"))
	require.Equal(t, []string{"false", "false", "false", "false", "true"}, history(lisa, "canRevoke"))
	letters := slices.DeleteFunc(post.Sent(), func(sent mailserver.Mail) bool { return sent.To[0] != kim })
	require.Len(t, letters, written-1, "all but the rejected one")
	require.Greater(t, o.Clock.Now().Sub(Start), 180*day)
}
