// Package slack speaks Slack's Web API, Events API and Socket Mode.
package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"tenure/server/wire/chatapp"
)

const (
	defaultURL = "https://slack.com/api"
	callTime   = 15 * time.Second
	maxAnswer  = 16 << 20
)

// Client implements chatapp.Provider, chatapp.Listener and chatapp.Overhearer.
type Client struct {
	// URL replaces the address of Slack's API, if it is set.
	URL string
}

// On a new connection, Go repeats no request.
var transport = &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true, MaxResponseHeaderBytes: 64 << 10}

var (
	deniedCodes = []string{"invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired", "missing_scope", "not_allowed_token_type"}
	busyCodes   = []string{"ratelimited", "rate_limited", "service_unavailable"}
	// Slack says of these that a part of the call may have succeeded.
	unknownCodes = []string{"fatal_error", "internal_error", "request_timeout", ""}
)

// call sends a form, which every method takes, and reads the answer into result.
func (c Client) call(ctx context.Context, token, method string, form url.Values, result any) (http.Header, error) {
	ctx, cancel := context.WithTimeout(ctx, callTime)
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, strings.TrimRight(cmp.Or(c.URL, defaultURL), "/")+"/"+method, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, &chatapp.Error{Failure: chatapp.Denied, Detail: "the address of the API is not valid"}
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := transport.RoundTrip(request)
	switch {
	case err != nil && !connected.Load():
		return nil, &chatapp.Error{Failure: chatapp.Busy, Detail: "no connection"}
	case err != nil:
		return nil, &chatapp.Error{Detail: "no answer"}
	}
	defer func() { _ = response.Body.Close() }()
	return response.Header, read(response, result)
}

// read knows that most failures come with the status 200.
func read(response *http.Response, result any) error {
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	failed := &chatapp.Error{Detail: "HTTP " + strconv.Itoa(response.StatusCode), RetryAfter: time.Duration(min(max(seconds, 0), 86400)) * time.Second}
	switch status := response.StatusCode; {
	case status == http.StatusTooManyRequests:
		failed.Failure = chatapp.Busy
		return failed
	case status >= http.StatusInternalServerError:
		return failed
	case status != http.StatusOK:
		failed.Failure = chatapp.Refused
		return failed
	}
	var outcome struct {
		OK            bool
		Error, Needed string
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err != nil || json.Unmarshal(body, &outcome) != nil || outcome.OK && result != nil && json.Unmarshal(body, result) != nil {
		return &chatapp.Error{Detail: "an answer that cannot be read"}
	}
	switch failed.Detail = strings.TrimSpace(outcome.Error + " " + outcome.Needed); {
	case outcome.OK:
		return nil
	case slices.Contains(deniedCodes, outcome.Error):
		failed.Failure = chatapp.Denied
	case slices.Contains(busyCodes, outcome.Error):
		failed.Failure = chatapp.Busy
	case !slices.Contains(unknownCodes, outcome.Error):
		failed.Failure = chatapp.Refused
	}
	return failed
}

// Check implements chatapp.Provider. Only a request from Slack can prove the signing secret.
func (c Client) Check(ctx context.Context, app chatapp.App) (chatapp.Identity, error) {
	var bot struct {
		Team   string
		TeamID string `json:"team_id"`
		UserID string `json:"user_id"`
	}
	header, err := c.call(ctx, app.BotToken, "auth.test", nil, &bot)
	if err != nil {
		return chatapp.Identity{}, err
	}
	identity, granted := chatapp.Identity{TenantID: bot.TeamID, TenantName: bot.Team, BotID: bot.UserID}, scopesIn(header)
	if !slices.Contains(granted, customizeScope) {
		identity.Lacks = customizeScope
	}
	missing := slices.DeleteFunc(slices.Clone(scopes), func(scope string) bool { return slices.Contains(granted, scope) })
	switch {
	case bot.TeamID == "" || bot.UserID == "":
		err = &chatapp.Error{Failure: chatapp.Denied, Detail: "the token is not that of one workspace"}
	case len(granted) > 0 && len(missing) > 0:
		err = &chatapp.Error{Failure: chatapp.Denied, Detail: "missing_scope " + strings.Join(missing, ", ")}
	case app.AppToken != "":
		_, err = c.socketURL(ctx, app)
	}
	return identity, err
}

func scopesIn(header http.Header) []string {
	return strings.FieldsFunc(header.Get("X-OAuth-Scopes"), func(r rune) bool { return r == ',' || r == ' ' })
}
