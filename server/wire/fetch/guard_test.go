package fetch_test

import (
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tenure/server/wire/fetch"
)

func TestNoConnectionReachesAPrivateOrBlockedHostByAnyWay(t *testing.T) {
	inner := newSiteAt(t, "127.0.0.2", http.NotFound)
	outer := newSite(t, http.NotFound)
	moved := newSite(t, http.RedirectHandler(inner.URL+"/robots.txt", http.StatusMovedPermanently).ServeHTTP)
	strict, generous := fetch.New(loopback, time.Now), fetch.New([]netip.Prefix{netip.MustParsePrefix("127.0.0.0/30")}, time.Now)
	refuses := func(host string) bool { return fetch.Within(host, "127.0.0.2") }

	for _, address := range []string{inner.URL, outer.URL + "/to?" + inner.URL, moved.URL} {
		assert.Equal(t, fetch.Private, outcome(t.Context(), strict, fetch.Request{URL: address}).Problem, address)
		assert.Equal(t, fetch.Blocked, outcome(t.Context(), generous, fetch.Request{URL: address, Refuses: refuses}).Problem, address)
	}
	assert.Equal(t, fetch.Private, outcome(t.Context(), fetch.New(nil, time.Now), fetch.Request{URL: inner.URL}).Problem)
	assert.Zero(t, inner.connections.Load())

	assert.Zero(t, outcome(t.Context(), generous, fetch.Request{URL: moved.URL}), "one brand's block list binds no other")
}
