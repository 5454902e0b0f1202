package mail

import (
	"cmp"
	"context"
	"crypto/x509"
	"regexp"
	"slices"
	"strings"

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
	// Hosts are those for SMTP.
	Hosts, IMAPHosts []string
	// Client may send. IMAPScopes let it read too.
	Client     func(tenant, id, secret string) oauth.Client
	IMAPScopes []string
	// Roots replace the system's certificate authorities, if set.
	Roots *x509.CertPool
}

// KnownProviders are Google and Microsoft.
var KnownProviders = map[SignIn]Provider{
	Google: {
		Hosts: []string{"smtp.gmail.com"}, IMAPHosts: []string{"imap.gmail.com"},
		Client: func(_, id, secret string) oauth.Client { return oauth.Google(id, secret) },
	},
	Microsoft: {
		Hosts: []string{"smtp.office365.com", "smtp-mail.outlook.com"}, IMAPHosts: []string{"outlook.office365.com", "outlook.office.com"},
		Client: oauth.Microsoft, IMAPScopes: []string{"https://outlook.office.com/IMAP.AccessAsUser.All"},
	},
}

// Endpoint is one server that a login goes to.
type Endpoint struct {
	Host, Security string
	Port           int
	IsIMAP         bool
	// HostField and SecurityField are the inputs on which a refusal lands.
	HostField, SecurityField string
}

// Account is a way to sign in, and every server that it is used at.
type Account struct {
	LoginID   string
	SignIn    SignIn
	Endpoints []Endpoint
}

// Secrets are what a person enters to sign in. One that is left out stays as it is stored.
type Secrets struct{ Password, ClientID, ClientSecret, Tenant *string }

// Replaced reports whether a secret was entered.
func (s Secrets) Replaced() bool {
	return input.Or(s.Password, "") != "" || input.Or(s.ClientSecret, "") != ""
}

var hostName = regexp.MustCompile(`^[\p{L}\d._-]+$|^[\da-f]*:[\da-f:]*:[\da-f]*$`)

// CheckHost requires a server's name, and puts it in lower case.
func CheckHost(form *input.Form, field string, host *string, example string) {
	form.Line(field, host, 253)
	if *host = strings.ToLower(*host); !hostName.MatchString(*host) {
		form.Check(fault.Invalid(field, "Enter only the server's name, such as %s. The port has a field of its own.", example))
	}
}

// LoginFor keeps a stored secret only while it goes to the same servers in the same way. The former
// account of a new one is the zero value.
func (p Post) LoginFor(ctx context.Context, conn db.Conn, former, draft Account, in Secrets) (next login.Login, err error) {
	var stored login.Login
	if former.LoginID != "" {
		if stored, err = p.Vault.Open(ctx, conn, former.LoginID); err != nil {
			return next, err
		}
	}
	if provider, byConsent := p.Providers[draft.SignIn]; byConsent {
		if former.SignIn != draft.SignIn {
			stored = login.Login{ID: stored.ID}
		}
		return provider.consentLogin(stored, draft.Endpoints, in)
	}
	next = login.Login{ID: stored.ID, Kind: login.Basic, Secret: input.Or(in.Password, stored.Secret)}
	if in.Password == nil && stored.Secret != "" && !slices.Equal(former.Endpoints, draft.Endpoints) {
		return next, fault.Invalid("password", "The server has changed. Enter the password again.")
	}
	if next.Secret == "" {
		next.Kind = login.None
	}
	return next, login.CheckPassword("password", next.Secret)
}

func (p Provider) consentLogin(stored login.Login, endpoints []Endpoint, in Secrets) (login.Login, error) {
	var form input.Form
	var scopes []string
	for _, endpoint := range endpoints {
		own := p.Hosts
		if endpoint.IsIMAP {
			own, scopes = p.IMAPHosts, p.IMAPScopes
		}
		if !slices.Contains(own, endpoint.Host) {
			form.Check(fault.Invalid(endpoint.HostField, "Consent works only with the provider's own server, %s.", own[0]))
		}
		if endpoint.Security == smtp.None {
			form.Check(fault.Invalid(endpoint.SecurityField, "Consent needs an encrypted connection."))
		}
	}
	id, secret := input.Or(in.ClientID, stored.Client.ID), cmp.Or(input.Or(in.ClientSecret, ""), stored.Client.Secret)
	form.Line("clientId", &id, 500)
	form.Line("clientSecret", &secret, 500)
	form.OptionalLine("tenant", &in.Tenant, 200)

	next := login.Login{ID: stored.ID, Kind: login.OAuthConsent, Client: p.Client(input.Or(in.Tenant, ""), id, secret)}
	next.Client.Scopes = slices.Concat(scopes, next.Client.Scopes)
	if id == stored.Client.ID && (in.Tenant == nil || next.Client.TokenURL == stored.Client.TokenURL) {
		next.Client, next.Token = stored.Client, stored.Token
		next.Client.Secret = secret
	}
	return next, form.Err()
}
