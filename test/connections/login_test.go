package connections_test

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/test/oauthserver"
	. "tenure/test/scenario"
)

func TestEveryKindOfLoginReachesItsSystemAndNothingElse(t *testing.T) {
	t.Parallel()
	co := New(t)
	provider := startProvider(co)
	clientID, clientSecret := provider.Register()
	pair := base64.StdEncoding.EncodeToString([]byte("ann: pass phrase-1 "))
	tom, secrets := hire(co, "Tom"), []string{"bearer-key-1", "pass phrase-1", pair, "header-key-1", clientSecret}

	for name, c := range map[string]struct {
		login        Vars
		header, want string
	}{
		"none":   {Vars{"kind": "NONE"}, "Authorization", "^$"},
		"bearer": {Vars{"kind": "BEARER", "secret": " bearer bearer-key-1\n"}, "Authorization", "^Bearer bearer-key-1$"},
		"basic":  {Vars{"kind": "BASIC", "username": "ann", "secret": " pass phrase-1 "}, "Authorization", "^Basic " + pair + "$"},
		"header": {Vars{"kind": "HEADER", "header": "X-Api-Key:", "secret": "Token header-key-1"}, "X-Api-Key", "^Token header-key-1$"},
		"client": {Vars{"kind": "OAUTH_CLIENT", "clientId": clientID, "secret": clientSecret, "tokenUrl": provider.TokenURL}, "Authorization", "^Bearer access-"},
	} {
		shop, api := connectShop(co, name, Vars{"login": c.login})
		api.answers(func(w http.ResponseWriter, r *http.Request) {
			_, password, _ := r.BasicAuth()
			_ = json.NewEncoder(w).Encode(Vars{"debug": r.Header, "password": password, "words": strings.Fields(r.Header.Get(c.header))})
		})
		tom.Update(Vars{"workspace": []string{name + ":"}})

		require.Contains(t, tom.does(invoke("listOrders", nil))[0], "debug", name)

		require.Regexp(t, c.want, api.last().header.Get(c.header))
		if _, key, found := strings.Cut(api.last().header.Get(c.header), " "); found {
			secrets = append(secrets, key)
			require.NotContains(t, shop.try("listOrders", nil).Raw+shop.get("login { name }").Raw, key)
		}
	}
	requireNowhere(tom, secrets...)
}

func TestALoginNeverFollowsToAnotherAddress(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop", Vars{"bearerToken": "first-key"})
	elsewhere, tom := startSystem(t), hire(co, "Tom", "/orders")
	waiting := tom.proposes(invoke("refundOrder", Vars{"id": "7"}))

	for _, address := range []string{elsewhere.URL, api.URL + "/other-tenant"} {
		require.Equal(t, "login", co.Owner.Refused("INVALID", update, shop.id, Vars{"url": address}).Field)
	}
	co.Owner.Do(update, shop.id, Vars{"name": "Web shop", "url": api.URL + "/"})
	require.Equal(t, "PENDING", waiting.state())

	co.Owner.Do(update, shop.id, Vars{"url": elsewhere.URL, "login": Vars{"kind": "BEARER", "secret": "second-key"}})
	settle(co)
	require.Equal(t, "WITHDRAWN", waiting.state())
	tom.does(invoke("shop:listOrders", nil))
	require.Equal(t, "Bearer second-key", elsewhere.last().header.Get("Authorization"))
	require.Empty(t, api.lines())
}

func TestAConsentIsForWhoeverStartedItAndExpires(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	provider := startProvider(co)
	shop, api := connectShop(co, "Shop", Vars{"login": consentLogin(co, provider)})
	api.admits(provider.Authorized)
	require.Contains(t, shop.try("listOrders", nil).Get("problem").String(), "consent")

	late := shop.visitProvider()
	co.Invite("Adam Admin", "admin").Refused("CONFLICT", finishConsent, late)
	co.Owner.Refused("CONFLICT", finishConsent, late, Vars{"state": "made-up"})
	co.Pass(16 * time.Minute)
	co.Owner.Refused("CONFLICT", finishConsent, late)
	forOldApp := shop.visitProvider()
	co.Owner.Do(update, shop.id, Vars{"login": consentLogin(co, provider)})
	co.Owner.Refused("NOT_FOUND", finishConsent, forOldApp)
	require.Zero(t, provider.Counts().Exchanges)
	require.True(t, shop.get("login { needsConsent }").Get("login.needsConsent").Bool())

	shop.consent()

	require.JSONEq(t, `{"login": {"needsConsent": false}, "trouble": null}`, shop.get("login { needsConsent } trouble { detail }").Raw)
	require.True(t, shop.try("listOrders", nil).Get("done").Bool())
	log := co.Owner.Do(`query($b: ID!) { auditLog(brandId: $b) { nodes { action subjectName } } }`, Vars{"b": co.BrandID})
	require.Equal(t, "Shop", log.Get(`nodes.#(action=="login.consent_given").subjectName`).String())
}

func TestCallsAtOnceShareOneRenewalOfARotatingToken(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	provider := startProvider(co)
	shop, api := connectShop(co, "Shop", Vars{"login": consentLogin(co, provider)})
	shop.consent()
	const callers = 4
	callAtOnce := func() {
		var group sync.WaitGroup
		id := shop.idOf("listOrders")
		for range callers {
			group.Go(func() {
				trial, err := co.Owner.Call(t.Context(), tryOperation, Vars{"id": id})
				assert.True(t, trial.Get("done").Bool(), "%s %v", trial.Raw, err)
			})
		}
		group.Wait()
	}

	// The system turns the token down early, and all callers learn that in the same moment.
	var refused sync.WaitGroup
	refused.Add(callers)
	api.admits(func(r *http.Request) bool {
		valid := provider.Authorized(r)
		if !valid {
			refused.Done()
			refused.Wait()
		}
		return valid
	})
	provider.ExpireAccess()
	callAtOnce()
	require.Equal(t, oauthserver.Counts{Consents: 1, Exchanges: 1, Renewals: 1}, provider.Counts())

	co.Pass(oauthserver.Lifetime)
	callAtOnce()
	require.Equal(t, oauthserver.Counts{Consents: 1, Exchanges: 1, Renewals: 2}, provider.Counts())
	require.Len(t, api.lines(), 3*callers, "a token that is known to have expired is not sent")
}

func TestARevokedConsentTellsAPersonAndANewOneMendsIt(t *testing.T) {
	t.Parallel()
	co := New(t)
	provider := startProvider(co)
	shop, api := connectShop(co, "Shop", Vars{"login": consentLogin(co, provider)})
	api.admits(provider.Authorized)
	shop.consent()
	tom := hire(co, "Tom", "/orders")

	provider.Revoke()
	results := tom.does(invoke("listOrders", nil), invoke("exportOrders", nil))

	require.Contains(t, results[0], "The consent has expired or was withdrawn")
	require.Contains(t, results[1], "Signing in failed")
	require.Equal(t, 1, notices(co, "CONNECTION_BROKEN"))
	require.True(t, shop.get("login { needsConsent }").Get("login.needsConsent").Bool())
	shop.consent()
	require.Empty(t, shop.trouble())
	require.NotContains(t, tom.does(invoke("listOrders", nil))[0], "failed")
	requireNowhere(tom, strings.TrimPrefix(api.last().header.Get("Authorization"), "Bearer "))
}
