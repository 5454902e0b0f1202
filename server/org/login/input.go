package login

import (
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/http/httpguts"

	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/oauth"
)

const (
	secretLimit = 8000
	nameLimit   = 500
)

var bearerScheme = regexp.MustCompile(`(?i)^(authorization: *)?bearer +`)

// Input is a login as a person enters it.
type Input struct {
	Kind                                         Kind
	Secret, Username, Header                     *string
	ClientID, AuthorizationURL, TokenURL, Scopes *string
}

// Login checks the input. Nil means no login. If discovers is set, the system itself will name the
// parts of a consent that are left out.
func (in *Input) Login(discovers bool) (Login, error) {
	if in == nil || in.Kind == None {
		return Login{Kind: None}, nil
	}
	var form input.Form
	line := func(field string, value *string, limit int, required bool) string {
		if form.OptionalLine(field, &value, limit); value == nil && required {
			form.Check(fault.Invalid(field, "This cannot be empty."))
		}
		return input.Or(value, "")
	}
	address := func(field string, value *string, required bool) string {
		typed := line(field, value, nameLimit, required)
		if parsed, err := url.Parse(typed); typed != "" && (err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https") {
			form.Check(fault.Invalid(field, "Enter a full address that starts with https://."))
		}
		return typed
	}

	entered := Login{Kind: in.Kind}
	switch in.Kind {
	case Bearer:
		entered.Secret = bearerScheme.ReplaceAllString(line("secret", in.Secret, secretLimit, true), "")
	case Basic:
		entered.Name, entered.Secret = line("username", in.Username, nameLimit, true), input.Or(in.Secret, "")
		form.Check(CheckPassword("secret", entered.Secret))
	case Header:
		entered.Name, entered.Secret = strings.TrimSuffix(line("header", in.Header, nameLimit, true), ":"), line("secret", in.Secret, secretLimit, true)
		if !httpguts.ValidHeaderFieldName(entered.Name) {
			form.Check(fault.Invalid("header", "Enter the name of a header, such as X-Api-Key."))
		}
	default:
		named := !discovers || in.Kind == OAuthClient
		entered.Client = oauth.Client{
			ID:       line("clientId", in.ClientID, nameLimit, named),
			Secret:   line("secret", in.Secret, secretLimit, in.Kind == OAuthClient),
			AuthURL:  address("authorizationUrl", in.AuthorizationURL, named && in.Kind == OAuthConsent),
			TokenURL: address("tokenUrl", in.TokenURL, named),
			Scopes:   strings.Fields(strings.ReplaceAll(line("scopes", in.Scopes, secretLimit, false), ",", " ")),
		}
	}
	return entered, form.Err()
}

// CheckPassword refuses what cannot be a password. It cleans nothing, since spaces may belong to one.
func CheckPassword(field, password string) error {
	if len(password) > secretLimit || strings.ContainsAny(password, "\r\n\x00") {
		return fault.Invalid(field, "This does not look like a key. Copy it again, without anything around it.")
	}
	return nil
}
