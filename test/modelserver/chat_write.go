package modelserver

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"tenure/server/wire/llm"
)

// chatServer is the implementation of the chat protocol that is imitated.
type chatServer int

const (
	llamaCpp chatServer = iota
	openAI
	gemini
	openRouter
	ollama
)

var (
	openAIModel        = regexp.MustCompile(`^(gpt-[5-9]|o\d)`)
	toolsNeedResponses = regexp.MustCompile(`^gpt-(5\.6|6-astra|6\.1-sol)`)
)

func chatServerFor(model string) chatServer {
	switch {
	case strings.Contains(model, "/"):
		return openRouter
	case strings.Contains(model, ":"):
		return ollama
	case strings.HasPrefix(model, "gemini"):
		return gemini
	case openAIModel.MatchString(model):
		return openAI
	}
	return llamaCpp
}

func (c chat) reply(to *request, answer Answer) object {
	message := object{"role": "assistant", "content": nil, "refusal": nil}
	if answer.Text != "" {
		message["content"] = answer.Text
	}
	mustReturn := answer.Reasoning != "" && c.addReasoning(to.server, message, answer.Reasoning)

	finish := "stop"
	var calls []object
	for i, call := range answer.Calls {
		entry := object{
			"id": to.callID(call.ID, "call", i, mustReturn), "type": "function", "index": i,
			"function": object{"name": call.Name, "arguments": call.Arguments},
		}
		if to.server == gemini {
			entry["extra_content"] = object{"google": object{"thought_signature": to.sign("")}}
		}
		calls = append(calls, entry)
		message["tool_calls"], finish = calls, "tool_calls"
	}
	switch answer.Stop {
	case llm.Truncated:
		finish = "length"
	case llm.Refused:
		finish, message["refusal"] = "content_filter", refusalWords
	case llm.Finished:
	}

	usage := answer.Usage
	return object{
		"id": "chatcmpl-" + to.whole().digest, "object": "chat.completion", "model": to.Model,
		"choices": []object{{"index": 0, "message": message, "finish_reason": finish}},
		"usage": object{
			"prompt_tokens":         usage.Prompt(),
			"prompt_tokens_details": object{"cached_tokens": usage.CacheRead, "cache_write_tokens": usage.CacheWrite},
			"completion_tokens":     usage.Output,
			"total_tokens":          usage.Prompt() + usage.Output,
		},
	}
}

// addReasoning shows the reasoning as the server does, and says whether it wants it back.
func (chat) addReasoning(server chatServer, message object, reasoning string) bool {
	switch server {
	case llamaCpp:
		message["reasoning_content"] = reasoning
	case ollama:
		message["reasoning"] = reasoning
	case openRouter:
		message["reasoning"] = reasoning
		message["reasoning_details"] = []object{{"type": "reasoning.text", "text": reasoning}}
	case openAI, gemini:
	}
	return server == llamaCpp || server == openRouter
}

func (chat) failure(to *request, failure llm.Failure, detail string) (int, any) {
	switch {
	case to.server == openRouter:
		return openRouterFailure(to, failure, detail)
	case to.server == gemini:
		return geminiFailure(to, failure, detail)
	case to.server == llamaCpp && failure == llm.ContextFull:
		message := fmt.Sprintf("request (%d tokens) exceeds the available context size", to.whole().tokens)
		return http.StatusBadRequest, openAIError("exceed_context_size_error", http.StatusBadRequest, message)
	case to.server == ollama && failure == llm.UnknownModel:
		return http.StatusNotFound, openAIError("not_found_error", nil, fmt.Sprintf("model '%s' not found", to.Model))
	}
	return responses{}.failure(to, failure, detail)
}

func (chat) rateLimit(to *request) (int, any) {
	if to.server == gemini {
		return geminiError(http.StatusTooManyRequests, "RESOURCE_EXHAUSTED", "You exceeded your current quota.")
	}
	return responses{}.rateLimit(to)
}

func openRouterFailure(to *request, failure llm.Failure, detail string) (int, any) {
	code := http.StatusBadRequest
	switch failure {
	case llm.Unavailable:
		// The status line is already sent when the provider behind OpenRouter fails.
		return http.StatusOK, object{"error": object{"code": http.StatusBadGateway, "message": "Provider returned error"}}
	case llm.BadKey:
		code, detail = http.StatusUnauthorized, "User not found."
	case llm.AccountExhausted:
		code, detail = http.StatusPaymentRequired, "Insufficient credits."
	case llm.UnknownModel:
		detail = to.Model + " is not a valid model ID"
	case llm.ContextFull:
		detail = "This endpoint's maximum context length is less than you requested."
	case llm.Rejected, llm.OutcomeUnknown:
	}
	return code, object{"error": object{"code": code, "message": detail}}
}

func geminiFailure(to *request, failure llm.Failure, detail string) (int, any) {
	switch failure {
	case llm.Unavailable:
		return geminiError(http.StatusServiceUnavailable, "UNAVAILABLE", "The model is overloaded.")
	case llm.AccountExhausted:
		return geminiError(http.StatusTooManyRequests, "RESOURCE_EXHAUSTED", "Your prepayment credits are depleted.")
	case llm.UnknownModel:
		return geminiError(http.StatusNotFound, "NOT_FOUND", "models/"+to.Model+" is not found")
	case llm.BadKey:
		detail = "API key not valid. Please pass a valid API key."
	case llm.ContextFull:
		detail = "The input token count exceeds the maximum number of tokens allowed."
	case llm.Rejected, llm.OutcomeUnknown:
	}
	return geminiError(http.StatusBadRequest, "INVALID_ARGUMENT", detail)
}

func geminiError(code int, status, message string) (int, any) {
	return code, []object{{"error": object{"code": code, "status": status, "message": message}}}
}
