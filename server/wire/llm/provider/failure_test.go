package provider_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	"tenure/server/wire/llm/provider"
	"tenure/test/modelserver"
)

func TestEveryFailureIsRecognisedAndNeverRetried(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		for _, failure := range []llm.Failure{
			llm.Unavailable, llm.OutcomeUnknown, llm.BadKey, llm.AccountExhausted, llm.UnknownModel, llm.ContextFull, llm.Rejected,
		} {
			_, err := c.try(modelserver.Answer{Fail: failure})
			requireFailure(t, failure, err)
			require.EqualValues(t, 1, c.calls.Swap(0), failure)
		}
		_, err := c.try(modelserver.Answer{Fail: llm.Unavailable, RetryAfter: 7 * time.Second})
		require.Equal(t, 7*time.Second, requireFailure(t, llm.Unavailable, err).RetryAfter)
		require.Empty(t, c.server.Refusals())
	})
}

func TestAWrongOrMissingKeyIsABadKey(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		for _, c.endpoint.APIKey = range []string{"", "sk-other", "sk-test\n0123", "sk-…"} {
			_, err := c.try(modelserver.Answer{})
			requireFailure(t, llm.BadKey, err)
		}
		c.endpoint.APIKey = " " + apiKey + "\n"
		c.step(t, modelserver.Answer{})
	})
}

func TestAnOverflowIsAFullContextExceptOnOllama(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		c.step(t, modelserver.Call("look_up", nil), llm.Result{Text: strings.Repeat("Shipped. ", 30_000)})
		_, err := c.try(modelserver.Answer{})
		if endpoint == kinds["Ollama"] {
			require.NoError(t, err)
			require.NotContains(t, c.heard.Load().Text(), "Where is order 7?")
			return
		}
		requireFailure(t, llm.ContextFull, err)
	})
}

func TestOddComplaintsAreClassed(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		want   llm.Failure
		status int
		body   string
		says   string
	}{
		{llm.AccountExhausted, 429, `{"error":{"type":"rate_limit_error","message":"Cap","details":{"error_code":"enforced_spend_limit_reached"}}}`, "Cap"},
		{llm.AccountExhausted, 400, `{"error":{"message":"Your credit balance is too low."}}`, "too low"},
		{llm.AccountExhausted, 200, `{"error":{"code":402,"message":"Top up"}}`, "Top up"},
		{llm.Unavailable, 429, `{"error":{"code":"slow_down","message":"Slow down"}}`, "Slow down"},
		{llm.Unavailable, 502, "<html>nginx</html>", "Bad Gateway"},
		{llm.Unavailable, 503, "Loading\x00 the\n model\xff", "Loading the model"},
		{llm.ContextFull, 400, `{"object":"error","message":"This model's maximum context length is 8192 tokens."}`, "8192"},
		{llm.ContextFull, 500, `{"error":{"type":"server_error","message":"Context size has been exceeded."}}`, "exceeded"},
		{llm.ContextFull, 400, `{"error":{"message":"Provider returned error","metadata":{"raw":"prompt is too long"}}}`, "too long"},
		{llm.ContextFull, 413, "", "Too Large"},
		{llm.BadKey, 401, `{"error":"Wrong key ` + apiKey + `"}`, "Wrong key"},
		{llm.BadKey, 403, `{"detail":"Not entitled"}`, "Not entitled"},
		{llm.Rejected, 403, `{"error":{"message":"Flagged by moderation"}}`, "Flagged"},
		{llm.Rejected, 500, `{"error":{"type":"server_error","message":"tools param requires --jinja flag"}}`, "--jinja"},
		{llm.Rejected, 400, strings.Repeat("ü", 385) + apiKey + strings.Repeat("ü", 5000), "ü•••ü"},
		{llm.UnknownModel, 404, "404 page not found", "not found"},
		{llm.UnknownModel, 200, "\n<!doctype html>", "web page"},
		{llm.OutcomeUnknown, 200, `{"choices":[{"finish_reason":"error","error":{"message":"Upstream gone"}}]}`, "Upstream gone"},
		{llm.OutcomeUnknown, 200, `{"choices":[]}`, "no reply"},
		{llm.OutcomeUnknown, 200, `{"choices":[`, "not JSON"},
		{llm.OutcomeUnknown, 200, strings.Repeat("[", 1<<20), "not JSON"},
		{llm.OutcomeUnknown, 200, `"` + strings.Repeat("a", 8<<20) + `"`, "larger than 8 MB"},
	} {
		endpoint, _ := canned(t, llm.OpenAIChat, test.status, test.body)
		_, err := provider.New().Complete(t.Context(), endpoint, question())
		message := requireFailure(t, test.want, err).Message
		require.Contains(t, message, test.says)
		require.LessOrEqual(t, len([]rune(message)), 401)
	}
}

func TestAFailedResponseMayHaveCostMoneyOnceItWrote(t *testing.T) {
	t.Parallel()
	const failed = `{"status":"failed","error":{"code":"server_error","message":"Sorry"},`
	for body, want := range map[string]llm.Failure{
		failed + `"output":[]}`:                     llm.Unavailable,
		failed + `"output":[{"type":"reasoning"}]}`: llm.OutcomeUnknown,
	} {
		endpoint, _ := canned(t, llm.OpenAIResponses, http.StatusOK, body)
		_, err := provider.New().Complete(t.Context(), endpoint, question())
		require.Contains(t, requireFailure(t, want, err).Message, "Sorry")
	}
}

func TestRetryAfterIsReadInBothFormsAndBounded(t *testing.T) {
	t.Parallel()
	for value, want := range map[string]time.Duration{
		"1.5": 1500 * time.Millisecond, "Thu, 31 Dec 2026 12:01:00 GMT": time.Minute,
		"1e30": 24 * time.Hour, "-3": 0, "NaN": 0, "soon": 0,
	} {
		endpoint := serve(t, llm.Anthropic, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Date", "Thu, 31 Dec 2026 12:00:00 GMT")
			w.Header().Set("Retry-After", value)
			w.WriteHeader(http.StatusTooManyRequests)
		})
		_, err := provider.New().Complete(t.Context(), endpoint, question())
		require.Equal(t, want, requireFailure(t, llm.Unavailable, err).RetryAfter, value)
	}
}
