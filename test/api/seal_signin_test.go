package api_test

import (
	"fmt"
	"maps"
	"strconv"
	"time"

	"tenure/test/oidcserver"
	. "tenure/test/scenario"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"Mutation.revokeSession.id": "session", "successorId": "owner",
		"Mutation.deactivatePerson.accountId": "leaver", "Mutation.reactivatePerson.accountId": "deactivated person",
	})
	openToStrangers = append(openToStrangers, "startSignOn", "finishSignOn", "linkSignOn")
}

// needASecondFactor work only with a phone's present code, or on someone who has such a phone. The
// stories in test/signin make these calls as insiders.
var needASecondFactor = []string{"confirmSecondFactor", "renewRecoveryCodes", "removeOwnSecondFactor", "removeSecondFactor"}

func (f furnished) signInSamples() map[string]string {
	return map[string]string{"IdentityProviderInput.issuer": strconv.Quote(f.ids["issuer"]), "IdentityProviderInput.clientSecret": `"a secret"`}
}

// admit adds an identity provider to name, a second session, and people who leave and have left.
func (f *furnished) admit(word string) {
	provider := oidcserver.Start(oidcserver.Options{Now: time.Now})
	f.T.Cleanup(provider.Close)
	f.ids["issuer"] = provider.Issuer

	f.renew["session"] = func() string {
		f.Visitor().Do(signIn, Vars{"email": f.Owner.Email, "password": Password})
		return f.Owner.Do(`{ sessions { id } }`).Get("0.id").String()
	}
	f.ids["session"] = f.renew["session"]()
	for i, kind := range []string{"leaver", "deactivated person"} {
		f.ids[kind] = f.Invite(fmt.Sprint(word, "leaver", i, " ", word), "delivery").ID
	}
	f.Owner.Do(`mutation($id: ID!) { deactivatePerson(accountId: $id) }`, Vars{"id": f.ids["deactivated person"]})
}
