package signin_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/oidcserver"
	. "tenure/test/scenario"
)

func TestOnlyAnAnswerThatIsSignedForThisSignInCounts(t *testing.T) {
	t.Parallel()
	o := newOffice(t, oidcserver.Options{})
	o.setRules(rule("staff", o.Company, "sales"))
	kim := verified("kim", "staff")

	for name, login := range map[string]Login{
		"another key":            {Claims: kim.Claims, ForeignKey: true},
		"no signature":           {Claims: kim.Claims, Unsigned: true},
		"another nonce":          with(kim, Claims{"nonce": "that of another sign-in"}),
		"no nonce":               with(kim, Claims{"nonce": nil}),
		"another issuer":         with(kim, Claims{"iss": o.provider.URL + "/other"}),
		"another audience":       with(kim, Claims{"aud": "another-app"}),
		"issued to another":      with(kim, Claims{"aud": []string{oidcserver.ClientID, "another-app"}, "azp": "another-app"}),
		"no subject":             with(kim, Claims{"sub": nil}),
		"another person's facts": {Claims: Claims{"sub": "kim"}, UserInfo: verified("sam", "staff").Claims},
	} {
		require.Contains(t, o.refusal("CONFLICT", login), "not signed for this sign-in", name)
	}
	require.Contains(t, o.refusal("CONFLICT", with(kim, Claims{"exp": Start.Add(-time.Minute).Unix()})), "has expired")

	browser, other := o.Visitor(), o.Visitor()
	back := o.visit(browser, kim, start)
	require.Contains(t, other.Refused("CONFLICT", finish, back).Message, "another browser")
	own := o.visit(other, verified("sam"), start)
	require.Contains(t, other.Refused("CONFLICT", finish, back).Message, "another browser")
	require.Contains(t, other.Refused("CONFLICT", finish, own, Vars{"code": back["code"]}).Message, "refused this sign-in", "PKCE binds a code to its browser")
	back = o.visit(browser, kim, start)
	o.Clock.Pass(11 * time.Minute)
	require.Contains(t, browser.Refused("CONFLICT", finish, back).Message, "has expired")
	require.EqualValues(t, 1, o.Owner.Do(`{ accounts { totalCount } }`).Get("totalCount").Int())

	back = o.visit(browser, kim, start)
	browser.URL = o.AddProcess(false)
	browser.Do(finish, back)
	require.Equal(t, "kim", browser.Do(whoAmI).Get("name").String(), "any process can finish a sign-in")
	browser.Refused("CONFLICT", finish, back)
	o.Clock.Pass(25 * time.Hour)
	require.Empty(t, viewerOf(browser), "the provider is asked again each day")
}

func TestTheOperatorSetsItUpAndCannotLockEveryoneOut(t *testing.T) {
	t.Parallel()
	o := newOffice(t, oidcserver.Options{Path: "/realms/acme/", SecretInBody: true})
	sam := o.Invite("Sam Seller", "admin")
	sam.Refused("FORBIDDEN", saveProvider, o.settings(nil))
	sam.Refused("FORBIDDEN", try)

	for _, c := range []struct {
		field   string
		changes Vars
	}{
		{"issuer", Vars{"issuer": o.provider.URL + "/common"}},
		{"issuer", Vars{"issuer": o.provider.URL + "/nothing"}},
		{"issuer", Vars{"issuer": "javascript://127.0.0.1"}},
		{"clientSecret", Vars{"clientId": "another-app"}},
		{"mode", Vars{"mode": "REQUIRED"}},
		{"rules", Vars{"rules": []Vars{rule("@", o.Company, "sales")}}},
		{"rules", Vars{"rules": []Vars{rule("staff", o.Company, "sales"), rule(" staff", o.Company, "hr")}}},
		{"rules", Vars{"rules": []Vars{{"group": "staff", "brandId": o.BrandID, "roleId": o.OtherBrand("Other", "Otto").AddRole("Theirs")}}}},
	} {
		require.Equal(t, c.field, o.Owner.Refused("INVALID", saveProvider, o.settings(c.changes)).Field, c.changes)
	}
	saved := o.Owner.Do(saveProvider, o.settings(Vars{
		"issuer": " " + o.provider.Issuer + ".well-known/openid-configuration\n", "scopes": []string{"openid, groups  email"}, "mode": "OFF", "clientSecret": "outdated",
	}))
	require.JSONEq(t, `{"issuer": "`+o.provider.Issuer+`", "scopes": ["groups"], "triedAt": null}`, saved.Raw)
	o.Visitor().Refused("CONFLICT", start)
	refusal := o.Owner.Refused("CONFLICT", finish, o.visit(o.Owner, verified("kim"), try))
	require.Contains(t, refusal.Message, "client ID or secret")
	require.NotContains(t, refusal.Message, oidcserver.ClientSecret)

	rules := []Vars{rule("staff", o.Company, "sales")}
	o.Owner.Do(saveProvider, o.settings(Vars{"mode": "OFF", "clientSecret": oidcserver.ClientSecret, "rules": rules}))
	require.JSONEq(t, `{"name": "kim", "emailVerified": true, "groups": ["staff", "chess"], "places": [{"group": "staff", "brandName": "Acme", "role": {"key": "sales"}}]}`,
		o.Owner.Do(finish, o.visit(o.Owner, verified("kim", "staff", "chess"), try)).Get("trial").Raw)
	require.Equal(t, o.Owner.ID, viewerOf(o.Owner))
	require.Empty(t, o.Owner.Do(`{ accounts(search: "KIM@") { nodes { id } } }`).Get("nodes").Array(), "a trial makes no account")

	feed := follow(o.Company, sam)
	o.Owner.Do(saveProvider, o.settings(Vars{"mode": "REQUIRED", "rules": rules}))
	requireEnds(t, feed)
	require.JSONEq(t, `{"name": "Acme ID", "required": true}`, sam.Do(`{ installation { signOn { name required } } }`).Get("signOn").Raw)
	require.Contains(t, sam.Refused("FORBIDDEN", signIn, passwordOf(sam)).Message, "Acme ID")
	sam.Do(reset, tokenOf(o.Owner.Do(resetLink, Vars{"id": sam.ID})))
	require.Empty(t, viewerOf(sam), "a reset link is no way around the provider")
	sam.Refused("FORBIDDEN", accept, tokenOf(o.Owner.Do(invite, invitationTo(o.Company, "nina@example.org", "sales"))))
	require.Equal(t, "mode", o.Owner.Refused("INVALID", saveProvider, o.settings(Vars{"mode": "REQUIRED", "clientId": "untried", "clientSecret": "new"})).Field)
	kim, _ := o.signOn(verified("kim", "staff"))

	o.provider.Close()
	require.Contains(t, o.Visitor().Refused("CONFLICT", start).Message, "does not answer")
	operator := o.Visitor()
	operator.Do(signIn, passwordOf(o.Owner))
	operator.Do(saveProvider, o.settings(Vars{"mode": "OFF"}))
	require.Empty(t, viewerOf(kim))
	sam.Do(signIn, passwordOf(sam))
	operator.Do(`mutation { removeIdentityProvider }`)
	require.Equal(t, "sales", roleOf(o.Company, kim))

	log := operator.Do(`{ auditLog(first: 100) { nodes { action changes { field to } } } }`).Raw
	require.Contains(t, log, `{"field":"Acme: staff","to":"Sales"}`)
	require.NotContains(t, log+o.Log(), "s3cret")
}
