package scenario

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"

	"tenure/app"
	"tenure/test/searchserver"
)

// SearchKey is the key that Installation.Search accepts. It must turn up nowhere.
const SearchKey = "search-marker-4d81b6f0"

// AllowLoopback configures an installation whose members may read the test's own servers.
func AllowLoopback(config *app.Config) {
	config.FetchAllow = app.Ranges{netip.MustParsePrefix("127.0.0.1/32")}
}

func startSearch(t testing.TB) *searchserver.Server {
	server := searchserver.Start(SearchKey)
	t.Cleanup(func() {
		server.Close()
		assert.Empty(t, server.Refusals(), "searches that a real provider would refuse")
	})
	return server
}

// UpdateWebSettings changes how members search, and lists who then can.
func (co *Company) UpdateWebSettings(changes Vars) []string {
	co.T.Helper()
	return Strings(co.Owner.Do(`mutation($in: WebSettingsInput!) { updateWebSettings(input: $in) { providers } }`, Vars{"in": changes}).Get("providers"))
}
