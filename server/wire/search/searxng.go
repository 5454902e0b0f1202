package search

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"

	"tenure/server/base/lang"
	"tenure/server/wire/llm"
)

func askSearXNG(ctx context.Context, e Endpoint, query string, language lang.Language) (Answer, *llm.Error) {
	if strings.TrimSpace(e.BaseURL) == "" {
		return Answer{}, failed(llm.UnknownModel, "SearXNG needs the address of an instance")
	}
	address, failure := addressOf(e.BaseURL, "/search")
	if failure != nil {
		return Answer{}, failure
	}
	address.RawQuery = url.Values{
		"q": {withoutBangs(query)}, "format": {"json"}, "language": {strings.ToLower(string(cmp.Or(language, lang.English)))},
	}.Encode()
	var lacksJSON bool
	reply, failure := call{address: address, header: http.Header{}, classify: func(status int, _ string) llm.Failure {
		lacksJSON = status == http.StatusForbidden
		return ""
	}}.send(ctx)
	hits := reply.Get("results")
	switch {
	case lacksJSON:
		return Answer{}, failed(llm.BadKey, "SearXNG refuses to answer in JSON: add json to search.formats in its settings.yml")
	case failure != nil:
		return Answer{}, failure
	case !hits.IsArray():
		return Answer{}, failed(llm.UnknownModel, "the answer is not one of SearXNG: check the address")
	case len(hits.Array()) == 0 && len(reply.Get("unresponsive_engines").Array()) > 0:
		// A watch must not take an outage for "nothing new".
		return Answer{}, failed(llm.Unavailable, "SearXNG found nothing, and some of its engines did not answer")
	}
	answer := Answer{Searches: 1}
	for _, hit := range hits.Array() {
		answer.Results = append(answer.Results, Result{
			Title: hit.Get("title").Str, URL: hit.Get("url").Str, Snippet: hit.Get("content").Str, Date: hit.Get("publishedDate").Str,
		})
	}
	return answer, nil
}

// withoutBangs keeps a query from choosing the engine, or from asking for a redirect with "!!".
func withoutBangs(query string) string {
	words := strings.Fields(query)
	for i, word := range words {
		words[i] = strings.TrimLeft(word, "!")
	}
	return strings.Join(words, " ")
}
