// Package teams speaks to Microsoft Teams as a single-tenant bot of the Bot Framework.
package teams

import (
	"cmp"
	"context"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tenure/server/wire/chatapp"
)

const (
	metadataURL = "https://login.botframework.com/v1/.well-known/openidconfiguration"
	loginURL    = "https://login.microsoftonline.com"

	botPrefix = "28:"
	callTime  = 15 * time.Second
)

// Options lead a Provider to a gateway or a stand-in. Their zero value is Microsoft's public cloud.
type Options struct {
	MetadataURL, LoginURL string
	Transport             http.RoundTripper
}

// Provider implements chatapp.Provider.
type Provider struct {
	client   *http.Client
	loginURL string
	keys     keyring
	tokens   *lru.Cache[credentials, token]
}

// New makes a Provider. It calls nobody until it is used.
func New(options Options) *Provider {
	if options.Transport == nil {
		// On a kept connection that has died meanwhile, nobody could tell whether a message has arrived.
		options.Transport = &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}
	}
	client := &http.Client{
		Transport: options.Transport, Timeout: callTime,
		// A redirect would take the token or the secret to an address that nobody has verified.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	tokens, _ := lru.New[credentials, token](keptTokens) // It fails only for a size below one.
	return &Provider{
		client: client, loginURL: cmp.Or(options.LoginURL, loginURL), tokens: tokens,
		keys: keyring{client: client, metadataURL: cmp.Or(options.MetadataURL, metadataURL)},
	}
}

// Check implements chatapp.Provider.
func (p *Provider) Check(ctx context.Context, app chatapp.App) (chatapp.Identity, error) {
	if _, err := p.signIn(ctx, app); err != nil {
		return chatapp.Identity{}, err
	}
	return chatapp.Identity{AppID: app.AppID, TenantID: app.TenantID, BotID: botPrefix + app.AppID}, nil
}
