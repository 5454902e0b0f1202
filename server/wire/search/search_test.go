package search_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/server/base/lang"
	"tenure/server/wire/llm"
	"tenure/server/wire/search"
	"tenure/test/searchserver"
)

const key = "key-for-tests"

var (
	providers = []search.Provider{search.Brave, search.Anthropic, search.SearXNG}
	tokens    = &llm.Usage{Input: searchserver.InputTokens, Output: searchserver.OutputTokens}
)

func start(t *testing.T) *searchserver.Server {
	server := searchserver.Start(key)
	t.Cleanup(func() {
		server.Close()
		assert.Empty(t, server.Refusals())
	})
	return server
}

func at(provider search.Provider, address string) search.Endpoint {
	return search.Endpoint{Provider: provider, BaseURL: address, Key: key + "\n", Model: "claude-haiku-5-5"}
}

func failureOf(err error) llm.Failure {
	if failure, failed := errors.AsType[*llm.Error](err); failed {
		return failure.Failure
	}
	return ""
}

func TestEveryProviderGivesCleanResults(t *testing.T) {
	for provider, want := range map[search.Provider]struct {
		pasted, date string
		usage        *llm.Usage
	}{
		search.Brave:     {"/res/v1/", "2026-03-01", nil},
		search.Anthropic: {"/v1/messages", "March 1, 2026", tokens},
		search.SearXNG:   {"/search?q=test", "2026-03-01", nil},
	} {
		server := start(t)
		answer, err := search.Do(t.Context(), at(provider, server.URL), "!! nothing", lang.English)
		require.NoError(t, err)
		assert.Equal(t, search.Answer{Searches: 1, Usage: want.usage}, answer)

		server.Find(
			search.Result{Title: "<b>R&amp;D</b>\n", URL: "HTTPS://Example.org/ü#a", Snippet: "Grants & loans", Date: "2026-03-01"},
			search.Result{Title: "Again", URL: "https://example.org/%C3%BC"}, search.Result{Title: "Script", URL: "javascript:a()"},
		)
		answer, err = search.Do(t.Context(), at(provider, strings.TrimPrefix(server.URL, "http://")+want.pasted), " Förderung\nR&D", lang.German)
		require.NoError(t, err)
		assert.Equal(t, []search.Result{{Title: "R&D", URL: "https://example.org/%C3%BC", Snippet: "Grants & loans", Date: want.date}}, answer.Results)
		assert.Equal(t, []searchserver.Query{{Provider: provider, Text: "Förderung R&D", Language: "de"}}, server.Queries()[1:])
	}
}

func TestAFailureSaysWhatToDoNextAndIsNotRepeated(t *testing.T) {
	server := start(t)
	for fault, want := range map[searchserver.Fault][3]llm.Failure{
		searchserver.Outage:      {llm.Unavailable, llm.Unavailable, llm.Unavailable},
		searchserver.RateLimit:   {llm.Unavailable, llm.Unavailable, llm.Unavailable},
		searchserver.SearchFails: {llm.Unavailable, llm.Unavailable, llm.Unavailable},
		searchserver.Exhausted:   {llm.AccountExhausted, llm.AccountExhausted, llm.Unavailable},
		searchserver.Disabled:    {llm.BadKey, llm.BadKey, llm.BadKey},
		searchserver.HangUp:      {llm.OutcomeUnknown, llm.OutcomeUnknown, llm.OutcomeUnknown},
	} {
		for i, provider := range providers {
			server.Fail(provider, fault)
			before := len(server.Queries())
			answer, err := search.Do(t.Context(), at(provider, server.URL), "grants", lang.English)
			assert.Equal(t, want[i], failureOf(err), "%s at %s", fault, provider)
			assert.Len(t, server.Queries(), before+1)
			if provider == search.Anthropic && fault == searchserver.SearchFails {
				assert.Equal(t, search.Answer{Usage: tokens}, answer)
			} else {
				assert.Zero(t, answer)
			}
		}
	}
}

func TestASearchThatNeverLeftIsFree(t *testing.T) {
	server := start(t)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, provider := range providers {
		_, err := search.Do(ended, at(provider, server.URL), "grants", lang.English)
		assert.Equal(t, llm.Unavailable, failureOf(err))
		for _, query := range []string{" ", strings.Repeat("a ", 51), strings.Repeat("ä", 401)} {
			_, err = search.Do(t.Context(), at(provider, server.URL), query, lang.English)
			assert.Equal(t, llm.Rejected, failureOf(err))
		}
	}
	assert.Empty(t, server.Queries())
}

func TestTheKeyGoesToOneAddressAndIntoNoError(t *testing.T) {
	elsewhere := start(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if rest, moved := strings.CutPrefix(r.RequestURI, "/moved"); moved {
			http.Redirect(w, r, elsewhere.URL+rest, http.StatusTemporaryRedirect)
			return
		}
		w.WriteHeader(http.StatusUnauthorized)
		_, _ = io.WriteString(w, `{"error":{"message":"`+key+` is unknown"}}`)
	}))
	defer server.Close()
	for _, provider := range providers {
		_, err := search.Do(t.Context(), at(provider, server.URL), "grants", lang.English)
		assert.Equal(t, &llm.Error{Failure: llm.BadKey, Message: "HTTP 401: ••• is unknown"}, err)
		_, err = search.Do(t.Context(), at(provider, server.URL+"/moved"), "grants", lang.English)
		assert.Equal(t, llm.UnknownModel, failureOf(err))
	}
	assert.Empty(t, elsewhere.Queries())
}
