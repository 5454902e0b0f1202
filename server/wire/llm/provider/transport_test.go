package provider_test

import (
	"context"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	"tenure/server/wire/llm/provider"
	"tenure/test/modelserver"
)

var allProtocols = []llm.Protocol{llm.Anthropic, llm.OpenAIResponses, llm.OpenAIChat}

// emptyReply is a reply without content in all three protocols.
const emptyReply = `{"content":[],"output":[],"choices":[{"message":{}}]}`

func TestTypedAddressesReachTheServer(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(t *testing.T, endpoint llm.Endpoint) {
		c := newTalk(t, endpoint)
		for _, suffix := range []string{"/", "/v1", "/v1/ ", "/v1/chat/completions", "/v1/messages", "/v1/responses?a=b"} {
			c.endpoint.BaseURL = c.server.URL + suffix
			require.Equal(t, "Yes.", c.step(t, modelserver.Answer{Text: "Yes."}).Text)
		}
	})
}

func TestNothingComesFromTheEnvironment(t *testing.T) {
	for _, name := range []string{
		"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "ANTHROPIC_CUSTOM_HEADERS",
		"OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_BASE_URL", "OPENAI_ORG_ID", "OPENAI_CUSTOM_HEADERS",
	} {
		t.Setenv(name, "X-Stray: stray")
	}
	for _, protocol := range allProtocols {
		endpoint := serve(t, protocol, func(w http.ResponseWriter, r *http.Request) {
			assert.Equal(t, "version=2", r.URL.RawQuery)
			assert.NotContains(t, r.Header, "Authorization")
			for _, values := range r.Header {
				assert.NotContains(t, values[0], "stray")
			}
			_, _ = io.WriteString(w, emptyReply)
		})
		endpoint.APIKey, endpoint.BaseURL = "", endpoint.BaseURL+"?version=2"
		_, err := provider.New().Complete(t.Context(), endpoint, question())
		require.NoError(t, err)
	}
}

func TestARedirectIsReportedAndNotFollowed(t *testing.T) {
	t.Parallel()
	for _, protocol := range allProtocols {
		elsewhere, reached := canned(t, protocol, http.StatusOK, emptyReply)
		endpoint := serve(t, protocol, http.RedirectHandler(elsewhere.BaseURL, http.StatusTemporaryRedirect).ServeHTTP)
		_, err := provider.New().Complete(t.Context(), endpoint, question())
		require.Contains(t, requireFailure(t, llm.UnknownModel, err).Message, elsewhere.BaseURL)
		require.Empty(t, reached)
	}
}

func TestOnlyARequestThatLeftHasAnUnknownOutcome(t *testing.T) {
	t.Parallel()
	for _, protocol := range allProtocols {
		ctx, cancel := context.WithCancel(t.Context())
		endpoint := serve(t, protocol, func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			cancel()
			<-r.Context().Done()
		})
		_, err := provider.New().Complete(ctx, endpoint, question())
		requireFailure(t, llm.OutcomeUnknown, err)

		_, err = provider.New().Complete(ctx, endpoint, question())
		requireFailure(t, llm.Unavailable, err)

		// The server speaks no TLS, so the connection fails before anything is sent.
		endpoint.BaseURL = "https" + endpoint.BaseURL[len("http"):]
		_, err = provider.New().Complete(t.Context(), endpoint, question())
		require.Contains(t, requireFailure(t, llm.Unavailable, err).Message, "could not reach")

		_, err = provider.New().Complete(t.Context(), serve(t, protocol, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "1000")
			_, _ = io.WriteString(w, emptyReply)
		}), question())
		require.Contains(t, requireFailure(t, llm.OutcomeUnknown, err).Message, "broke off")
	}
}

func TestAnOversizedRequestIsNotSent(t *testing.T) {
	t.Parallel()
	endpoint, requests := canned(t, llm.OpenAIChat, http.StatusOK, emptyReply)
	request := question()
	request.Messages = append(request.Messages, llm.Message{Role: llm.Assistant, Calls: []llm.Call{
		{ID: "a", Name: "look_up", Result: llm.Result{JPEG: make([]byte, 25<<20)}},
	}})
	_, err := provider.New().Complete(t.Context(), endpoint, request)
	requireFailure(t, llm.ContextFull, err)
	require.Empty(t, requests)
}

func TestParallelCallsKeepTheirConnections(t *testing.T) {
	t.Parallel()
	const callers = 64
	var arrived sync.WaitGroup
	var peers sync.Map
	var connections atomic.Int32
	endpoint := serve(t, llm.OpenAIChat, func(w http.ResponseWriter, r *http.Request) {
		if _, known := peers.LoadOrStore(r.RemoteAddr, true); !known {
			connections.Add(1)
		}
		arrived.Done()
		arrived.Wait()
		_, _ = io.WriteString(w, emptyReply)
	})
	client := provider.New()
	for range 3 {
		arrived.Add(callers)
		var finished sync.WaitGroup
		for range callers {
			finished.Go(func() {
				_, err := client.Complete(t.Context(), endpoint, question())
				assert.NoError(t, err)
			})
		}
		finished.Wait()
	}
	// A busy machine may cost a few connections, but not a new set in every round.
	require.Less(t, int(connections.Load()), 2*callers)
}
