package oauth

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"golang.org/x/oauth2"
)

// ErrRefused marks a grant or a client that the server has rejected for good: a person must act.
// After any other error, a later attempt may succeed.
var ErrRefused = errors.New("the sign-in service refused")

// A problem is a sentence for a person. It quotes nothing that a server said, which may hold secrets.
type problem string

func (p problem) Error() string { return string(p) }

// A refusal is a problem that wraps ErrRefused.
type refusal string

func (r refusal) Error() string { return string(r) }
func (refusal) Unwrap() error   { return ErrRefused }

var refusals = map[string]refusal{
	"invalid_client":         "The sign-in service refused the client ID or secret. Check both, and whether the secret has expired.",
	"invalid_scope":          "The sign-in service refused the scopes. Check them against the app's registration.",
	"invalid_target":         "The sign-in service gives no access to this system. Check the system's address.",
	"unauthorized_client":    "The app may not sign in this way. Check its registration.",
	"unsupported_grant_type": "The sign-in service does not offer this kind of sign-in. Choose another.",
	"invalid_grant":          "The consent has expired or was withdrawn. Connect again.",
}

func explain(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		if failure.Timeout() {
			return problem("The sign-in service did not answer in time. Try again later.")
		}
		return problem("The sign-in service could not be reached. Check the token address, or try again later.")
	}
	answer, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok {
		return problem("The sign-in service's answer held no token. Check the token address.")
	}
	switch status := answer.Response.StatusCode; {
	case isOutage(answer):
		return problem("The sign-in service is unavailable. Try again later.")
	case refusals[answer.ErrorCode] != "":
		return refusals[answer.ErrorCode]
	case status == http.StatusBadRequest, status == http.StatusUnauthorized,
		answer.ErrorCode != "" && (status == http.StatusOK || status == http.StatusForbidden):
		return refusal("The sign-in service refused the request. Check the app's registration, and connect again.")
	default:
		return problem(fmt.Sprintf("The sign-in service answered with status %d. Check the token address.", status))
	}
}

func isOutage(answer *oauth2.RetrieveError) bool {
	switch answer.ErrorCode {
	case "temporarily_unavailable", "server_error", "slow_down":
		return true
	}
	status := answer.Response.StatusCode
	return status >= http.StatusInternalServerError || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout
}

// clientNotRecognised says that the server turned the request down before it looked at the grant.
func clientNotRecognised(err error) bool {
	answer, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok || isOutage(answer) || answer.ErrorCode == "invalid_grant" {
		return false
	}
	return answer.Response.StatusCode == http.StatusUnauthorized || answer.ErrorCode == "invalid_client" || answer.ErrorCode == "invalid_request"
}
