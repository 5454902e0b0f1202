package mcp

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/oauthex"
)

const (
	resourcePath = "/.well-known/oauth-protected-resource"
	maxMetadata  = 1 << 20
)

// findResource gives the server's description of itself (RFC 9728), with at least one sign-in service.
func findResource(ctx context.Context, server *url.URL) (oauthex.ProtectedResourceMetadata, error) {
	challenge, err := challengeOf(ctx, server)
	if err != nil {
		return oauthex.ProtectedResourceMetadata{}, err
	}
	origin := server.Scheme + "://" + server.Host
	path := strings.TrimSuffix(server.EscapedPath(), "/")
	// A server of the first revision has no description, and is its own sign-in service.
	resource := oauthex.ProtectedResourceMetadata{Resource: origin + path, AuthorizationServers: []string{origin}}
	for _, address := range slices.Compact([]string{challenge["resource_metadata"], origin + resourcePath + path, origin + resourcePath}) {
		if !asSecure(server, address) {
			continue
		}
		if described, ok := fetchResource(ctx, address); ok {
			resource = described
			break
		}
	}
	// Otherwise a server could collect the tokens that are meant for another.
	if !covers(resource.Resource, server) {
		return oauthex.ProtectedResourceMetadata{}, problem("The server asks for access to another address than its own. Check the address.")
	}
	if scopes := strings.Fields(challenge["scope"]); len(scopes) > 0 {
		resource.ScopesSupported = scopes
	}
	return resource, nil
}

// challengeOf knocks without a credential, and gives the parameters of the bearer challenge, if any.
func challengeOf(ctx context.Context, server *url.URL) (map[string]string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server.String(), strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"ping"}`))
	if err != nil {
		return nil, explain(ctx, exchange{failure: err})
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	response, err := discovery.Do(request)
	if err != nil {
		return nil, explain(ctx, exchange{failure: err})
	}
	defer response.Body.Close()
	if status := response.StatusCode; status/100 == 3 || status/100 == 5 {
		return nil, explain(ctx, exchange{status: status})
	}
	challenges, _ := oauthex.ParseWWWAuthenticate(response.Header.Values("WWW-Authenticate")) // The well-known addresses remain.
	for _, challenge := range challenges {
		if challenge.Scheme == "bearer" {
			return challenge.Params, nil
		}
	}
	return nil, nil
}

// fetchResource is not the SDK's, which refuses a description over a trailing slash.
func fetchResource(ctx context.Context, address string) (resource oauthex.ProtectedResourceMetadata, ok bool) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return resource, false
	}
	response, err := discovery.Do(request)
	if err != nil {
		return resource, false
	}
	defer response.Body.Close()
	err = json.NewDecoder(io.LimitReader(response.Body, maxMetadata)).Decode(&resource)
	return resource, err == nil && response.StatusCode == http.StatusOK && len(resource.AuthorizationServers) > 0
}

// covers says whether a resource is the server's address, or a folder above it.
func covers(resource string, server *url.URL) bool {
	parsed, err := url.Parse(resource)
	return err == nil && parsed.Scheme == server.Scheme && hostOf(parsed) == hostOf(server) &&
		strings.HasPrefix(server.Path+"/", strings.TrimSuffix(parsed.Path, "/")+"/")
}

func hostOf(address *url.URL) string {
	usualPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	return strings.TrimSuffix(strings.ToLower(address.Host), usualPort)
}
