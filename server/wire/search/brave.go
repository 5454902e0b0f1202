package search

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"tenure/server/base/lang"
	"tenure/server/wire/llm"
)

func askBrave(ctx context.Context, e Endpoint, query string, language lang.Language) (Answer, *llm.Error) {
	address, failure := addressOf(cmp.Or(strings.TrimSpace(e.BaseURL), "https://api.search.brave.com"), "/res/v1/web/search")
	if failure != nil {
		return Answer{}, failure
	}
	if e.Key == "" {
		return Answer{}, failed(llm.BadKey, "Brave Search needs an API key")
	}
	// Brave would assume the United States, and English is spoken elsewhere too.
	country, code := "ALL", "en"
	if language == lang.German {
		country, code = "DE", "de"
	}
	address.RawQuery = url.Values{
		"q": {query}, "count": {strconv.Itoa(maxResults)}, "country": {country}, "search_lang": {code}, "text_decorations": {"false"},
	}.Encode()
	reply, failure := call{address: address, header: http.Header{"X-Subscription-Token": {e.Key}}, classify: braveFailure}.send(ctx)
	if failure != nil {
		return Answer{}, failure
	}
	// An answer without hits lacks "web", so only its type tells it from another server's.
	if reply.Get("type").Str != "search" && !reply.Get("web").Exists() {
		return Answer{}, failed(llm.OutcomeUnknown, "the answer is not one of Brave Search: check the address")
	}
	answer := Answer{Searches: 1}
	for _, hit := range reply.Get("web.results").Array() {
		answer.Results = append(answer.Results, Result{
			Title: hit.Get("title").Str, URL: hit.Get("url").Str, Snippet: hit.Get("description").Str,
			Date: cmp.Or(hit.Get("page_age").Str, hit.Get("age").Str),
		})
	}
	return answer, nil
}

func braveFailure(_ int, complaint string) llm.Failure {
	switch {
	case strings.Contains(complaint, `"subscription_token_invalid"`):
		return llm.BadKey
	case strings.Contains(complaint, `"quota_limited"`):
		return llm.AccountExhausted
	}
	return ""
}
