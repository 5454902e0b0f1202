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

// Account is who signs in and how, and every server at which they do.
type Account struct {
	LoginID   string
	Username  string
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

// SaveLogin stores the login of an account, whose former self is the zero value if it is new. A new password or
// user gets a row of its own, so that no call or consent under way pairs it with the former settings.
func (p Post) SaveLogin(ctx context.Context, tx *db.Tx, brandID string, former, draft Account, in Secrets) (next login.Login, err error) {
	var stored login.Login
	if former.LoginID != "" {
		if stored, err = p.Vault.Open(ctx, tx.Conn, former.LoginID); err != nil {
			return next, err
		}
	}
	if next, err = p.loginFor(stored, former, draft, in); err != nil {
		return next, err
	}
	if next.ID, err = p.Vault.Save(ctx, tx, brandID, next); err != nil || next.ID == stored.ID {
		return next, err
	}
	return next, login.Remove(ctx, tx, stored.ID)
}

// loginFor keeps a stored password or token only for the same user, since it may open other people's mail too,
// and a password only for the same servers.
func (p Post) loginFor(stored login.Login, former, draft Account, in Secrets) (login.Login, error) {
	if former.SignIn != draft.SignIn {
		stored = login.Login{}
	}
	sameUser := strings.EqualFold(former.Username, draft.Username)
	if provider, byConsent := p.Providers[draft.SignIn]; byConsent {
		if !sameUser {
			stored = login.Login{Client: stored.Client}
		}
		return provider.consentLogin(stored, draft.Endpoints, in)
	}
	next := login.Login{ID: stored.ID, Kind: login.Basic, Secret: stored.Secret}
	switch {
	case in.Password != nil:
		next.ID, next.Secret = "", *in.Password
	case stored.Secret == "":
	case !slices.Equal(former.Endpoints, draft.Endpoints):
		return next, fault.Invalid("password", "The server has changed. Enter the password again.")
	case !sameUser:
		return next, fault.Invalid("password", "The address or the user name has changed. Enter the password again.")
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
