// Package oauth gets and renews OAuth 2 tokens. It keeps nothing: the caller stores clients and tokens.
package oauth

import (
	"net/url"
	"slices"
	"time"

	"golang.org/x/oauth2"
)

// expiryMargin is the time that a call may need to reach its system.
const expiryMargin = time.Minute

// Client is Tenure's registration with one authorisation server.
type Client struct {
	// AuthURL is not needed for client credentials.
	AuthURL  string   `json:"authURL,omitempty"`
	TokenURL string   `json:"tokenURL"`
	ID       string   `json:"id"`
	Secret   string   `json:"secret,omitempty"`
	Scopes   []string `json:"scopes,omitempty"`
	// Resource binds tokens to one system (RFC 8707).
	Resource string `json:"resource,omitempty"`
	// Issuer, if known, must match the iss of a consent that names one (RFC 9207).
	Issuer string `json:"issuer,omitempty"`
	// Extra goes into the consent address and the request for client credentials. It cannot replace
	// a parameter of the protocol.
	Extra map[string]string `json:"extra,omitempty"`
	// NamesIssuer says that the server always sends iss, so a consent without it is not its own.
	NamesIssuer bool `json:"namesIssuer,omitempty"`
	// SecretInHeader says that the server is known to want HTTP Basic authentication.
	SecretInHeader bool `json:"secretInHeader,omitempty"`
}

// Token is what a server granted. Expiry is zero if the server named none.
type Token struct {
	Access  string    `json:"access"`
	Refresh string    `json:"refresh,omitempty"`
	Expiry  time.Time `json:"expiry,omitzero"`
}

// Fresh says whether the access token is good for another minute.
func (t Token) Fresh(now time.Time) bool {
	return t.Access != "" && (t.Expiry.IsZero() || now.Add(expiryMargin).Before(t.Expiry))
}

// Check says what is wrong with the client's settings.
func (c Client) Check() error {
	switch {
	case c.ID == "":
		return problem("The client ID is missing. Copy it from the app's registration.")
	case !isWebAddress(c.TokenURL):
		return problem("The token address must be a full address that starts with https:// or http://.")
	case c.AuthURL != "" && !isWebAddress(c.AuthURL):
		return problem("The authorisation address must be a full address that starts with https:// or http://.")
	}
	return nil
}

// NewVerifier makes the PKCE secret of one consent.
func NewVerifier() string { return oauth2.GenerateVerifier() }

// ConsentURL is where a person's browser goes to consent. It is empty unless AuthURL is an http(s)
// address, since a browser runs some others as code.
func (c Client) ConsentURL(redirect, state, verifier string) string {
	if !isWebAddress(c.AuthURL) {
		return ""
	}
	options := []oauth2.AuthCodeOption{oauth2.S256ChallengeOption(verifier)}
	for name, value := range c.withResource(c.extra()) {
		options = append(options, oauth2.SetAuthURLParam(name, value[0]))
	}
	config := oauth2.Config{ClientID: c.ID, Endpoint: oauth2.Endpoint{AuthURL: c.AuthURL}, RedirectURL: redirect, Scopes: c.Scopes}
	return config.AuthCodeURL(state, options...)
}

var protocolParameters = []string{
	"client_id", "client_secret", "code_challenge", "code_challenge_method", "grant_type",
	"redirect_uri", "response_type", "scope", "state",
}

func (c Client) extra() url.Values {
	values := url.Values{}
	for name, value := range c.Extra {
		if !slices.Contains(protocolParameters, name) {
			values.Set(name, value)
		}
	}
	return values
}

func (c Client) withResource(values url.Values) url.Values {
	if c.Resource != "" {
		values.Set("resource", c.Resource)
	}
	return values
}

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "https" || parsed.Scheme == "http") && parsed.Hostname() != ""
}
