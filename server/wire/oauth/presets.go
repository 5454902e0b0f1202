package oauth

import (
	"cmp"
	"net/url"
	"strings"

	"golang.org/x/oauth2/endpoints"
)

// Google is a client that may send by Gmail's SMTP server.
func Google(id, secret string) Client {
	return Client{
		AuthURL:  endpoints.Google.AuthURL,
		TokenURL: endpoints.Google.TokenURL,
		ID:       strings.TrimSpace(id),
		Secret:   strings.TrimSpace(secret),
		Scopes:   []string{"https://mail.google.com/"},
		Issuer:   "https://accounts.google.com",
		// Google issues a refresh token only for offline access, and only when it shows its consent page.
		Extra: map[string]string{"access_type": "offline", "prompt": "consent"},
	}
}

// Microsoft is a client that may send by Microsoft 365's SMTP server. The tenant is the directory's
// ID or domain. Without one, the app must be registered for every organisation.
func Microsoft(tenant, id, secret string) Client {
	endpoint := endpoints.AzureAD(url.PathEscape(cmp.Or(strings.TrimSpace(tenant), "organizations")))
	return Client{
		AuthURL:  endpoint.AuthURL,
		TokenURL: endpoint.TokenURL,
		ID:       strings.TrimSpace(id),
		Secret:   strings.TrimSpace(secret),
		// Microsoft issues a refresh token only for offline_access.
		Scopes: []string{"https://outlook.office.com/SMTP.Send", "offline_access"},
		// The mailbox is seldom the account with which the administrator is signed in.
		Extra: map[string]string{"prompt": "select_account"},
	}
}
