package searchserver

import (
	"cmp"
	"html"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tenure/server/wire/search"
)

type brave struct{}

func (b brave) read(r *http.Request, key string) (Query, *reply) {
	values := r.URL.Query()
	text, language := values.Get("q"), cmp.Or(values.Get("search_lang"), "en")
	count, _ := strconv.Atoi(cmp.Or(values.Get("count"), "20"))
	var violation string
	switch token := r.Header.Get("X-Subscription-Token"); {
	case token == "":
		violation = "x-subscription-token is required"
	case token != key:
		return Query{}, new(b.fail(Query{}, Disabled))
	case !slices.Contains([]string{"", "*/*", "application/json"}, r.Header.Get("Accept")):
		violation = "accept must be application/json"
	case text == "", utf8.RuneCountInString(text) > 400, len(strings.Fields(text)) > 50:
		violation = "q needs 1 to 400 characters and at most 50 words"
	case count < 1, count > 20:
		violation = "count must be from 1 to 20"
	case !slices.Contains([]string{"en", "de"}, language):
		violation = "search_lang is unknown"
	case !slices.Contains([]string{"", "ALL", "US", "GB", "DE", "AT", "CH"}, values.Get("country")):
		violation = "country is unknown"
	default:
		return Query{Provider: search.Brave, Text: text, Language: language}, nil
	}
	refusal := b.error(http.StatusUnprocessableEntity, "VALIDATION", violation)
	refusal.violation = violation
	return Query{}, &refusal
}

func (brave) found(query Query, results []search.Result) reply {
	body := object{"type": "search", "query": object{"original": query.Text, "more_results_available": false}}
	var hits []object
	for _, result := range results {
		hit := object{"title": result.Title, "url": result.URL}
		if result.Snippet != "" {
			hit["description"] = html.EscapeString(result.Snippet)
		}
		if result.Date != "" {
			hit["page_age"] = result.Date + "T09:30:00"
		}
		hits = append(hits, hit)
	}
	if len(hits) > 0 {
		body["web"] = object{"type": "search", "results": hits}
	}
	return reply{status: http.StatusOK, body: body}
}

func (b brave) fail(_ Query, fault Fault) reply {
	switch fault {
	case RateLimit:
		return b.error(http.StatusTooManyRequests, "RATE_LIMITED", "Too many requests for this plan.")
	case Exhausted:
		return b.error(http.StatusTooManyRequests, "QUOTA_LIMITED", "The quota of this plan is used up.")
	case Disabled:
		return b.error(http.StatusUnprocessableEntity, "SUBSCRIPTION_TOKEN_INVALID", "The subscription token is invalid.")
	}
	return reply{status: http.StatusBadGateway, body: "502 Bad Gateway"}
}

func (brave) error(status int, code, detail string) reply {
	return reply{status: status, body: object{"type": "ErrorResponse", "error": object{"status": status, "code": code, "detail": detail}}}
}
