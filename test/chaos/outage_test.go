package chaos_test

import (
	"context"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/admin/signon"
	"tenure/server/base/localstore"
	"tenure/test/binary"
	"tenure/test/client"
	"tenure/test/oidcserver"
)

func TestInAnOutageSingleSignOnAnswersAsAPasswordDoes(t *testing.T) {
	t.Parallel()
	for _, lost := range []string{"PostgreSQL", "Redis"} {
		t.Run(lost, func(t *testing.T) {
			t.Parallel()
			r := withPrivateStores(t)
			store, err := localstore.Start(context.WithoutCancel(t.Context()),
				localstore.Options{Dir: tempDir(t), Postgres: lost == "PostgreSQL", Redis: lost == "Redis", Disposable: true})
			require.NoError(t, err)
			t.Cleanup(func() { require.NoError(t, store.Stop()) })
			r.env["TENURE_DATABASE_URL"], r.env["TENURE_REDIS_URL"] = store.DatabaseURL, store.RedisURL // The binary runs the other one.
			server := r.serve("--no-worker")
			provider := oidcserver.Start(oidcserver.Options{Redirect: r.co.URL + signon.ReturnPath, Now: time.Now})
			defer provider.Close()
			r.do(`mutation($in: IdentityProviderInput!) { saveIdentityProvider(input: $in) { issuer } }`, client.Vars{"in": client.Vars{
				"name": "Acme ID", "issuer": provider.Issuer, "clientId": oidcserver.ClientID, "clientSecret": oidcserver.ClientSecret, "mode": "OPTIONAL", "rules": []any{},
			}})
			browser := client.New(r.co.URL)
			address, err := browser.Call(t.Context(), `mutation { startSignOn }`, nil)
			require.NoError(t, err)
			state, code, err := provider.Authorize(address.String(), oidcserver.Login{Claims: oidcserver.Claims{"sub": "sam"}})
			require.NoError(t, err)

			require.NoError(t, store.Stop())

			advice := regexp.MustCompile(`Try again, or give the operator the reference (\w{8})\.$`)
			for operation, variables := range map[string]client.Vars{
				`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`: {"e": binary.Email, "p": binary.Password},
				`mutation { startSignOn }`: nil,
				`mutation($s: String!, $c: String!) { finishSignOn(state: $s, code: $c) { email } }`: {"s": state, "c": code},
			} {
				_, err := browser.Call(t.Context(), operation, variables)
				var refusal *client.Refusal
				require.ErrorAs(t, err, &refusal, operation)
				require.Equal(t, "INTERNAL", refusal.Code, operation)
				require.Regexp(t, advice, refusal.Message, operation)
				r.printed(server, `reference=`+advice.FindStringSubmatch(refusal.Message)[1]+` error=.+`)
			}
		})
	}
}
