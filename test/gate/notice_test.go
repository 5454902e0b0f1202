package gate_test

import (
	"context"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
	. "tenure/test/scenario"
)

var link = regexp.MustCompile(`http://\S+`)

func (o *office) setMailNotices(mode string) {
	o.T.Helper()
	o.Owner.Do(`mutation($b: ID!, $m: MailNotices!) { setMailNotices(brandId: $b, mode: $m) { mailNotices } }`, Vars{"b": o.BrandID, "m": mode})
}

func TestNoticesComeTogetherAndTheirLinksDecideNothing(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	open := o.lisaDoes(refund(10))
	o.does(o.lisa, Vars{"private": true}, refund(20))
	decided := o.lisaDoes(refund(30), Ask("And now?"))
	decided.approve()
	decided.Stop()

	o.pass(5 * time.Minute)

	bulletin := o.awaitBulletins(o.Owner.Email, 1)
	require.Equal(t, "2 notices from your AI team", bulletin.Subject, "what no longer waits is left out")
	require.Contains(t, bulletin.Text, "Matter 1\n"+o.URL+"/tasks/"+open.ID)
	require.NotContains(t, bulletin.Text, "Matter 2", "a private task goes unnamed")
	for _, address := range link.FindAllString(bulletin.Text, -1) {
		o.Owner.Fetch(address[len(o.URL):])
	}
	open.requireAsks("RULE")

	o.lisaDoes()
	o.Owner.Do(`mutation($b: ID!) { markNotificationsRead(brandId: $b) }`, Vars{"b": o.BrandID})
	o.lisaDoes(Ask("Net or gross?"))
	o.pass(5 * time.Minute)
	require.Equal(t, "Lisa has a question for you.", o.awaitBulletins(o.Owner.Email, 2).Subject)
}

func TestNoticesThatTheServerRefusedAreMailedLater(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.failMail(mailserver.AtRecipient, mailserver.Postpone)
	o.lisaDoes()

	o.pass(5 * time.Minute)
	o.Await("the notice to be put back", func() bool {
		var due bool
		require.NoError(t, o.DB.SQL.QueryRowContext(t.Context(), `SELECT EXISTS (SELECT FROM notifications WHERE mail_at IS NOT NULL)`).Scan(&due))
		return due
	})
	o.post.OnStage(nil)
	o.pass(15 * time.Minute)

	require.Contains(t, o.awaitBulletins(o.Owner.Email, 1).Text, "Lisa reported a result.")
}

func (o *office) failMail(at mailserver.Stage, action mailserver.Action) {
	o.post.OnStage(func(_ context.Context, stage mailserver.Stage) mailserver.Action {
		if stage == at {
			return action
		}
		return mailserver.Proceed
	})
}

func TestTheDigestComesAtEightInPlaceOfOtherMail(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.setMailNotices("OFF")
	o.lisaDoes(refund(10))
	o.pass(time.Hour)
	o.setMailNotices("DAILY")
	o.lisaDoes(Ask("Net or gross?"))
	o.pass(20*time.Hour + 59*time.Minute)
	o.lisaDoes()

	o.pass(time.Minute)

	digest := o.awaitBulletins(o.Owner.Email, 1)
	require.Equal(t, "Your daily digest. Decisions waiting: 3", digest.Subject)
	require.Contains(t, digest.Text, "A step waits for your approval.\nMatter 1")
}

func TestInvitationsAndResetsGoByMail(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	tokenIn := func(sent mailserver.Mail) string {
		return regexp.MustCompile(`[\w-]+$`).FindString(link.FindString(sent.Text))
	}
	const nina, requestReset = "nina@example.org", `mutation($e: String!) { requestPasswordReset(email: $e) }`

	invited := o.Owner.Do(`mutation($in: InvitePersonInput!) { invitePerson(input: $in) { delivery { sent } } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "name": "Nina New", "email": " Nina@Example.org", "roleId": o.RoleID("sales")}})
	require.True(t, invited.Get("delivery.sent").Bool())
	o.Visitor().Do(`mutation($t: String!, $p: String!) { acceptInvitation(token: $t, password: $p) { id } }`, Vars{"t": tokenIn(o.awaitBulletins(nina, 1)), "p": Password})

	require.True(t, o.Visitor().Do(requestReset, Vars{"e": "nobody@example.org"}).Bool())
	require.True(t, o.Visitor().Do(requestReset, Vars{"e": "NINA@example.org"}).Bool())
	token := tokenIn(o.awaitBulletins(nina, 2))
	o.Visitor().Do(`mutation($t: String!) { resetPassword(token: $t, password: "another long password") { id } }`, Vars{"t": token})

	require.Len(t, o.post.Sent(), 2)
	require.NotContains(t, o.Log(), token)
}

func TestWhoeverChoseTheMailServerGetsNoLinkAboveTheirRights(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.AddRole("Technician", "CONNECTIONS_MANAGE")
	o.Invite("Tom Technician", "Technician").Do(saveServer, o.mailServer(nil))

	o.Visitor().Do(`mutation($e: String!) { requestPasswordReset(email: $e) }`, Vars{"e": o.Owner.Email})
	o.quiet()
	invited := o.Owner.Do(`mutation($in: InvitePersonInput!) { invitePerson(input: $in) { delivery { sent } } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "name": "Nina New", "email": "nina@example.org", "roleId": o.RoleID("admin")}})

	require.JSONEq(t, `{"sent": false}`, invited.Get("delivery").Raw)
	o.testMail()
	require.Equal(t, "Test mail from Tenure", o.awaitBulletins(o.Owner.Email, 1).Subject)
}
