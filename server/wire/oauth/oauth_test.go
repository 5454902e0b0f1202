package oauth_test

import (
	"encoding/json"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/oauth"
	"tenure/test/oauthserver"
)

const redirect = "https://tenure.example/oauth/callback"

var now = time.Date(2031, 3, 4, 9, 0, 0, 0, time.UTC)

func registered(t *testing.T) (*oauthserver.Server, oauth.Client) {
	server := oauthserver.Start()
	t.Cleanup(server.Close)
	id, secret := server.Register(redirect)
	return server, oauth.Client{
		AuthURL: server.AuthURL, TokenURL: server.TokenURL, ID: id, Secret: secret, Resource: "https://shop.example/api", Issuer: server.URL,
	}
}

func consent(t *testing.T, client oauth.Client) (code, verifier string) {
	verifier = oauth.NewVerifier()
	back, err := oauthserver.Consent(client.ConsentURL(redirect, "s t&ate", verifier))
	require.NoError(t, err)
	require.Equal(t, "s t&ate", back.Query().Get("state"))
	return back.Query().Get("code"), verifier
}

func TestAConsentLastsUntilItIsWithdrawn(t *testing.T) {
	t.Parallel()
	server, client := registered(t)
	code, verifier := consent(t, client)
	first, err := client.Exchange(t.Context(), redirect, code, verifier, server.URL, now)
	require.NoError(t, err)
	require.True(t, server.Valid(first.Access))
	require.Equal(t, now.Add(time.Hour), first.Expiry)
	require.True(t, first.Fresh(now.Add(58*time.Minute)))
	require.False(t, first.Fresh(now.Add(59*time.Minute)))

	server.ExpireAccess()
	require.False(t, server.Valid(first.Access))
	second, err := client.Renew(t.Context(), first, first.Expiry)
	require.NoError(t, err)
	require.True(t, server.Valid(second.Access))
	require.Equal(t, now.Add(2*time.Hour), second.Expiry)
	_, err = client.Renew(t.Context(), first, now)
	require.ErrorIs(t, err, oauth.ErrRefused, "the refresh token has rotated")

	server.Revoke()
	_, err = client.Renew(t.Context(), second, now)
	require.ErrorIs(t, err, oauth.ErrRefused)
	require.Equal(t, oauthserver.Counts{Consents: 1, Exchanges: 1, Renewals: 1, Refusals: 2}, server.Counts())
}

func TestACodeWorksOnceAndOnlyForItsConsent(t *testing.T) {
	t.Parallel()
	server, client := registered(t)
	code, verifier := consent(t, client)
	_, err := client.Exchange(t.Context(), redirect, code, oauth.NewVerifier(), "", now)
	require.ErrorIs(t, err, oauth.ErrRefused)
	_, err = client.Exchange(t.Context(), redirect, code, verifier, "", now)
	require.ErrorIs(t, err, oauth.ErrRefused)
	code, verifier = consent(t, client)
	_, err = client.Exchange(t.Context(), redirect+"/", code, verifier, "", now)
	require.ErrorIs(t, err, oauth.ErrRefused)
	_, err = oauthserver.Consent(client.ConsentURL(redirect+"/", "state", verifier))
	require.Error(t, err)
	require.Equal(t, oauthserver.Counts{Consents: 2, Refusals: 4}, server.Counts())
}

func TestACodeFromAnotherIssuerIsNotSent(t *testing.T) {
	t.Parallel()
	server, client := registered(t)
	code, verifier := consent(t, client)
	strict := client
	strict.NamesIssuer = true
	_, err := client.Exchange(t.Context(), redirect, code, verifier, "https://other.example", now)
	require.ErrorIs(t, err, oauth.ErrRefused)
	_, err = strict.Exchange(t.Context(), redirect, code, verifier, "", now)
	require.ErrorIs(t, err, oauth.ErrRefused)

	_, err = client.Exchange(t.Context(), redirect, code, verifier, "", now)
	require.NoError(t, err)
	require.Zero(t, server.Counts().Refusals)
}

func TestClientCredentials(t *testing.T) {
	t.Parallel()
	server, client := registered(t)
	token, err := client.ClientCredentials(t.Context(), now)
	require.NoError(t, err)
	require.True(t, server.Valid(token.Access))
	_, err = client.Renew(t.Context(), token, now)
	require.ErrorIs(t, err, oauth.ErrRefused, "there is no refresh token")

	client.Secret = "wrong"
	_, err = client.ClientCredentials(t.Context(), now)
	require.ErrorIs(t, err, oauth.ErrRefused)
	require.ErrorContains(t, err, "client ID or secret")
}

func TestOnlyWebAddressesAreUsed(t *testing.T) {
	t.Parallel()
	for _, address := range []string{"javascript:alert(1)", "javascript://x/%0aalert(1)", "data:text/html,x", "/consent", "https://"} {
		client := oauth.Client{ID: "id", AuthURL: address, TokenURL: "https://login.example/token"}
		require.Empty(t, client.ConsentURL(redirect, "state", oauth.NewVerifier()))
		require.ErrorContains(t, client.Check(), "authorisation address")
		_, err := oauth.Client{ID: "id", TokenURL: address}.ClientCredentials(t.Context(), now)
		require.ErrorContains(t, err, "token address must")
	}
}

func TestConsentAddresses(t *testing.T) {
	t.Parallel()
	parse := func(client oauth.Client) (string, url.Values) {
		require.NoError(t, client.Check())
		address, err := url.Parse(client.ConsentURL(redirect, "ours", oauth.NewVerifier()))
		require.NoError(t, err)
		return address.Host + address.Path, address.Query()
	}
	google := oauth.Google(" id\n", "secret")
	google.Extra["state"] = "theirs"
	page, query := parse(google)
	require.Contains(t, page, "accounts.google.com/")
	require.Subset(t, query, url.Values{"client_id": {"id"}, "state": {"ours"}, "access_type": {"offline"}, "prompt": {"consent"}})
	require.NotContains(t, query.Encode(), "secret")

	page, query = parse(oauth.Microsoft("firm.example", "id", "secret"))
	require.Equal(t, "login.microsoftonline.com/firm.example/oauth2/v2.0/authorize", page)
	require.Equal(t, "https://outlook.office.com/SMTP.Send offline_access", query.Get("scope"))
	require.Contains(t, oauth.Microsoft("", "id", "secret").TokenURL, "/organizations/")
}

func TestClientsAndTokensSurviveStorage(t *testing.T) {
	t.Parallel()
	type stored struct {
		Client oauth.Client
		Token  oauth.Token
	}
	before, after := stored{oauth.Google("id", "secret"), oauth.Token{Access: "a", Refresh: "r", Expiry: now}}, stored{}
	raw, err := json.Marshal(before)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(raw, &after))
	require.Equal(t, before, after)
}
