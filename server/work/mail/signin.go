package mail

import (
	"cmp"
	"context"
	"crypto/x509"
	"slices"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/login"
	"tenure/server/wire/oauth"
	"tenure/server/wire/smtp"
)

// SignIn is how Tenure signs in to a mail server, as the API spells it.
type SignIn string

// The ways to sign in.
const (
	Password  SignIn = "PASSWORD"
	Google    SignIn = "GOOGLE"
	Microsoft SignIn = "MICROSOFT"
)

// Provider gives consent for its own servers, and its tokens go to no others.
type Provider struct {
	Hosts  []string
	Client func(tenant, id, secret string) oauth.Client
	// Roots replace the system's certificate authorities, if set.
	Roots *x509.CertPool
}

// KnownProviders are Google and Microsoft.
var KnownProviders = map[SignIn]Provider{
	Google:    {Hosts: []string{"smtp.gmail.com"}, Client: func(_, id, secret string) oauth.Client { return oauth.Google(id, secret) }},
	Microsoft: {Hosts: []string{"smtp.office365.com", "smtp-mail.outlook.com"}, Client: oauth.Microsoft},
}

// loginFor keeps a stored secret only while it goes to the same server in the same way.
func (p Post) loginFor(ctx context.Context, conn db.Conn, former, draft *ent.MailServer, in ServerInput) (next login.Login, err error) {
	var stored login.Login
	if former != nil {
		if stored, err = p.Vault.Open(ctx, conn, former.LoginID); err != nil {
			return next, err
		}
	}
	provider, byConsent := p.Providers[SignIn(draft.SignIn)]
	if byConsent {
		return consentLogin(provider, stored, former, draft, in)
	}
	next = login.Login{ID: stored.ID, Kind: login.Basic, Secret: input.Or(in.Password, stored.Secret)}
	if in.Password == nil && stored.Secret != "" && (former.Host != draft.Host || former.Port != draft.Port || former.Security != draft.Security) {
		return next, fault.Invalid("password", "The server has changed. Enter the password again.")
	}
	if next.Secret == "" {
		next.Kind = login.None
	}
	return next, login.CheckPassword("password", next.Secret)
}

func consentLogin(provider Provider, stored login.Login, former, draft *ent.MailServer, in ServerInput) (login.Login, error) {
	var form input.Form
	if !slices.Contains(provider.Hosts, draft.Host) {
		form.Check(fault.Invalid("host", "Consent works only with the provider's own server, %s.", provider.Hosts[0]))
	}
	if draft.Security == smtp.None {
		form.Check(fault.Invalid("security", "Consent needs an encrypted connection."))
	}
	if former == nil || former.SignIn != draft.SignIn {
		stored = login.Login{ID: stored.ID}
	}
	id, secret := input.Or(in.ClientID, stored.Client.ID), cmp.Or(input.Or(in.ClientSecret, ""), stored.Client.Secret)
	form.Line("clientId", &id, 500)
	form.Line("clientSecret", &secret, 500)
	form.OptionalLine("tenant", &in.Tenant, 200)

	next := login.Login{ID: stored.ID, Kind: login.OAuthConsent, Client: provider.Client(input.Or(in.Tenant, ""), id, secret)}
	if id == stored.Client.ID && (in.Tenant == nil || next.Client.TokenURL == stored.Client.TokenURL) {
		next.Client, next.Token = stored.Client, stored.Token
		next.Client.Secret = secret
	}
	return next, form.Err()
}
