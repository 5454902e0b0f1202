package api_test

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/app"
	. "tenure/test/scenario"
)

func sessionCookie(t *testing.T, co *Company, browser *User) *http.Cookie {
	t.Helper()
	cookie, err := http.ParseSetCookie(post(browser, signIn, credentials(co.Owner.Email, Password)).Header.Get("Set-Cookie"))
	require.NoError(t, err)
	return cookie
}

// named is a browser that reaches the installation under a name of its own.
func named(co *Company, origin string) *User {
	browser := at(origin, co.Visitor())
	browser.Header.Set("Origin", origin)
	browser.HTTP.Transport = &http.Transport{DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, strings.TrimPrefix(co.URL, "http://"))
	}}
	return browser
}

func linkFor(co *Company, browser *User) string {
	return browser.Do(invite, invitation(co, "kim@example.org", "hr")).Get("url").String()
}

func TestSignInWorksUnderAnyHostName(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	for _, origin := range []string{"http://localhost:8080", "http://192.168.1.20:8080", "http://[::1]:8080", "http://office-box"} {
		browser := named(co, origin)

		cookie := sessionCookie(t, co, browser)

		require.True(t, cookie.HttpOnly)
		require.Equal(t, http.SameSiteLaxMode, cookie.SameSite)
		require.False(t, cookie.Secure)
		require.Contains(t, linkFor(co, browser), origin+"/invite?token=")
	}
}

func TestSignInAndSocketsWorkBehindAProxyThatRewritesTheHost(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	upstream, err := url.Parse(co.URL)
	require.NoError(t, err)
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(upstream)
		r.SetXForwarded()
	}})
	t.Cleanup(proxy.Close)
	browser := at(proxy.URL, co.Visitor())
	browser.Header.Set("Origin", proxy.URL)

	browser.Do(signIn, credentials(co.Owner.Email, Password))

	require.Contains(t, linkFor(co, browser), proxy.URL+"/invite")
	_, err = browser.Follow(followChanges, Vars{"brand": co.BrandID}).Next(Patience)
	require.NoError(t, err)
}

func TestLinksUseThePublicAddressWhileTheCookieFitsTheConnection(t *testing.T) {
	t.Parallel()
	const public = "https://tenure.example.org"
	co := WithoutModel(t, func(config *app.Config) { config.PublicURL = public })

	for header, value := range map[string]string{"Origin": public, "X-Forwarded-Proto": "HTTPS, http"} {
		proxied := co.Visitor()
		proxied.Header.Set(header, value)
		require.True(t, sessionCookie(t, co, proxied).Secure, header)
	}

	direct := named(co, "http://192.168.1.20:8080")
	require.False(t, sessionCookie(t, co, direct).Secure)
	require.Contains(t, linkFor(co, direct), public+"/invite")
}

func TestAnotherSiteCannotUseTheCookie(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	for _, header := range [][2]string{
		{"Origin", "https://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		page := at(co.URL, co.Owner)
		page.Header.Set(header[0], header[1])

		require.Contains(t, page.Refused("FORBIDDEN", createTask, newTask(co, nil)).Message, "another site")
		uploaded, err := page.Upload(t.Context(), co.BrandID, "a.txt", []byte("a"))
		require.NoError(t, err)
		require.Equal(t, http.StatusForbidden, uploaded.Status)
		_, err = page.Subscribe(t.Context(), followChanges, Vars{"brand": co.BrandID})
		require.ErrorContains(t, err, "status 403")
	}
	require.Empty(t, titles(co, co.Owner, ""))
}

func TestNeitherALinkNorAFormRunsAnOperation(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)

	co.Owner.Fetch("/graphql?query=" + url.QueryEscape(signOut))
	posted := postRaw(co.Owner, "text/plain", `{"query": "mutation { signOut }"}`)

	require.Contains(t, posted.Refusal().Message, "application/json")
	co.Owner.Do(whoAmI)
}

func TestAnswersCannotBeFramedSniffedOrCached(t *testing.T) {
	t.Parallel()
	header := post(Install(t).Visitor(), `{ installation { currency } }`).Header

	require.Contains(t, header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
	require.Equal(t, "nosniff", header.Get("X-Content-Type-Options"))
	require.Equal(t, "no-store", header.Get("Cache-Control"))
}
