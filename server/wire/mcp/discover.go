package mcp

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"tenure/server/wire/oauth"
)

const (
	discoveryTimeout = 30 * time.Second

	secretInHeader = "client_secret_basic"
	secretInBody   = "client_secret_post"
	noSecret       = "none"
)

// A transport that is named keeps the SDK from refusing the hosts of a company's own network.
var discovery = &http.Client{Transport: http.DefaultTransport, CheckRedirect: stay}

// Discover finds out how to sign in to a server. Without a client ID, it registers Tenure there.
// The secret goes nowhere but into the client that it returns.
func Discover(ctx context.Context, serverURL, redirect, clientID, clientSecret string) (oauth.Client, error) {
	server, err := parseAddress(serverURL)
	if err != nil {
		return oauth.Client{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, discoveryTimeout)
	defer cancel()
	resource, err := findResource(ctx, server)
	if err != nil {
		return oauth.Client{}, err
	}
	service, err := findService(ctx, server, resource.AuthorizationServers[0])
	if err != nil {
		return oauth.Client{}, err
	}
	client := oauth.Client{
		AuthURL: service.AuthorizationEndpoint, TokenURL: service.TokenEndpoint,
		ID: strings.TrimSpace(clientID), Secret: strings.TrimSpace(clientSecret),
		Scopes: resource.ScopesSupported, Resource: resource.Resource,
		Issuer: service.Issuer, NamesIssuer: service.AuthorizationResponseIssParameterSupported,
	}
	// Many services issue a refresh token only for this scope.
	const offline = "offline_access"
	if slices.Contains(service.ScopesSupported, offline) && !slices.Contains(client.Scopes, offline) {
		client.Scopes = append(client.Scopes, offline)
	}
	if client.ID == "" {
		return register(ctx, client, service, redirect)
	}
	client.SecretInHeader = client.Secret != "" && firstSupported(service, secretInBody) == secretInHeader
	return client, nil
}

func findService(ctx context.Context, server *url.URL, issuer string) (*oauthex.AuthServerMeta, error) {
	unsafe := problem("The server's sign-in service names an address that is missing or not secure. Tell the server's provider.")
	if !asSecure(server, issuer) {
		return nil, unsafe
	}
	service, err := auth.GetAuthServerMetadata(ctx, strings.TrimSuffix(issuer, "/"), discovery)
	switch {
	case err != nil:
		return nil, problem("The sign-in service's description could not be read or is unsafe. It needs HTTPS, a matching issuer and PKCE.")
	case service == nil:
		return nil, problem("The server describes no OAuth sign-in. Check its address, or connect with a header.")
	case !slices.Contains(service.CodeChallengeMethodsSupported, "S256"):
		return nil, problem("The sign-in service does not offer PKCE with S256. Connect with a header.")
	case !asSecure(server, service.AuthorizationEndpoint), !asSecure(server, service.TokenEndpoint),
		service.RegistrationEndpoint != "" && !asSecure(server, service.RegistrationEndpoint):
		return nil, unsafe
	}
	return service, nil
}

// asSecure keeps a server on HTTPS from sending us, or a browser, to anything else.
func asSecure(server *url.URL, address string) bool {
	parsed, err := parseAddress(address)
	return err == nil && (parsed.Scheme == "https" || server.Scheme == "http")
}

func register(ctx context.Context, client oauth.Client, service *oauthex.AuthServerMeta, redirect string) (oauth.Client, error) {
	if service.RegistrationEndpoint == "" {
		return oauth.Client{}, problem("The sign-in service does not register apps by itself. Register one there, and enter its client ID.")
	}
	// PKCE protects a client without a secret, and a registered secret may expire.
	method := firstSupported(service, noSecret, secretInBody)
	registered, err := oauthex.RegisterClient(ctx, service.RegistrationEndpoint, &oauthex.ClientRegistrationMetadata{
		ClientName:              "Tenure",
		ApplicationType:         applicationType(redirect),
		RedirectURIs:            []string{redirect},
		GrantTypes:              []string{"authorization_code", "refresh_token"},
		ResponseTypes:           []string{"code"},
		Scope:                   strings.Join(client.Scopes, " "),
		TokenEndpointAuthMethod: method,
	}, discovery)
	if err != nil {
		return oauth.Client{}, problem("The sign-in service did not register Tenure. Register an app there, and enter its client ID.")
	}
	client.ID, client.Secret = registered.ClientID, registered.ClientSecret
	client.SecretInHeader = client.Secret != "" && cmp.Or(registered.TokenEndpointAuthMethod, method) == secretInHeader
	return client, nil
}

// firstSupported picks a way to authenticate. The header is the standard's default.
func firstSupported(service *oauthex.AuthServerMeta, methods ...string) string {
	for _, method := range methods {
		if slices.Contains(service.TokenEndpointAuthMethodsSupported, method) {
			return method
		}
	}
	return secretInHeader
}

// applicationType matters to OpenID services, which let only a native app return to this computer.
func applicationType(redirect string) string {
	if address, err := url.Parse(redirect); err == nil && (address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()) {
		return "native"
	}
	return "web"
}
