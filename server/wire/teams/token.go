package teams

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"tenure/server/wire/chatapp"
)

const (
	scope      = "https://api.botframework.com/.default"
	keptTokens = 1000
	// A token is renewed this long before it ends.
	tokenMargin = 5 * time.Minute
)

// Microsoft's codes for the mistakes that are usual in a set-up.
var signInCauses = map[string]string{
	"7000215": "the client secret is wrong; copy its value, not its ID",
	"7000222": "the client secret has expired",
	"700016":  "this tenant has no app with this ID",
	"90002":   "there is no tenant with this ID",
}

// credentials include the secret, so that nobody gets another brand's token by naming its app.
type credentials struct{ tenantID, appID, secret string }

func credentialsOf(app chatapp.App) credentials {
	return credentials{app.TenantID, app.AppID, app.ClientSecret}
}

type token struct {
	value string
	until time.Time
}

// signIn gets a new token, and keeps it.
func (p *Provider) signIn(ctx context.Context, app chatapp.App) (token, error) {
	form := url.Values{"grant_type": {"client_credentials"}, "client_id": {app.AppID}, "client_secret": {app.ClientSecret}, "scope": {scope}}
	got, err := exchange(ctx, p.client, http.MethodPost, p.loginURL+"/"+url.PathEscape(app.TenantID)+"/oauth2/v2.0/token",
		http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}, []byte(form.Encode()))
	if err != nil {
		return token{}, chatapp.Repeatable(err)
	}
	if code := gjson.GetBytes(got.body, "error_codes.0").String(); codeLike.MatchString(code) && (got.status == http.StatusBadRequest || got.status == http.StatusUnauthorized) {
		return token{}, &chatapp.Error{Failure: chatapp.Denied, Detail: strings.TrimSuffix("AADSTS"+code+": "+signInCauses[code], ": ")}
	}
	var granted struct {
		AccessToken string `json:"access_token"`
		ExpiresIn   int    `json:"expires_in"`
	}
	if err := got.decode(&granted); err != nil {
		return token{}, chatapp.Repeatable(err)
	}
	fresh := token{granted.AccessToken, time.Now().Add(time.Duration(granted.ExpiresIn)*time.Second - tokenMargin)}
	p.tokens.Add(credentialsOf(app), fresh)
	return fresh, nil
}

// call asks the service of a place, whose address Receive has verified. No other address gets the token.
func (p *Provider) call(ctx context.Context, app chatapp.App, at chatapp.Place, method, path string, body object, into any) (err error) {
	held, kept := p.tokens.Get(credentialsOf(app))
	if kept = kept && time.Now().Before(held.until); !kept {
		if held, err = p.signIn(ctx, app); err != nil {
			return err
		}
	}
	var encoded []byte
	if body != nil {
		encoded = encode(body)
	}
	header := http.Header{"Authorization": {"Bearer " + held.value}, "Content-Type": {"application/json"}}
	got, err := exchange(ctx, p.client, method, at.ServiceURL+"/v3/conversations"+path, header, encoded)
	if err != nil {
		return err
	}
	if got.status == http.StatusUnauthorized {
		p.tokens.Remove(credentialsOf(app))
		if kept {
			return &chatapp.Error{Failure: chatapp.Busy, Detail: "the token has ended early"}
		}
	}
	return got.decode(into)
}
