package mcp

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAServerOnHTTPSLeadsOnlyToHTTPSAndClaimsOnlyItself(t *testing.T) {
	t.Parallel()
	server := &url.URL{Scheme: "https", Host: "Shop.example:443", Path: "/team/mcp"}
	for address, want := range map[string]bool{"https://login.example": true, "http://login.example": false, "ftp://login.example": false, "": false} {
		require.Equal(t, want, asSecure(server, address), address)
	}
	for resource, want := range map[string]bool{
		"https://shop.example": true, "https://shop.example/team/mcp/": true,
		"https://shop.example/te": false, "https://shop.example:8443": false, "http://shop.example": false, "": false,
	} {
		require.Equal(t, want, covers(resource, server), resource)
	}
}
