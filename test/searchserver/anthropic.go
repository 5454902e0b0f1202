package searchserver

import (
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"tenure/server/wire/search"
)

// The tokens that Anthropic's stand-in reports for every reply, one whose search failed too.
const (
	InputTokens  = 8000
	OutputTokens = 200
)

type anthropic struct{}

// messagesRequest lacks what current models refuse, such as temperature or a forced tool_choice.
type messagesRequest struct {
	Model     string
	MaxTokens int `json:"max_tokens"`
	System    string
	Messages  []struct{ Role, Content string }
	Tools     []struct {
		Type, Name   string
		MaxUses      int                             `json:"max_uses"`
		UserLocation *struct{ Type, Country string } `json:"user_location"`
	}
}

func (a anthropic) read(r *http.Request, key string) (Query, *reply) {
	var asked messagesRequest
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	var violation string
	switch err := decoder.Decode(&asked); {
	case r.Header.Get("X-Api-Key") != key:
		return Query{}, new(a.error(http.StatusUnauthorized, "authentication_error", "invalid x-api-key"))
	case r.Header.Get("Anthropic-Version") != "2023-06-01":
		violation = "anthropic-version: header is required"
	case err != nil:
		violation = err.Error()
	case asked.Model == "", asked.MaxTokens < 1:
		violation = "model and max_tokens are required"
	case len(asked.Messages) != 1 || asked.Messages[0].Role != "user" || strings.TrimSpace(asked.Messages[0].Content) == "":
		violation = "messages: one user message with text is required"
	case len(asked.Tools) != 1 || asked.Tools[0].Type != "web_search_20250305" || asked.Tools[0].Name != "web_search":
		violation = "tools: web_search_20250305 under the name web_search is required"
	case asked.Tools[0].MaxUses < 1:
		violation = "tools.0.max_uses: must be at least 1"
	case asked.Tools[0].UserLocation != nil && asked.Tools[0].UserLocation.Type != "approximate":
		violation = "tools.0.user_location.type: must be approximate"
	default:
		query := Query{Provider: search.Anthropic, Text: asked.Messages[0].Content}
		if place := asked.Tools[0].UserLocation; place != nil {
			query.Language = strings.ToLower(place.Country)
		}
		return query, nil
	}
	refusal := a.error(http.StatusBadRequest, "invalid_request_error", violation)
	refusal.violation = violation
	return Query{}, &refusal
}

func (a anthropic) found(query Query, results []search.Result) reply {
	hits := []object{}
	var texts []object
	for _, result := range results {
		hit := object{"type": "web_search_result", "title": result.Title, "url": result.URL, "encrypted_content": "c2VhbGVk", "page_age": nil}
		if day, err := time.Parse(time.DateOnly, result.Date); err == nil {
			hit["page_age"] = day.Format("January 2, 2006")
		}
		if hits = append(hits, hit); result.Snippet != "" {
			texts = append(texts, object{"type": "text", "text": "This page bears on the query.", "citations": []object{{
				"type": "web_search_result_location", "url": result.URL, "title": result.Title, "cited_text": result.Snippet, "encrypted_index": "aW5kZXg=",
			}}})
		}
	}
	return a.message(query, hits, 1, texts)
}

func (a anthropic) fail(query Query, fault Fault) reply {
	switch fault {
	case RateLimit:
		return a.error(http.StatusTooManyRequests, "rate_limit_error", "This request would exceed the rate limit.")
	case Exhausted:
		return a.error(http.StatusBadRequest, "invalid_request_error", "You have reached your specified API usage limits.")
	case Disabled:
		return a.error(http.StatusBadRequest, "invalid_request_error", "Web search is not enabled for this organization.")
	case SearchFails:
		return a.message(query, object{"type": "web_search_tool_result_error", "error_code": "unavailable"}, 0, nil)
	}
	return a.error(529, "overloaded_error", "Overloaded")
}

func (anthropic) message(query Query, found any, billed int, texts []object) reply {
	return reply{status: http.StatusOK, body: object{
		"type": "message", "role": "assistant", "stop_reason": "end_turn",
		"content": append([]object{
			{"type": "thinking", "thinking": "", "signature": "c2lnbmVk"},
			{"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": object{"query": query.Text}},
			{"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": found},
		}, texts...),
		"usage": object{"input_tokens": InputTokens, "output_tokens": OutputTokens, "server_tool_use": object{"web_search_requests": billed}},
	}}
}

func (anthropic) error(status int, kind, message string) reply {
	return reply{status: status, body: object{"type": "error", "error": object{"type": kind, "message": message}}}
}
