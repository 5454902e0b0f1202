package signin_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/mailserver"
	"tenure/test/oidcserver"
	. "tenure/test/scenario"
)

func TestAnUnverifiedAddressNeverOpensAnAccount(t *testing.T) {
	t.Parallel()
	o := newOffice(t, oidcserver.Options{Path: "/7f3c/v2.0"})
	const sales = "5b1d0c1e-8a52-4a0f-9c55-0d6f2f7a1b11"
	o.setRules(rule("5B1D0C1E-8A52-4A0F-9C55-0D6F2F7A1B11", o.Company, "sales"), rule("@example.org", o.Company, "support"))
	entra := func(subject, address string, groups ...string) Login {
		return Login{Claims: Claims{"sub": subject, "name": subject, "email": address, "groups": groups}}
	}
	sam := o.Invite("Sam Seller", "hr")

	for _, login := range []Login{
		entra("a", sam.Email, sales),
		with(entra("a", sam.Email, sales), Claims{"email_verified": false}),
		with(entra("a", "", sales), Claims{"preferred_username": sam.Email, "email_verified": true}),
		entra("a", "nobody@example.org"),
	} {
		browser, result := o.signOn(login)
		require.Empty(t, browser.ID)
		require.NotEmpty(t, result.Get("ticket").String())
	}
	require.Equal(t, "hr", roleOf(o.Company, sam))

	browser, result := o.signOn(entra("sam", "s.seller@example.org"))
	ticket := Vars{"ticket": result.Get("ticket").String()}
	browser.Refused("UNAUTHENTICATED", link, ticket, passwordOf(sam), Vars{"password": "a guess at it"})
	browser.Refused("CONFLICT", link, passwordOf(sam), Vars{"ticket": "made up"})
	require.Equal(t, sam.ID, browser.Do(link, ticket, passwordOf(sam)).Get("id").String())
	browser.Refused("CONFLICT", link, ticket, passwordOf(o.Owner))
	browser, _ = o.signOn(entra("sam", "renamed@example.org", sales))
	require.Equal(t, sam.ID, browser.ID, "from now on the subject counts, and not the address")
	require.Equal(t, "sales", roleOf(o.Company, sam))
	sam.Do(signIn, passwordOf(sam))

	nina, _ := o.signOn(with(entra("nina", "", sales), Claims{"preferred_username": "Nina@example.org"}))
	require.Equal(t, "sales", roleOf(o.Company, nina), "a group vouches for a new account")
	tooMany := with(entra("nina", ""), Claims{"_claim_names": Claims{"groups": "src1"}, "_claim_sources": Claims{"src1": Claims{"endpoint": o.provider.URL + "/graph"}}})
	require.Contains(t, o.refusal("CONFLICT", tooMany), "too many groups")
	require.Contains(t, o.refusal("CONFLICT", Login{Claims: Claims{"sub": "nina"}, UserInfoDown: true}), "does not answer")
	require.Equal(t, "sales", roleOf(o.Company, nina), "groups that are unknown are not groups that are lost")

	_, result = o.signOn(entra("late", o.Owner.Email))
	o.Clock.Pass(11 * time.Minute)
	browser.Refused("CONFLICT", link, passwordOf(o.Owner), Vars{"ticket": result.Get("ticket").String()})
}

func TestAVerifiedAddressLinksOnlyWhereNothingElseIsAtStake(t *testing.T) {
	t.Parallel()
	o := newOffice(t, oidcserver.Options{})
	post := mailserver.Start(mailserver.Options{Security: "NONE", Username: "team@acme.test", Password: "mail"})
	t.Cleanup(post.Close)
	o.Owner.Do(`mutation($in: MailServerInput!) { saveMailServer(input: $in) { host } }`,
		Vars{"in": Vars{"brandId": o.BrandID, "host": post.Host, "port": post.Port, "security": "NONE", "password": "mail", "fromAddress": "team@acme.test"}})

	// Whoever made the invitation could have accepted it too.
	squatter := o.Invite("Kim", "sales")
	kim, _ := o.signOn(verified("kim"))
	require.Equal(t, squatter.ID, kim.ID)
	require.Empty(t, viewerOf(squatter))
	squatter.Refused("UNAUTHENTICATED", signIn, passwordOf(squatter))
	squatter.Refused("UNAUTHENTICATED", signIn, passwordOf(squatter), Vars{"password": ""})
	sent := len(post.Sent())
	squatter.Do(`mutation { requestPasswordReset(email: "kim@example.org") }`)
	o.Settle()

	scripter, careful := o.Invite("Sam", "sales"), o.Invite("Cara", "sales")
	scripter.Do(newToken)
	app := enrol(o.Company, careful)
	require.Len(t, post.Sent(), sent+2, "two invitations, and no password for someone who has only the provider")
	for _, login := range []Login{verified("olivia"), verified("sam"), with(verified("kim"), Claims{"sub": "the next Kim"})} {
		browser, _ := o.signOn(login)
		require.Empty(t, browser.ID, login.Claims["email"])
	}
	browser, result := o.signOn(verified("cara"))
	ticket := Vars{"ticket": result.Get("ticket").String()}
	require.Equal(t, "code", browser.Refused("INVALID", link, ticket, passwordOf(careful)).Field)
	browser.Do(link, ticket, passwordOf(careful), app.next())
	require.True(t, browser.Do(myAccess).Get("hasPassword").Bool())

	// A new registration knows people by other subjects. The stand-in has one client ID, so this goes there and back.
	for _, clientID := range []string{"another-app", oidcserver.ClientID} {
		o.Owner.Do(saveProvider, o.settings(Vars{"clientId": clientID, "clientSecret": oidcserver.ClientSecret}))
		require.Empty(t, viewerOf(kim))
	}
	sent = len(post.Sent())
	o.Visitor().Do(`mutation { requestPasswordReset(email: "kim@example.org") }`)
	o.Await("the reset link", func() bool { return len(post.Sent()) == sent+1 })
	kim, _ = o.signOn(with(verified("kim"), Claims{"sub": "Kim at the new registration"}))
	require.Equal(t, squatter.ID, kim.ID)

	kim.Do(reset, tokenOf(o.Owner.Do(resetLink, Vars{"id": kim.ID})))
	require.False(t, kim.Do(myAccess).Get("isLinked").Bool(), "a reset ends whatever stood for the account")

	// Not even rows that should not exist sign an AI in.
	lisa := o.Hire("Lisa", Plays())
	require.NoError(t, o.DB.Read().Account.UpdateOneID(lisa.AccountID).SetEmail("lisa@example.org").Exec(t.Context()))
	require.NoError(t, o.DB.Read().Identity.Create().SetCreatedAt(Start).SetAccountID(lisa.AccountID).SetIssuer(o.provider.Issuer).SetSubject("id-of-lisa").Exec(t.Context()))
	browser, _ = o.signOn(verified("lisa"))
	require.Empty(t, browser.ID)
}

func TestAnInvitationIsAcceptedThroughTheProvider(t *testing.T) {
	t.Parallel()
	o := newOffice(t, oidcserver.Options{})
	invited := func(co *Company, email string) Vars {
		return Vars{"invitation": co.Owner.Do(invite, invitationTo(co, email, "hr")).Get("token").String()}
	}
	unverified := Login{Claims: Claims{"sub": "nina"}}

	invitation := invited(o.Company, "nina@example.org")
	nina, _ := o.signOn(unverified, invitation)
	require.Equal(t, "hr", roleOf(o.Company, nina))
	require.JSONEq(t, `{"name": "Invited", "email": "nina@example.org"}`, nina.Do(`{ me { name email } }`).Raw)
	nina.Refused("CONFLICT", start, invitation)

	other := o.OtherBrand("Other", "Otto")
	require.Contains(t, o.refusal("CONFLICT", unverified, invited(other, "sam@example.org")), "is for sam@example.org")
	invitation = invited(other, "nina@example.org")
	inviter, _ := o.signOn(verified("mallory"), invitation)
	require.Empty(t, inviter.ID, "a link of one's own making opens no account that exists")
	o.signOn(unverified, invitation)
	require.Equal(t, "hr", roleOf(other, nina))
}
