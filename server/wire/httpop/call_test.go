package httpop_test

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/httpop"
	"tenure/server/wire/operation"
)

const secret = "sk/live+0123456789"

func serve(t *testing.T, handler http.HandlerFunc) httpop.Target {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return httpop.Target{
		BaseURL:    server.URL + "/api/",
		Credential: operation.Credential{Header: "Authorization", Value: "Bearer " + secret, Secrets: []string{secret}},
	}
}

func bound(method, path string, binding httpop.Binding) operation.Definition {
	data, _ := json.Marshal(binding)
	return operation.Definition{Method: method, Path: path, Binding: data}
}

var (
	read   = bound("GET", "/orders", httpop.Binding{})
	effect = bound("POST", "/refunds", httpop.Binding{Body: &httpop.Body{MediaType: httpop.JSONType, Required: true}})
)

func TestCallSendsCredentialKeyAndExactNumbers(t *testing.T) {
	t.Parallel()
	target := serve(t, func(w http.ResponseWriter, r *http.Request) {
		require.Equal(t, "Bearer "+secret, r.Header.Get("Authorization"))
		require.Equal(t, "key-1", r.Header.Get("Idempotency-Key"))
		require.Equal(t, "application/json", r.Header.Get("Content-Type"))
		body, _ := io.ReadAll(r.Body)
		_, _ = io.WriteString(w, r.Method+" "+r.RequestURI+" "+string(body))
	})
	result := httpop.Call(t.Context(), target, effect, operation.Arguments{"id": json.Number("12345678901234567890")}, "key-1")
	require.Equal(t, operation.Result{Outcome: operation.Done, Body: `POST /api/refunds {"id":12345678901234567890}`}, result)
}

func TestCallJudgesEachStatusAfterOneRequest(t *testing.T) {
	t.Parallel()
	const done, failed, unknown = operation.Done, operation.Failed, operation.Unknown
	for status, want := range map[int][2]operation.Outcome{
		200: {done, done}, 204: {done, done}, 301: {failed, unknown}, 302: {failed, unknown}, 303: {failed, done},
		307: {failed, failed}, 308: {failed, failed}, 401: {failed, failed}, 404: {failed, failed}, 429: {failed, failed},
		500: {unknown, unknown}, 503: {unknown, unknown},
	} {
		var requests atomic.Int32
		target := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			w.Header().Set("Location", "/elsewhere")
			w.Header().Set("Retry-After", "7")
			w.WriteHeader(status)
		})
		for i, key := range []string{"", "key"} {
			result := httpop.Call(t.Context(), target, effect, nil, key)
			require.Equal(t, want[i], result.Outcome, status)
			require.Equal(t, result.Outcome == done, result.Problem == "")
			require.Equal(t, status == 401, result.Unauthorized)
			require.Equal(t, status == 429, result.RetryAfter == 7*time.Second)
		}
		require.EqualValues(t, 2, requests.Load())
	}
}

func TestCallReadsRetryAfterByTheSystemsClock(t *testing.T) {
	t.Parallel()
	for value, want := range map[string]time.Duration{
		"": 30 * time.Second, "0": time.Second, "1e30": 24 * time.Hour, "Mon, 01 Jan 2001 00:02:00 GMT": 2 * time.Minute,
	} {
		target := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Date", "Mon, 01 Jan 2001 00:00:00 GMT")
			w.Header().Set("Retry-After", value)
			w.WriteHeader(http.StatusTooManyRequests)
		})
		require.Equal(t, want, httpop.Call(t.Context(), target, read, nil, "").RetryAfter)
	}
}

func TestCallIsNotRepeatedWhenAConnectionDrops(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	target := serve(t, func(http.ResponseWriter, *http.Request) {
		if requests.Add(1)%2 == 0 {
			panic(http.ErrAbortHandler)
		}
	})
	for _, def := range []operation.Definition{read, effect} {
		// The first call would leave a connection alive, on which Go replays the second.
		require.Equal(t, operation.Done, httpop.Call(t.Context(), target, read, nil, "").Outcome)
		result := httpop.Call(t.Context(), target, def, nil, "key")
		require.Equal(t, operation.Unknown, result.Outcome)
		require.False(t, result.Unreachable)
	}
	require.EqualValues(t, 4, requests.Load())
}

func TestCallThatTimesOutIsUnknown(t *testing.T) {
	t.Parallel()
	target := serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	target.Timeout = 3 * time.Second
	require.Equal(t, operation.Result{Outcome: operation.Unknown, Problem: "The system did not answer in time."},
		httpop.Call(t.Context(), target, read, nil, "key"))
}

func TestCallThatNeverLeftFails(t *testing.T) {
	t.Parallel()
	never := func(http.ResponseWriter, *http.Request) { t.Error("the request arrived") }
	untrusted := httptest.NewTLSServer(http.HandlerFunc(never))
	defer untrusted.Close()
	require.Equal(t, operation.Result{Outcome: operation.Failed, Unreachable: true, Problem: "The system's TLS certificate is not trusted."},
		httpop.Call(t.Context(), httpop.Target{BaseURL: untrusted.URL}, effect, nil, "key"))

	target := serve(t, never)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	broken, withoutTLS := target, target
	broken.Credential.Value += "\n"
	withoutTLS.BaseURL = strings.Replace(target.BaseURL, "http", "https", 1)
	for want, result := range map[string]operation.Result{
		"stopped before":   httpop.Call(stopped, target, effect, nil, "key"),
		"credential":       httpop.Call(t.Context(), broken, effect, nil, "key"),
		"No connection":    httpop.Call(t.Context(), withoutTLS, effect, nil, "key"),
		"part of the path": httpop.Call(t.Context(), target, order, operation.Arguments{"id": ".."}, "key"),
	} {
		require.Equal(t, operation.Failed, result.Outcome)
		require.Contains(t, result.Problem, want)
		require.Equal(t, want == "No connection", result.Unreachable)
	}
}

func TestCallGivesCleanText(t *testing.T) {
	t.Parallel()
	for _, each := range []struct{ contentType, body, want string }{
		{"application/json", `{"key":"sk\/live+0123456789"}`, `{"key":"[secret]"}`},
		{"text/plain", "sk/live\x00+0123456789 \xff", "[secret] \uFFFD"},
		{"text/csv; charset=ISO-8859-1", "M\xfcller", "Müller"},
		{"application/octet-stream", "plain words", "plain words"},
		{"application/pdf", "%PDF-1.7\x00\x01", "[A file that cannot be shown as text: application/pdf, 10 bytes]"},
	} {
		target := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", each.contentType)
			_, _ = io.WriteString(w, each.body)
		})
		require.Equal(t, operation.Result{Outcome: operation.Done, Body: each.want}, httpop.Call(t.Context(), target, read, nil, ""))
	}
}

func TestCallCutsAnEndlessAnswerWithoutLeavingHalfASecret(t *testing.T) {
	t.Parallel()
	target := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Content-Type", "text/plain")
		packer := gzip.NewWriter(w)
		for err := error(nil); err == nil; {
			_, err = io.WriteString(packer, strings.Repeat("a", 2<<20-12)+secret)
			_ = packer.Flush()
		}
	})
	result := httpop.Call(t.Context(), target, read, nil, "")
	require.Equal(t, operation.Done, result.Outcome)
	require.True(t, result.Cut)
	require.InDelta(t, 2<<20, len(result.Body), 200)
	require.Empty(t, strings.Trim(result.Body, "a"))
}
