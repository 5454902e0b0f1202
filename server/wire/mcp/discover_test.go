package mcp_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/mcp"
	"tenure/server/wire/oauth"
	"tenure/server/wire/operation"
	"tenure/test/mcpserver"
	"tenure/test/oauthserver"
)

const redirect = "https://tenure.example/oauth/callback"

func TestFromAnAddressToACall(t *testing.T) {
	t.Parallel()
	for name, registrations := range map[string]int{"registered by hand": 0, "registered by itself": 1} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			service := oauthserver.Start()
			t.Cleanup(service.Close)
			_, server := standIn(t, mcpserver.Options{Authorized: service.Authorized, AuthorizationServer: service.URL}, mcpserver.Tool{Name: "refund"})
			var id, secret string
			if registrations == 0 {
				id, secret = service.Register(redirect)
			}
			client, err := mcp.Discover(t.Context(), server.URL, redirect, id, secret)
			require.NoError(t, err)
			require.Equal(t, []string{mcpserver.Scope, "offline_access"}, client.Scopes)
			require.Equal(t, server.URL, client.Resource)
			require.True(t, client.NamesIssuer)

			verifier := oauth.NewVerifier()
			back, err := oauthserver.Consent(client.ConsentURL(redirect, "state", verifier))
			require.NoError(t, err)
			token, err := client.Exchange(t.Context(), redirect, back.Query().Get("code"), verifier, back.Query().Get("iss"), time.Now())
			require.NoError(t, err)
			service.ExpireAccess()
			server.Credential.Value = "Bearer " + token.Access
			_, err = mcp.List(t.Context(), server)
			require.ErrorIs(t, err, mcp.ErrUnauthorized)

			token, err = client.Renew(t.Context(), token, time.Now())
			require.NoError(t, err)
			server.Credential.Value = "Bearer " + token.Access
			require.Equal(t, operation.Done, callFirst(t, server, nil).Outcome)
			require.Equal(t, oauthserver.Counts{Registrations: registrations, Consents: 1, Exchanges: 1, Renewals: 1}, service.Counts())
		})
	}
}

const (
	resourcePage = "/.well-known/oauth-protected-resource/mcp"
	servicePage  = "/.well-known/oauth-authorization-server"
	challenge    = "challenge"
	service      = `{"issuer":"HERE","authorization_endpoint":"HERE/consent","token_endpoint":"HERE/token",
		"registration_endpoint":"HERE/register","code_challenge_methods_supported":["S256"]}`
)

type pages = map[string]string

// site serves a sound description with some pages changed. HERE stands for its address.
func site(t *testing.T, changes pages) string {
	all := pages{
		resourcePage: `{"resource":"HERE/mcp","authorization_servers":["HERE/"],"scopes_supported":["all"]}`,
		servicePage:  service,
		"/register":  `{"client_id":"new","client_secret":"issued"}`,
	}
	maps.Copy(all, changes)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		here := strings.NewReplacer("HERE", "http://"+r.Host)
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("WWW-Authenticate", here.Replace(all[challenge]))
		if all[r.URL.Path] == "" {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, here.Replace(all[r.URL.Path]))
	}))
	t.Cleanup(web.Close)
	return web.URL
}

func TestADescriptionIsFoundWhereverItMayBe(t *testing.T) {
	t.Parallel()
	atRoot := `{"resource":"HERE/","authorization_servers":["HERE"]}`
	for _, c := range []struct {
		changes  pages
		resource string
		scopes   []string
	}{
		{nil, "/mcp", []string{"all"}},
		{pages{challenge: `Bearer scope="read write", resource_metadata="HERE/about"`, "/about": atRoot}, "/", []string{"read", "write"}},
		{pages{resourcePage: "", "/.well-known/oauth-protected-resource": atRoot}, "/", nil},
		{pages{resourcePage: "", servicePage: "", "/.well-known/openid-configuration": service}, "/mcp", nil},
	} {
		here := site(t, c.changes)
		client, err := mcp.Discover(t.Context(), here+"/mcp/", redirect, "", "")
		require.NoError(t, err)
		require.Equal(t, oauth.Client{
			AuthURL: here + "/consent", TokenURL: here + "/token", ID: "new", Secret: "issued", SecretInHeader: true,
			Scopes: c.scopes, Resource: here + c.resource, Issuer: here,
		}, client)
	}
}

func TestAnUnsoundDescriptionIsRefused(t *testing.T) {
	t.Parallel()
	with := func(old, changed string) pages { return pages{servicePage: strings.Replace(service, old, changed, 1)} }
	for _, c := range []struct {
		changes pages
		want    string
	}{
		{pages{resourcePage: `{"resource":"https://bank.example/mcp","authorization_servers":["HERE"]}`}, "another address"},
		{pages{resourcePage: `{"resource":"HERE/m","authorization_servers":["HERE"]}`}, "another address"},
		{pages{resourcePage: "", servicePage: ""}, "no OAuth sign-in"},
		{with(`"HERE"`, `"HERE/other"`), "matching issuer"},
		{with("S256", "plain"), "PKCE"},
		{with("HERE/consent", "javascript:alert(1)"), "unsafe"},
		{with("HERE/consent", ""), "missing or not secure"},
		{with("HERE/register", ""), "enter its client ID"},
		{pages{"/register": ""}, "did not register"},
	} {
		_, err := mcp.Discover(t.Context(), site(t, c.changes)+"/mcp", redirect, "", "")
		require.ErrorContains(t, err, c.want)
	}
}
