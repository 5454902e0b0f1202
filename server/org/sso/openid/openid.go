// Package openid signs a person in at an OpenID Connect provider, by the code flow with PKCE. It keeps
// nothing, so a provider's new keys and addresses count at once.
package openid

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"tenure/server/base/fault"
	"tenure/server/base/input"
)

const (
	timeout        = 15 * time.Second
	maxAnswerBytes = 1 << 20
)

// A redirect would carry the client's secret elsewhere.
var web = &http.Client{
	Timeout: timeout, Transport: bounded{},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

type bounded struct{}

func (bounded) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxAnswerBytes)
	}
	return response, err
}

// Client is Tenure's registration with a provider.
type Client struct {
	Issuer string `json:"issuer"`
	ID     string `json:"clientId"`
	Secret string `json:"-"`
	// Scopes are asked for besides openid, email and profile.
	Scopes      []string `json:"scopes"`
	GroupsClaim string   `json:"groupsClaim"`
}

// Attempt is what the browser that begins a sign-in must bring back.
type Attempt struct{ Redirect, State, Nonce, Verifier string }

// NewAttempt makes the secrets of one sign-in.
func NewAttempt(redirect string) Attempt {
	return Attempt{redirect, rand.Text(), rand.Text(), oauth2.GenerateVerifier()}
}

// FindIssuer checks an issuer as it was typed, and returns it as the provider spells it.
func FindIssuer(ctx context.Context, typed string) (string, error) {
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	issuer := strings.TrimSuffix(strings.TrimRight(typed, "/"), "/.well-known/openid-configuration")
	if !isProtected(issuer) {
		return "", fault.Invalid("issuer", "Enter an address that starts with https://.")
	}
	_, err := discover(ctx, issuer)
	if other, differs := errors.AsType[*oidc.IssuerMismatchError](err); differs {
		if !strings.EqualFold(strings.TrimRight(other.Discovered, "/"), issuer) {
			return "", fault.Invalid("issuer", "This provider calls itself %s. Enter that issuer, and for Microsoft Entra the one with your tenant's id.",
				input.Clip(input.OneLine(other.Discovered), 200))
		}
		issuer = other.Discovered
		_, err = discover(ctx, issuer)
	}
	if err != nil {
		return "", fault.Invalid("issuer", "No OpenID configuration with https addresses was found there. Check the issuer, and that this server can reach it.")
	}
	return issuer, nil
}

// SignInURL is where the browser goes to sign in.
func (c Client) SignInURL(ctx context.Context, attempt Attempt) (string, error) {
	provider, err := discover(ctx, c.Issuer)
	if err != nil {
		return "", errUnreachable
	}
	return c.config(provider, attempt).AuthCodeURL(attempt.State, oidc.Nonce(attempt.Nonce), oauth2.S256ChallengeOption(attempt.Verifier)), nil
}

func (c Client) config(provider *oidc.Provider, attempt Attempt) *oauth2.Config {
	var offered struct {
		Methods []string `json:"token_endpoint_auth_methods_supported"`
	}
	// The library's own detection would send a code twice.
	endpoint := provider.Endpoint()
	endpoint.AuthStyle = oauth2.AuthStyleInHeader
	if provider.Claims(&offered) == nil && len(offered.Methods) > 0 && !slices.Contains(offered.Methods, "client_secret_basic") {
		endpoint.AuthStyle = oauth2.AuthStyleInParams
	}
	return &oauth2.Config{
		ClientID: c.ID, ClientSecret: c.Secret, Endpoint: endpoint, RedirectURL: attempt.Redirect,
		Scopes: slices.Concat(StandardScopes, c.Scopes),
	}
}

// StandardScopes are always asked for.
var StandardScopes = []string{oidc.ScopeOpenID, "email", "profile"}

func discover(ctx context.Context, issuer string) (*oidc.Provider, error) {
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, web), issuer)
	if err != nil {
		return nil, err
	}
	var keys struct {
		URL string `json:"jwks_uri"`
	}
	if err := provider.Claims(&keys); err != nil {
		return nil, err
	}
	endpoint, userInfo := provider.Endpoint(), provider.UserInfoEndpoint()
	if !isProtected(endpoint.AuthURL) || !isProtected(endpoint.TokenURL) || !isProtected(keys.URL) || userInfo != "" && !isProtected(userInfo) {
		return nil, errors.New("the provider names an address without https")
	}
	return provider, nil
}

// isProtected reports whether nobody on the network can read or change what goes to an address.
func isProtected(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || parsed.User != nil {
		return false
	}
	ip, _ := netip.ParseAddr(parsed.Hostname())
	return parsed.Scheme == "https" || parsed.Scheme == "http" && (parsed.Hostname() == "localhost" || ip.IsLoopback())
}
