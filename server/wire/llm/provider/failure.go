package provider

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/server/wire/backoff"
	"tenure/server/wire/llm"
)

const (
	maxMessageRunes = 400
	// maxComplaintBytes is how much of a server's complaint is searched for its meaning.
	maxComplaintBytes = 4000
)

// Status codes alone mislead: a spend limit arrives as 400 or 429, a bad key as 400, and a full
// context as 500. These match a complaint's type, code and words, in lower case.
var (
	saysExhausted = anyOf("insufficient_quota", "billing_error", "spend_limit", "usage_limit_exceeded",
		"credit_balance", "credit balance", "you have reached your specified", "credits are depleted",
		"spending cap", "key limit exceeded")
	saysContextFull = anyOf("context_length_exceeded", "exceed_context_size", "prompt is too long",
		"maximum context length", "maximum model length", "input token count.*exceeds",
		"exceeds? (the )?(available )?context (size|window|length|limit)", "context size has been exceeded",
		"too large to process", "larger than the max context size")
	saysBadKey       = anyOf("invalid_api_key", "api key not valid", "valid api key", "api key expired")
	saysUnknownModel = anyOf("model_not_found", "not a valid model", "invalid model", `model \S+ (not found|does not exist)`)
	saysRejected     = anyOf("content_filter", "moderation", "requires --jinja", "input is not supported")
	saysBusy         = anyOf("rate_limit", "slow_down", "overloaded", "server_error")
)

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

// refusal reads a response whose status is not a success.
func refusal(response *http.Response, body []byte) *llm.Error {
	status := response.StatusCode
	if status < http.StatusBadRequest {
		target, _, _ := strings.Cut(response.Header.Get("Location"), "?")
		return failed(llm.UnknownModel, "the server redirects to %s: enter the final address", target)
	}
	var codes, words string
	switch {
	case json.Valid(body):
		codes, words = complaint(gjson.ParseBytes(body))
	case !isWebPage(body):
		words = strings.TrimSpace(string(body))
	}
	failure := failed(classify(status, codes, words), "HTTP %d: %s", status, cmp.Or(words, http.StatusText(status)))
	failure.RetryAfter = backoff.Asked(response.Header, 0)
	return failure
}

// failureWithin reads a response that has the status of a success, but holds no reply.
func failureWithin(answer gjson.Result) *llm.Error {
	codes, words := complaint(answer)
	if words == "" {
		return failed(llm.OutcomeUnknown, "the answer holds no reply: check the protocol and the address")
	}
	return failed(classify(int(answer.Get("error.code").Int()), codes, words), "%s", words)
}

// complaint finds the machine-readable and the human part of an error, wherever a server puts them.
func complaint(body gjson.Result) (codes, words string) {
	if body.IsArray() {
		body = body.Get("0")
	}
	if inner := body.Get("error"); inner.IsObject() {
		body = inner
	}
	codes = body.Get("type").String() + " " + body.Get("code").String() + " " + body.Get("details.error_code").String()
	words = cmp.Or(body.Get("message").String(), body.Get("error").Str, body.Get("detail").String())
	// OpenRouter passes on the words of the provider behind it.
	return codes, strings.TrimSpace(words + " " + body.Get("metadata.raw").Str)
}

// classify takes zero for a status that is not known.
func classify(status int, codes, words string) llm.Failure {
	said := codes + " " + words
	said = strings.ToLower(said[:min(len(said), maxComplaintBytes)])
	switch {
	case status == http.StatusPaymentRequired, saysExhausted.MatchString(said):
		return llm.AccountExhausted
	case status == http.StatusTooManyRequests:
		return llm.Unavailable
	case status == http.StatusRequestEntityTooLarge, saysContextFull.MatchString(said):
		return llm.ContextFull
	case status == http.StatusUnauthorized, saysBadKey.MatchString(said):
		return llm.BadKey
	case status == http.StatusNotFound, status == http.StatusMethodNotAllowed, saysUnknownModel.MatchString(said):
		return llm.UnknownModel
	case saysRejected.MatchString(said):
		return llm.Rejected
	case status == http.StatusForbidden:
		return llm.BadKey
	case status == http.StatusNotImplemented:
		return llm.UnknownModel
	case status >= http.StatusInternalServerError, status == http.StatusRequestTimeout, status == http.StatusConflict,
		status == 0 && saysBusy.MatchString(said):
		return llm.Unavailable
	}
	return llm.Rejected
}

// presentable makes a message one short line. The key goes before the cut, which could split it.
func presentable(message, key string) string {
	message = strings.Join(strings.Fields(clean(message)), " ")
	if key != "" {
		message = strings.ReplaceAll(message, key, "•••")
	}
	runes := 0
	for position := range message {
		if runes++; runes > maxMessageRunes {
			return message[:position] + "…"
		}
	}
	return message
}
