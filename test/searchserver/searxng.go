package searchserver

import (
	"net/http"
	"strings"

	"tenure/server/wire/search"
)

type searxng struct{}

func (searxng) read(r *http.Request, _ string) (Query, *reply) {
	values := r.URL.Query()
	switch text := values.Get("q"); {
	case values.Get("format") != "json":
		return Query{}, &reply{http.StatusOK, "SearXNG", "format must be json"}
	case text == "":
		return Query{}, &reply{http.StatusBadRequest, object{"error": "No query"}, "q is required"}
	case strings.Contains(" "+text, " !!"):
		return Query{}, &reply{http.StatusFound, "Redirecting", "!! asks for a redirect"}
	default:
		return Query{Provider: search.SearXNG, Text: text, Language: values.Get("language")}, nil
	}
}

func (searxng) found(query Query, results []search.Result) reply {
	hits := []object{}
	for _, result := range results {
		hit := object{"title": result.Title, "url": result.URL, "content": result.Snippet, "publishedDate": nil}
		if result.Date != "" {
			hit["publishedDate"] = result.Date + "T00:00:00"
		}
		hits = append(hits, hit)
	}
	return reply{status: http.StatusOK, body: object{"query": query.Text, "results": hits, "unresponsive_engines": []any{}}}
}

func (searxng) fail(query Query, fault Fault) reply {
	switch fault {
	case RateLimit, Exhausted:
		return reply{status: http.StatusTooManyRequests, body: "Too Many Requests"}
	case Disabled:
		return reply{status: http.StatusForbidden, body: "403 Forbidden"}
	case SearchFails:
		return reply{status: http.StatusOK, body: object{"query": query.Text, "results": []any{}, "unresponsive_engines": [][]string{{"duckduckgo", "CAPTCHA"}}}}
	}
	return reply{status: http.StatusInternalServerError, body: object{"error": "search error"}}
}
