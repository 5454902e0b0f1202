package oauth_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/oauth"
)

var old = oauth.Token{Access: "stale", Refresh: "hunter22"}

func endpoint(t *testing.T, handle http.HandlerFunc) (oauth.Client, *atomic.Int32) {
	var requests atomic.Int32
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		w.Header().Set("Content-Type", "application/json")
		handle(w, r)
	}))
	t.Cleanup(web.Close)
	return oauth.Client{TokenURL: web.URL, ID: "id", Secret: "secret"}, &requests
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestARefusalIsToldFromAnOutageAndNeitherIsSentAgain(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		answer  http.HandlerFunc
		refused bool
	}{
		"invalid grant":    {answer(400, `{"error":"invalid_grant","error_description":"hunter22 is spent"}`), true},
		"the same in 401":  {answer(401, `{"error":"invalid_grant"}`), true},
		"an error in 200":  {answer(200, `{"error":"bad_refresh_token"}`), true},
		"a vendor's own":   {answer(400, `{"status":"hunter22"}`), true},
		"an outage in 400": {answer(400, `{"error":"temporarily_unavailable"}`), false},
		"a firewall":       {answer(403, `<html>hunter22`), false},
		"429":              {answer(429, `{"error":"invalid_request"}`), false},
		"500":              {answer(500, `{"error":"invalid_client"}`), false},
		"a redirect":       {answer(307, ``), false},
		"no token":         {answer(200, `{}`), false},
		"too long":         {answer(200, `{"access_token":"`+strings.Repeat("x", 1<<20)+`"}`), false},
		"a drop":           {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, false},
	} {
		client, requests := endpoint(t, c.answer)
		_, err := client.Renew(t.Context(), old, now)
		require.Error(t, err, name)
		require.Equal(t, c.refused, errors.Is(err, oauth.ErrRefused), name)
		require.NotContains(t, err.Error(), "hunter22", name)
		require.EqualValues(t, 1, requests.Load(), name)
	}
}

func TestRenewalKeepsWhatTheServerLeavesOut(t *testing.T) {
	t.Parallel()
	for lifetime, expiry := range map[string]time.Time{
		``: {}, `,"expires_in":"600"`: now.Add(10 * time.Minute), `,"expires_in":31536000`: now.Add(365 * 24 * time.Hour),
	} {
		client, _ := endpoint(t, answer(200, `{"access_token":"new"`+lifetime+`}`))
		token, err := client.Renew(t.Context(), old, now)
		require.NoError(t, err)
		require.Equal(t, oauth.Token{Access: "new", Refresh: old.Refresh, Expiry: expiry}, token)
		require.True(t, token.Fresh(now))
	}
}

func TestAServerThatWantsTheSecretInAHeader(t *testing.T) {
	t.Parallel()
	client, requests := endpoint(t, func(w http.ResponseWriter, r *http.Request) {
		if _, secret, _ := r.BasicAuth(); secret != "secret" {
			answer(401, `{"error":"invalid_client"}`)(w, r)
			return
		}
		fmt.Fprintf(w, `{"access_token":%q}`, r.FormValue("scope")+" for "+r.FormValue("audience"))
	})
	client.Scopes, client.Extra = []string{"read", "write"}, map[string]string{"audience": "shop"}
	for _, client.SecretInHeader = range []bool{false, true} {
		token, err := client.ClientCredentials(t.Context(), now)
		require.NoError(t, err)
		require.Equal(t, "read write for shop", token.Access)
	}
	require.EqualValues(t, 3, requests.Load())
}

func TestARotatedTokenIsNotLostWhenTheCallerGivesUp(t *testing.T) {
	t.Parallel()
	ctx, giveUp := context.WithCancel(t.Context())
	client, requests := endpoint(t, func(w http.ResponseWriter, _ *http.Request) {
		giveUp()
		fmt.Fprint(w, `{"access_token":"new","refresh_token":"next"}`)
	})
	token, err := client.Renew(ctx, old, now)
	require.NoError(t, err)
	require.Equal(t, "next", token.Refresh)

	_, err = client.Renew(ctx, token, now)
	require.ErrorIs(t, err, context.Canceled)
	require.EqualValues(t, 1, requests.Load())
}
