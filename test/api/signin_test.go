package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
	. "tenure/test/scenario"
)

// tooLong is a wrong password that costs no hashing.
var tooLong = strings.Repeat("x", 300)

func from(co *Company, forwardedFor string) *User {
	visitor := co.Visitor()
	visitor.Header.Set("X-Forwarded-For", forwardedFor)
	return visitor
}

func TestASessionLastsThirtyDaysOrUntilSignOut(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	laptop := signedIn(co, co.Owner)

	laptop.Do(signOut)
	laptop.Refused("UNAUTHENTICATED", whoAmI)

	co.Jump(30*day - time.Minute)
	co.Owner.Do(whoAmI)
	co.Jump(2 * time.Minute)
	co.Owner.Refused("UNAUTHENTICATED", whoAmI)
}

func TestSignInDoesNotTellWhichAddressesExist(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)

	wrong := co.Visitor().Refused("UNAUTHENTICATED", signIn, credentials(co.Owner.Email, "not the password"))

	for _, address := range []string{"nobody@example.org", "", "no address"} {
		require.Equal(t, wrong, co.Visitor().Refused("UNAUTHENTICATED", signIn, credentials(address, Password)))
	}
}

func TestAGuesserIsStoppedButLocksNobodyOut(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	right, wrong := credentials(co.Owner.Email, Password), credentials(strings.ToUpper(co.Owner.Email), tooLong)

	for i := range 10 {
		// Neither an entry of its own in the header nor another address of its network makes it someone else.
		from(co, fmt.Sprintf("192.0.2.%d, 2001:db8::%d", i, i+1)).Refused("UNAUTHENTICATED", signIn, wrong)
	}

	require.Contains(t, from(co, "2001:db8::99").Refused("RATE_LIMITED", signIn, right).Message, "seconds")
	from(co, "198.51.100.7").Do(signIn, right)
}

func TestGuessesAreLimitedAcrossPlacesAndAcrossAddresses(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	guesser := co.Visitor()
	untilStopped := func(guess func(i int) (place, email string)) (guesses int) {
		for ; guesses < 1000; guesses++ {
			place, email := guess(guesses)
			guesser.Header.Set("X-Forwarded-For", place)
			if post(guesser, signIn, credentials(email, tooLong)).Refusal().Code == "RATE_LIMITED" {
				break
			}
		}
		return guesses
	}

	// Guesses come back while the test runs, so a slow machine gets a few more.
	require.InDelta(t, 110, untilStopped(func(i int) (string, string) { return fmt.Sprint("192.0.2.", i), co.Owner.Email }), 10)
	require.InDelta(t, 400, untilStopped(func(i int) (string, string) { return "198.51.100.7", fmt.Sprint(i, "@example.org") }), 100)
}

func TestANewPasswordEndsTheOtherSessions(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	laptop := signedIn(co, co.Owner)
	change := `mutation($old: String!, $new: String!) { changePassword(currentPassword: $old, newPassword: $new) }`

	require.Equal(t, "currentPassword", co.Owner.Refused("INVALID", change, Vars{"old": "a guess", "new": "long enough now"}).Field)
	require.Equal(t, "newPassword", co.Owner.Refused("INVALID", change, Vars{"old": Password, "new": "short"}).Field)
	co.Owner.Do(change, Vars{"old": Password, "new": "Käse und Brot"})

	co.Owner.Do(whoAmI)
	laptop.Refused("UNAUTHENTICATED", whoAmI)
	laptop.Refused("UNAUTHENTICATED", signIn, credentials(co.Owner.Email, Password))
	laptop.Do(signIn, credentials(co.Owner.Email, "Ka\u0308se und Brot")) // Another keyboard's ä.
}

func TestASignInThatANewPasswordOvertakesStartsNoSession(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)

	answer := behind(co, `UPDATE accounts SET password_hash = 'another'`, func() client.Response {
		return post(co.Visitor(), signIn, credentials(co.Owner.Email, Password))
	})

	require.Equal(t, "UNAUTHENTICATED", answer.Get("errors.0.extensions.code").String())
}

func TestAnAPITokenActsAsItsOwnerUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim := co.Invite("Kim Lee", "hr")
	token := kim.Do(newToken)
	nightly := script(co, token.Get("secret").String())
	revoke := `mutation($id: ID!) { revokeApiToken(id: $id) }`
	require.JSONEq(t, `[{"name": "Script", "lastUsedAt": null}]`, kim.Do(`{ apiTokens { name lastUsedAt } }`).Raw)

	require.Equal(t, kim.ID, nightly.Do(whoAmI).Get("id").String())
	nightly.Refused("FORBIDDEN", hire, hiring(co, nil))
	require.NotEmpty(t, kim.Do(`{ apiTokens { lastUsedAt } }`).Get("0.lastUsedAt").String())

	co.Owner.Refused("NOT_FOUND", revoke, Vars{"id": token.Get("id").String()})
	kim.Do(revoke, Vars{"id": token.Get("id").String()})
	nightly.Refused("UNAUTHENTICATED", whoAmI)
}

func TestAPersonHasAtMostFiftyTokens(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	for range 50 {
		co.Owner.Do(newToken)
	}

	co.Owner.Refused("CONFLICT", newToken)
}
