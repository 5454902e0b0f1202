package mcp_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/mcp"
	"tenure/server/wire/operation"
	"tenure/test/mcpserver"
)

func TestACallArrivesOnceWithItsExactArguments(t *testing.T) {
	t.Parallel()
	inBothEras(t, func(t *testing.T, handshake bool) {
		running, server := standIn(t, mcpserver.Options{Handshake: handshake, PageSize: 1}, mcpserver.Tool{
			Name:   "refund",
			Schema: `{"type":"object","properties":{"region":{"type":"string","x-mcp-header":"Region"}}}`,
		}, mcpserver.Tool{Name: "search"})
		args := operation.Arguments{"order": json.Number("9007199254740993"), "region": "Süd"}

		require.Equal(t, operation.Result{Outcome: operation.Done, Body: "ok"}, callFirst(t, server, args))
		require.Equal(t, []mcpserver.Call{{Name: "refund", Args: args}}, running.Calls())
	})
}

func TestAToolsErrorIsFailedAndABreakdownIsUnknown(t *testing.T) {
	t.Parallel()
	inBothEras(t, func(t *testing.T, handshake bool) {
		for err, want := range map[error]operation.Outcome{errors.New("no such order"): operation.Failed, mcpserver.ErrInternal: operation.Unknown} {
			_, server := standIn(t, mcpserver.Options{Handshake: handshake}, mcpserver.Tool{
				Name: "refund", Run: func(context.Context, map[string]any) (string, error) { return "", err },
			})
			got := callFirst(t, server, nil)
			require.Equal(t, want, got.Outcome)
			require.Equal(t, err.Error(), got.Body)
		}
	})
}

func TestAChangedToolIsNotCalled(t *testing.T) {
	t.Parallel()
	running, server := standIn(t, mcpserver.Options{}, mcpserver.Tool{Name: "refund"})
	reviewed := list(t, server)[0]
	for _, now := range []mcpserver.Tool{
		{Name: "refund", Description: "Also closes the account."},
		{Name: "refund", Schema: `{"type":"object","required":["iban"]}`},
		{Name: "refund", ReadOnly: true},
		{Name: "other"},
	} {
		running.SetTools(now)
		got, changed := mcp.Call(t.Context(), server, reviewed, nil)
		require.True(t, changed)
		require.Equal(t, operation.Failed, got.Outcome)
	}
	require.Empty(t, running.Calls())

	running.SetTools(mcpserver.Tool{Name: "refund"}, mcpserver.Tool{Name: "new"})
	reviewed.Schema = json.RawMessage(`{ "type": "object", "additionalProperties": true }`)
	got, changed := mcp.Call(t.Context(), server, reviewed, nil)
	require.False(t, changed)
	require.Equal(t, operation.Done, got.Outcome)
}

func TestWhatEachAnswerSaysOfTheEffect(t *testing.T) {
	t.Parallel()
	const failed, unknown = operation.Failed, operation.Unknown
	drop := func(turn) { panic(http.ErrAbortHandler) }
	for name, c := range map[string]struct {
		answer  func(turn)
		outcome operation.Outcome
		problem string
	}{
		"invalid arguments":     {rpcError(200, -32602), failed, "-32602"},
		"refusal with 400":      {rpcError(400, -32020), failed, "-32020"},
		"internal error":        {rpcError(200, -32603), unknown, "-32603"},
		"internal error in 400": {rpcError(400, -32603), unknown, "-32603"},
		"the server's timeout":  {rpcError(200, -32001), unknown, "-32001"},
		"refusal with 500":      {rpcError(500, -32602), unknown, "500"},
		"401":                   {status(401), failed, "credential"},
		"403":                   {status(403), failed, "does not allow"},
		"404":                   {status(404), failed, "404"},
		"408":                   {status(408), unknown, "408"},
		"503":                   {status(503), unknown, "503"},
		"202":                   {status(202), unknown, "could not be read"},
		"no object":             {result(`"fine"`), unknown, "could not be read"},
		"drop":                  {drop, unknown, "broke off"},
		"empty stream":          {func(t turn) { t.stream(": wait\n\n") }, unknown, "broke off"},
		"resumable stream":      {func(t turn) { t.stream("id: 1\nretry: 1\ndata:\n\n"); drop(t) }, unknown, "broke off"},
		"question":              {result(`{"resultType":"input_required","inputRequests":{"a":{"method":"roots/list"}}}`), failed, "further input"},
		"come again":            {result(`{"resultType":"input_required","inputRequests":{},"requestState":"x"}`), unknown, "not finished"},
		"endless":               {func(t turn) { t.stream("data: " + strings.Repeat("x", 17<<20)) }, unknown, "16 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inBothEras(t, func(t *testing.T, handshake bool) {
				server := &script{handshake: handshake, call: c.answer}
				got := callFirst(t, server.start(t), nil)

				require.Equal(t, c.outcome, got.Outcome)
				require.Contains(t, got.Problem, c.problem)
				require.Equal(t, name == "401", got.Unauthorized)
				require.False(t, got.Unreachable)
				require.NotContains(t, got.Problem+got.Body, secret)
				require.EqualValues(t, 1, server.calls.Load())
				require.Zero(t, server.resumptions.Load())
			})
		})
	}
}

func TestAnUnansweredCallIsUnknown(t *testing.T) {
	t.Parallel()
	inBothEras(t, func(t *testing.T, handshake bool) {
		silent := &script{handshake: handshake, call: func(t turn) { <-t.request.Context().Done() }}
		server := silent.start(t)
		tool := list(t, server)[0]
		server.Timeout = 5 * time.Second

		got, _ := mcp.Call(t.Context(), server, tool, nil)
		require.Equal(t, operation.Result{Outcome: operation.Unknown, Problem: "The server did not answer in time."}, got)
		require.EqualValues(t, 1, silent.calls.Load())
	})
}

func TestACallThatNeverLeftIsFailed(t *testing.T) {
	t.Parallel()
	broken := &script{list: status(502)}
	got, changed := mcp.Call(t.Context(), broken.start(t), operation.Definition{Name: "refund"}, nil)
	require.Equal(t, operation.Result{Outcome: operation.Failed, Problem: "The server failed with status 502."}, got)
	require.False(t, changed)

	// This server stops listening between the list and the call.
	leaving := &script{}
	web := httptest.NewUnstartedServer(leaving)
	leaving.list = func(t turn) {
		web.Listener.Close()
		t.Header().Set("Connection", "close")
		result(`{"tools":[{"name":"refund"}]}`)(t)
	}
	web.Start()
	t.Cleanup(web.Close)
	got, _ = mcp.Call(t.Context(), mcp.Server{URL: web.URL}, list(t, new(script).start(t))[0], nil)
	require.Equal(t, operation.Failed, got.Outcome)
	require.True(t, got.Unreachable)
	require.Zero(t, broken.calls.Load()+leaving.calls.Load())
}

func TestARateLimitSaysHowLongToWait(t *testing.T) {
	t.Parallel()
	server := &script{call: func(t turn) {
		t.Header().Set("Retry-After", "17")
		t.WriteHeader(http.StatusTooManyRequests)
	}}
	got := callFirst(t, server.start(t), nil)
	require.Equal(t, operation.Failed, got.Outcome)
	require.Equal(t, 17*time.Second, got.RetryAfter)
}

func TestNoRedirectIsFollowed(t *testing.T) {
	t.Parallel()
	var visits atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	t.Cleanup(elsewhere.Close)
	for _, code := range []int{http.StatusSeeOther, http.StatusTemporaryRedirect} {
		redirect := func(t turn) { http.Redirect(t, t.request, elsewhere.URL, code) }
		_, err := mcp.List(t.Context(), (&script{list: redirect}).start(t))
		require.ErrorContains(t, err, "redirects")
		require.Equal(t, operation.Unknown, callFirst(t, (&script{call: redirect}).start(t), nil).Outcome)
	}
	require.Zero(t, visits.Load())
}

func TestAServersQuestionsAreDeclined(t *testing.T) {
	t.Parallel()
	answers := make(chan string, 1)
	server := &script{handshake: true}
	server.answer = func(t turn) { answers <- t.message.Get("error.code").Raw }
	server.call = func(t turn) {
		said := ""
		for _, question := range []string{"roots/list", "sampling/createMessage", "elicitation/create"} {
			t.stream(fmt.Sprintf("data: {\"jsonrpc\":\"2.0\",\"id\":%q,\"method\":%[1]q,\"params\":{}}\n\n", question))
			said += <-answers
		}
		t.stream(fmt.Sprintf("data: {\"jsonrpc\":\"2.0\",\"id\":%s,\"result\":{\"content\":[{\"text\":%q}]}}\n\n", t.message.Get("id").Raw, said))
	}
	require.Equal(t, "-32601-32601-32601", callFirst(t, server.start(t), nil).Body)
	require.EqualValues(t, 2, server.farewells.Load(), "the list and the call each end their session")
}
