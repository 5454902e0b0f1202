package oauth

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
)

const (
	timeout     = 30 * time.Second
	maxLifetime = 10 * 365 * 24 * time.Hour
)

// The library reads 1 MB of an answer at most. A redirect would carry the secrets elsewhere.
var web = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Exchange turns the code of a consent into a token. iss is the callback's parameter, if it has one.
func (c Client) Exchange(ctx context.Context, redirect, code, verifier, iss string, now time.Time) (Token, error) {
	if c.Issuer != "" && iss != c.Issuer && (iss != "" || c.NamesIssuer) {
		return Token{}, refusal("The consent did not come from the expected sign-in service. Connect again.")
	}
	return c.grant(ctx, now, url.Values{
		"grant_type":    {"authorization_code"},
		"code":          {code},
		"code_verifier": {verifier},
		"redirect_uri":  {redirect},
	})
}

// Renew gets a new access token, and keeps the old refresh token unless a new one comes with it.
// A server may accept each refresh token once, so renew under a lock and store the result at once.
func (c Client) Renew(ctx context.Context, old Token, now time.Time) (Token, error) {
	if old.Refresh == "" {
		return Token{}, refusal("The sign-in has expired, and the service gave no means to renew it. Connect again.")
	}
	return c.grant(ctx, now, url.Values{"grant_type": {"refresh_token"}, "refresh_token": {old.Refresh}})
}

// ClientCredentials gets a token for the app itself, with no person's consent.
func (c Client) ClientCredentials(ctx context.Context, now time.Time) (Token, error) {
	form := c.extra()
	form.Set("grant_type", "client_credentials")
	if len(c.Scopes) > 0 {
		form.Set("scope", strings.Join(c.Scopes, " "))
	}
	return c.grant(ctx, now, form)
}

func (c Client) grant(ctx context.Context, now time.Time, form url.Values) (Token, error) {
	if err := c.Check(); err != nil {
		return Token{}, err
	}
	if err := ctx.Err(); err != nil {
		return Token{}, err
	}
	// Once a code or a refresh token has left it is spent, so its answer is awaited even if the caller gives up.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	ctx = context.WithValue(ctx, oauth2.HTTPClient, web)

	// This is the library's one request that takes any grant with any parameters, such as resource.
	request := clientcredentials.Config{
		ClientID: c.ID, ClientSecret: c.Secret, TokenURL: c.TokenURL,
		EndpointParams: c.withResource(form), AuthStyle: oauth2.AuthStyleInParams,
	}
	if c.SecretInHeader {
		request.AuthStyle = oauth2.AuthStyleInHeader
	}
	granted, err := request.Token(ctx)
	// The library's own detection repeats the request after any error, even a lost answer.
	if !c.SecretInHeader && c.Secret != "" && clientNotRecognised(err) {
		request.AuthStyle = oauth2.AuthStyleInHeader
		granted, err = request.Token(ctx)
	}
	if err != nil {
		return Token{}, explain(err)
	}
	return Token{Access: granted.AccessToken, Refresh: granted.RefreshToken, Expiry: expiry(granted, now)}, nil
}

// expiry reads the lifetime again, because the library counts it from the system's clock.
func expiry(granted *oauth2.Token, now time.Time) time.Time {
	seconds, err := strconv.ParseFloat(fmt.Sprint(granted.Extra("expires_in")), 64)
	if err != nil || seconds <= 0 {
		return time.Time{}
	}
	return now.Add(time.Duration(min(seconds, maxLifetime.Seconds())) * time.Second)
}
