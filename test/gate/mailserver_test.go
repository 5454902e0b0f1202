package gate_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/wire/oauth"
	"tenure/server/work/mail"
	"tenure/test/mailserver"
	"tenure/test/oauthserver"
	. "tenure/test/scenario"
)

func (o *office) testMail() (sent bool, text string) {
	o.T.Helper()
	delivery := o.Owner.Do(`mutation($b: ID!) { testMailServer(brandId: $b) { sent text } }`, Vars{"b": o.BrandID})
	return delivery.Get("sent").Bool(), delivery.Get("text").String()
}

func (o *office) mailTrouble() string {
	o.T.Helper()
	return o.Owner.Do(`query($b: ID!) { mailServer(brandId: $b) { trouble { detail } } }`, Vars{"b": o.BrandID}).Get("trouble.detail").String()
}

func TestTheTestButtonSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	o := newOffice(t)

	for remedy, changes := range map[string]Vars{"Check the user name and the password": {"password": "wrong"}, "encryption": {"security": "STARTTLS"}} {
		o.Owner.Do(saveServer, o.mailServer(changes))
		sent, text := o.testMail()
		require.False(t, sent)
		require.Contains(t, text, remedy)
		require.NotEmpty(t, o.mailTrouble())
	}

	o.Owner.Do(saveServer, o.mailServer(nil))
	require.Equal(t, "password", o.Owner.Refused("INVALID", saveServer, o.mailServer(Vars{"host": "localhost", "password": nil})).Field)
	o.Owner.Do(saveServer, o.mailServer(Vars{"password": nil}))

	sent, _ := o.testMail()
	require.True(t, sent)
	require.Empty(t, o.mailTrouble())
	require.Equal(t, "Test mail from Tenure", o.awaitBulletins(o.Owner.Email, 1).Subject)
}

func TestConsentLastsThroughRefreshesUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	provider := oauthserver.Start()
	t.Cleanup(provider.Close)
	gmail := mailserver.Start(mailserver.Options{Security: "STARTTLS", Username: "team@acme.test", ValidToken: provider.Valid})
	t.Cleanup(gmail.Close)
	o := newOffice(t, func(config *app.Config) {
		config.MailProviders = map[mail.SignIn]mail.Provider{mail.Google: {Hosts: []string{gmail.Host}, Roots: gmail.Roots, Client: func(_, id, secret string) oauth.Client {
			return oauth.Client{AuthURL: provider.AuthURL, TokenURL: provider.TokenURL, ID: id, Secret: secret}
		}}}
	})
	o.post = gmail
	o.permit(o.lisa, onItsOwn("EXTERNAL"))
	id, secret := provider.Register(o.Owner.Do(`{ consentRedirectUrl }`).String())
	byConsent := Vars{"signIn": "GOOGLE", "security": "STARTTLS", "password": nil, "clientId": id, "clientSecret": secret}

	o.Owner.Refused("INVALID", saveServer, o.mailServer(Merge(byConsent, Vars{"host": "localhost"})))
	login := o.Owner.Do(saveServer, o.mailServer(byConsent)).Get("login")
	require.True(t, login.Get("needsConsent").Bool())
	consent := func() {
		back, err := oauthserver.Consent(o.Owner.Do(`mutation($id: ID!) { startConsent(loginId: $id) }`, Vars{"id": login.Get("id").String()}).String())
		require.NoError(t, err)
		o.Owner.Do(`mutation($s: String!, $c: String!, $i: String) { finishConsent(state: $s, code: $c, iss: $i) { brandId } }`,
			Vars{"s": back.Query().Get("state"), "c": back.Query().Get("code"), "i": back.Query().Get("iss")})
	}
	consent()

	o.lisaDoes(write(kim, "One")).requireEffects("DONE")
	provider.ExpireAccess()
	o.lisaDoes(write(kim, "Two")).requireEffects("DONE")
	require.Equal(t, 1, provider.Counts().Renewals)

	provider.Revoke()
	o.lisaDoes(write(kim, "Three"), write(kim, "Four")).requireEffects("FAILED", "FAILED")
	require.NotEmpty(t, o.mailTrouble())
	require.Equal(t, []string{"REPORT", "CONNECTION_BROKEN", "REPORT", "REPORT"}, o.Notifications(o.Owner))

	consent()
	require.Empty(t, o.mailTrouble())
	o.lisaDoes(write(kim, "Five")).requireEffects("DONE")
	require.Len(t, o.letters(), 3)
	o.requireNowhere(secret)
}
