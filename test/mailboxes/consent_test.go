package mailboxes_test

import (
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/wire/oauth"
	"tenure/server/work/mail"
	"tenure/test/imapserver"
	"tenure/test/oauthserver"
	. "tenure/test/scenario"
)

func TestConsentOpensASharedMailboxAndIsItsOwnersToGiveForAPersonalOne(t *testing.T) {
	t.Parallel()
	const start = `mutation($id: ID!) { startConsent(loginId: $id) }`
	provider := oauthserver.Start()
	t.Cleanup(provider.Close)
	host := func(address string) *imapserver.Server {
		return imapserver.Start(t, imapserver.Options{Security: "TLS", Username: address, ValidToken: provider.Valid})
	}
	shared, personal := host(help), host(petra)
	co := New(t, func(config *app.Config) {
		config.MailProviders = map[mail.SignIn]mail.Provider{mail.Microsoft: {
			Hosts: []string{shared.Host}, IMAPHosts: []string{shared.Host}, IMAPScopes: []string{"imap"}, Roots: shared.Roots,
			Client: func(_, id, secret string) oauth.Client {
				return oauth.Client{AuthURL: provider.AuthURL, TokenURL: provider.TokenURL, ID: id, Secret: secret}
			},
		}}
	})
	id, secret := provider.Register(co.Owner.Do(`{ consentRedirectUrl }`).String())
	byConsent := Vars{"signIn": "MICROSOFT", "security": "TLS", "smtpSecurity": "TLS", "password": nil, "clientId": id, "clientSecret": secret}
	consent := func(by *User, login Vars) {
		t.Helper()
		page, err := url.Parse(by.Do(start, login).String())
		require.NoError(t, err)
		require.Equal(t, "imap", page.Query().Get("scope"))
		back, err := oauthserver.Consent(page.String())
		require.NoError(t, err)
		by.Do(`mutation($s: String!, $c: String!, $i: String) { finishConsent(state: $s, code: $c, iss: $i) { brandId } }`,
			Vars{"s": back.Query().Get("state"), "c": back.Query().Get("code"), "i": back.Query().Get("iss")})
		co.Settle()
	}
	b := newBox(co, help)
	b.Server = shared
	require.Equal(t, "host", co.Owner.Refused("INVALID", save, b.input(byConsent, Vars{"host": "localhost"})).Field)
	require.Equal(t, "security", co.Owner.Refused("INVALID", save, b.input(byConsent, Vars{"security": "NONE"})).Field)
	saved := b.connect(co.Owner, byConsent)
	login := Vars{"id": saved.Get("login.id").String()}
	require.True(t, saved.Get("login.needsConsent").Bool())
	b.file("INBOX", Mail{Subject: "Before the consent"})
	consent(co.Owner, login)
	requireTickets(co, "Before the consent")

	provider.ExpireAccess()
	b.file("INBOX", Mail{Subject: "With a new token"})
	co.Pass(time.Minute)
	require.Equal(t, 1, provider.Counts().Renewals)
	provider.Revoke()
	b.file("INBOX", Mail{Subject: "With a new consent"})
	co.Pass(time.Minute)
	require.Contains(t, deskMailbox(co).Get("trouble.detail").String(), "give consent again")
	consent(co.Owner, login)
	requireTickets(co, "Before the consent", "With a new token", "With a new consent")

	require.False(t, b.connect(co.Owner, byConsent).Get("login.needsConsent").Bool())
	for _, other := range []Vars{{"address": "olivia@acme.test"}, {"username": "oscar@acme.test"}} {
		saved = b.connect(co.Owner, byConsent, other, Vars{"clientSecret": nil})
		require.True(t, saved.Get("login.needsConsent").Bool(), "a consent opens no other mailbox")
		co.Owner.Refused("NOT_FOUND", start, login)
		login = Vars{"id": saved.Get("login.id").String()}
		consent(co.Owner, login)
	}

	own, owner := newBox(co, petra), co.Invite("Petra Prinz", "admin")
	own.Server = personal
	login = Vars{"id": own.connect(owner, byConsent, Vars{"own": true}).Get("login.id").String()}
	co.Owner.Refused("NOT_FOUND", start, login)
	consent(owner, login)
	require.Contains(t, owner.Do(try, own.id).Get("text").String(), "Tenure can read this mailbox")
}
