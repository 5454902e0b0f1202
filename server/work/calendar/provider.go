package calendar

import (
	"net/url"

	wire "tenure/server/wire/calendar"
	"tenure/server/wire/oauth"
)

// Provider gives consent for its own calendars. Its tokens go to the host of URL, and to no other.
type Provider struct {
	Protocol wire.Kind
	URL      func(account string) string
	Client   func(tenant, id, secret string) oauth.Client
}

// KnownProviders are Google and Microsoft.
var KnownProviders = map[Kind]Provider{
	Google: {
		Protocol: wire.CalDAV,
		URL:      func(account string) string { return wire.GoogleURL + url.PathEscape(account) + "/events/" },
		Client:   func(_, id, secret string) oauth.Client { return scoped(oauth.Google(id, secret), wire.GoogleScopes) },
	},
	Microsoft: {
		Protocol: wire.Graph,
		URL:      func(string) string { return wire.GraphURL },
		Client: func(tenant, id, secret string) oauth.Client {
			return scoped(oauth.Microsoft(tenant, id, secret), wire.GraphScopes)
		},
	},
}

func scoped(client oauth.Client, scopes []string) oauth.Client {
	client.Scopes = scopes
	return client
}
