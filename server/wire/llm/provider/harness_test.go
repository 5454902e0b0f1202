package provider_test

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	"tenure/server/wire/llm/provider"
	"tenure/test/modelserver"
)

const apiKey = "sk-test-0123456789"

// kinds has one endpoint for each server that the stand-in imitates.
var kinds = map[string]llm.Endpoint{
	"Anthropic":        {Protocol: llm.Anthropic, Model: "claude-sonnet-5-6"},
	"older Anthropic":  {Protocol: llm.Anthropic, Model: "claude-haiku-4-5"},
	"OpenAI Responses": {Protocol: llm.OpenAIResponses, Model: "gpt-6.2-sol"},
	"OpenAI chat":      {Protocol: llm.OpenAIChat, Model: "gpt-5.2"},
	"Gemini":           {Protocol: llm.OpenAIChat, Model: "gemini-3-pro"},
	"OpenRouter":       {Protocol: llm.OpenAIChat, Model: "maker/model"},
	"Ollama":           {Protocol: llm.OpenAIChat, Model: "gpt-oss:20b"},
	"llama.cpp":        {Protocol: llm.OpenAIChat, Model: "local"},
}

var lookUp = llm.Tool{
	Name:        "look_up",
	Description: "Finds an order.",
	Schema:      json.RawMessage(`{"type":"object","properties":{"why":{"type":"string"},"order":{"type":"integer"}}}`),
}

func forEachKind(t *testing.T, test func(*testing.T, llm.Endpoint)) {
	t.Helper()
	for name, endpoint := range kinds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, endpoint)
		})
	}
}

func question() llm.Request {
	return llm.Request{
		System:          "You are Lisa.",
		Tools:           []llm.Tool{lookUp},
		Messages:        []llm.Message{{Role: llm.User, Text: "Where is order 7?"}},
		MaxOutputTokens: 1000,
	}
}

// talk is a conversation with a stand-in.
type talk struct {
	client   llm.Client
	endpoint llm.Endpoint
	request  llm.Request
	server   *modelserver.Server
	next     atomic.Pointer[modelserver.Answer]
	heard    atomic.Pointer[modelserver.Prompt]
	calls    atomic.Int32
}

func newTalk(t testing.TB, endpoint llm.Endpoint) *talk {
	t.Helper()
	c := &talk{client: provider.New(), endpoint: endpoint, request: question()}
	c.server = modelserver.Start(modelserver.Options{APIKey: apiKey, ContextTokens: 50_000},
		func(_ context.Context, prompt modelserver.Prompt) modelserver.Answer {
			c.calls.Add(1)
			c.heard.Store(&prompt)
			return *c.next.Load()
		})
	t.Cleanup(c.server.Close)
	c.endpoint.BaseURL, c.endpoint.APIKey = c.server.URL, apiKey
	return c
}

func (c *talk) try(answer modelserver.Answer) (llm.Reply, error) {
	c.next.Store(&answer)
	return c.client.Complete(context.Background(), c.endpoint, c.request)
}

// step has the model give the answer, and appends its reply with the results, or with a user's nudge.
func (c *talk) step(t require.TestingT, answer modelserver.Answer, results ...llm.Result) llm.Reply {
	reply, err := c.try(answer)
	require.NoError(t, err)
	turn := llm.Message{Role: llm.Assistant, Text: reply.Text, Opaque: reply.Opaque}
	for i, call := range reply.Calls {
		if i < len(results) {
			call.Result = results[i]
		}
		turn.Calls = append(turn.Calls, call)
	}
	c.request.Messages = append(c.request.Messages, turn)
	if len(turn.Calls) == 0 {
		c.request.Messages = append(c.request.Messages, llm.Message{Role: llm.User, Text: "Go on."})
	}
	return reply
}

func serve(t *testing.T, protocol llm.Protocol, handler http.HandlerFunc) llm.Endpoint {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return llm.Endpoint{Protocol: protocol, BaseURL: server.URL, APIKey: apiKey, Model: "local"}
}

// canned serves one fixed response, and hands over the bodies of up to ten requests.
func canned(t *testing.T, protocol llm.Protocol, status int, body string) (llm.Endpoint, <-chan string) {
	t.Helper()
	requests := make(chan string, 10)
	return serve(t, protocol, func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		requests <- string(request)
		w.WriteHeader(status)
		_, _ = io.Copy(w, strings.NewReader(body))
	}), requests
}

func requireFailure(t *testing.T, want llm.Failure, err error) llm.Error {
	t.Helper()
	var failure *llm.Error
	require.ErrorAs(t, err, &failure)
	require.Equal(t, want, failure.Failure, failure.Message)
	require.NotContains(t, failure.Message, apiKey)
	return *failure
}
