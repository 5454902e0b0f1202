// Package signin_test tells the stories of single sign-on, second factors, sessions and deactivation.
package signin_test

import (
	"errors"
	"maps"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/client"
	"tenure/test/oidcserver"
	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

const (
	whoAmI    = `{ viewer { id name } }`
	myAccess  = `{ myAccess { hasPassword isLinked secondFactorSince recoveryCodesLeft } }`
	signIn    = `mutation($email: String!, $password: String!, $code: String) { signIn(email: $email, password: $password, code: $code) { id } }`
	invite    = `mutation($in: InvitePersonInput!) { invitePerson(input: $in) { token } }`
	accept    = `mutation($token: String!, $password: String!, $code: String) { acceptInvitation(token: $token, password: $password, code: $code) { id } }`
	resetLink = `mutation($id: ID!) { createResetLink(accountId: $id) { token } }`
	reset     = `mutation($token: String!, $password: String!, $code: String) { resetPassword(token: $token, password: $password, code: $code) { id } }`
	newToken  = `mutation { createApiToken(name: "Script") { secret } }`
	place     = `mutation($brand: ID!, $id: ID!, $role: ID!) { updatePerson(brandId: $brand, accountId: $id, roleId: $role) { providerGroup } }`

	remove     = `mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`
	deactivate = `mutation($id: ID!, $successors: [SuccessorInput!]! = []) { deactivatePerson(accountId: $id, successors: $successors) }`
	reactivate = `mutation($id: ID!) { reactivatePerson(accountId: $id) }`

	saveProvider = `mutation($in: IdentityProviderInput!) { saveIdentityProvider(input: $in) { issuer scopes triedAt } }`
	start        = `mutation($invitation: String) { startSignOn(invitation: $invitation) }`
	try          = `mutation { trySignOn }`
	finish       = `mutation($state: String!, $code: String!) { finishSignOn(state: $state, code: $code) {
		email ticket trial { name emailVerified groups places { group brandName role { key } } } } }`
	link = `mutation($ticket: String!, $email: String!, $password: String!, $code: String) {
		linkSignOn(ticket: $ticket, email: $email, password: $password, code: $code) { id } }`
)

type (
	Claims = oidcserver.Claims
	Login  = oidcserver.Login
)

// office is a company with an identity provider, which is optional and has no rules.
type office struct {
	*Company
	provider *oidcserver.Server
}

func newOffice(t *testing.T, options oidcserver.Options) office {
	co := New(t)
	options.Redirect, options.Now = co.Owner.Do(`{ signOnSettings { redirectUrl } }`).Get("redirectUrl").String(), co.Clock.Now
	o := office{co, oidcserver.Start(options)}
	t.Cleanup(o.provider.Close)
	o.Owner.Do(saveProvider, o.settings(Vars{"clientSecret": oidcserver.ClientSecret}))
	return o
}

func (o office) settings(changes Vars) Vars {
	return Vars{"in": Merge(Vars{"name": "Acme ID", "issuer": o.provider.Issuer, "clientId": oidcserver.ClientID, "mode": "OPTIONAL", "rules": []Vars{}}, changes)}
}

func (o office) setRules(rules ...Vars) { o.Owner.Do(saveProvider, o.settings(Vars{"rules": rules})) }

func rule(group string, co *Company, role string) Vars {
	return Vars{"group": group, "brandId": co.BrandID, "roleId": co.RoleID(role)}
}

// visit takes a browser to the provider, and returns what it comes back with.
func (o office) visit(browser *User, login Login, operation string, variables ...Vars) Vars {
	o.T.Helper()
	state, code, err := o.provider.Authorize(browser.Do(operation, variables...).String(), login)
	require.NoError(o.T, err)
	return Vars{"state": state, "code": code}
}

// signOn is a whole sign-on in a new browser. Its ID is empty unless someone is then signed in.
func (o office) signOn(login Login, variables ...Vars) (*User, gjson.Result) {
	o.T.Helper()
	browser := o.Visitor()
	result := browser.Do(finish, o.visit(browser, login, start, variables...))
	browser.ID = viewerOf(browser)
	return browser, result
}

func (o office) refusal(code string, login Login, variables ...Vars) string {
	o.T.Helper()
	browser := o.Visitor()
	refusal := browser.Refused(code, finish, o.visit(browser, login, start, variables...))
	require.Empty(o.T, viewerOf(browser))
	return refusal.Message
}

// verified is a person whose provider vouches for their address, as Keycloak or Okta does.
func verified(name string, groups ...string) Login {
	return Login{Claims: Claims{"sub": "id-of-" + name, "name": name, "email": name + "@example.org", "email_verified": true, "groups": append([]string{}, groups...)}}
}

func with(login Login, changes Claims) Login {
	login.Claims = maps.Clone(login.Claims)
	maps.Copy(login.Claims, changes)
	return login
}

func viewerOf(browser *User) string {
	viewer, err := browser.Call(browser.T.Context(), whoAmI, nil)
	if refusal, _ := errors.AsType[*client.Refusal](err); refusal == nil || refusal.Code != "UNAUTHENTICATED" {
		require.NoError(browser.T, err)
	}
	return viewer.Get("id").String()
}

// roleOf is the key of a person's role in a brand, or empty.
func roleOf(co *Company, person *User) string {
	people := co.Owner.Do(`query($b: ID!) { people(brandId: $b) { nodes { account { id } role { key } } } }`, Vars{"b": co.BrandID})
	return people.Get(`nodes.#(account.id=="` + person.ID + `").role.key`).String()
}

func passwordOf(person *User) Vars { return Vars{"email": person.Email, "password": Password} }

func invitationTo(co *Company, email, role string) Vars {
	return Vars{"in": Vars{"brandId": co.BrandID, "name": "Invited", "email": email, "roleId": co.RoleID(role)}}
}

func tokenOf(result gjson.Result) Vars {
	return Vars{"token": result.Get("token").String(), "password": Password}
}

func logOf(co *Company) []string {
	return Strings(co.Owner.Do(`query($b: ID!) { auditLog(brandId: $b, first: 100) { nodes { action } } }`, Vars{"b": co.BrandID}).Get("nodes.#.action"))
}

// installationLogOf lists who did what to a person, newest first.
func installationLogOf(co *Company, person *User) string {
	return co.Owner.Do(`query($id: ID!) { auditLog(subjectId: $id) { nodes { action actor { name } } } }`, Vars{"id": person.ID}).Get("nodes.#.[action,actor.name]").Raw
}

// requireEnds waits for a subscription's refusal, for less time than its own refresh would take.
func requireEnds(t *testing.T, feed Feed) {
	t.Helper()
	for {
		if _, err := feed.Next(10 * time.Second); err != nil {
			var refusal *client.Refusal
			require.ErrorAs(t, err, &refusal)
			require.Equal(t, "UNAUTHENTICATED", refusal.Code)
			return
		}
	}
}

func follow(co *Company, person *User) Feed {
	feed := person.Follow(`subscription($b: ID!) { changes(brandId: $b) }`, Vars{"b": co.BrandID})
	_, err := feed.Next(Patience)
	require.NoError(co.T, err)
	return feed
}
