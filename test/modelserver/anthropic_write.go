package modelserver

import (
	"encoding/json"
	"fmt"
	"net/http"

	"tenure/server/wire/llm"
)

const statusOverloaded = 529

// reply always opens with a signed thinking block, whose text is empty unless it was asked for.
func (anthropic) reply(to *request, answer Answer) object {
	thought := ""
	if to.showsThinking {
		thought = answer.Reasoning
	}
	content := []object{{"type": "thinking", "thinking": thought, "signature": to.sign(thought)}}
	if answer.Text != "" {
		content = append(content, object{"type": "text", "text": answer.Text})
	}
	stop := "end_turn"
	for i, call := range answer.Calls {
		// This protocol cannot carry arguments that are not an object.
		input := json.RawMessage("{}")
		if isObject(call.Arguments) {
			input = json.RawMessage(call.Arguments)
		}
		id := to.callID(call.ID, "toolu", i, true)
		content = append(content, object{"type": "tool_use", "id": id, "name": call.Name, "input": input})
		stop = "tool_use"
	}
	if answer.Stop == llm.Truncated {
		stop = "max_tokens"
	}
	reply := object{
		"id": "msg_" + to.whole().digest, "type": "message", "role": "assistant", "model": to.Model,
		"content": content, "stop_reason": stop,
		"usage": object{
			"input_tokens":                answer.Usage.Input,
			"cache_read_input_tokens":     answer.Usage.CacheRead,
			"cache_creation_input_tokens": answer.Usage.CacheWrite,
			"output_tokens":               answer.Usage.Output,
		},
	}
	if answer.Stop == llm.Refused {
		reply["stop_reason"], reply["stop_details"] = "refusal", object{"type": "refusal", "explanation": refusalWords}
	}
	return reply
}

func (anthropic) failure(to *request, failure llm.Failure, detail string) (int, any) {
	switch failure {
	case llm.Unavailable:
		return statusOverloaded, anthropicError("overloaded_error", "Overloaded")
	case llm.BadKey:
		return http.StatusUnauthorized, anthropicError("authentication_error", "invalid x-api-key")
	case llm.UnknownModel:
		return http.StatusNotFound, anthropicError("not_found_error", "model: "+to.Model)
	case llm.AccountExhausted:
		detail = "You have reached your specified API usage limits."
	case llm.ContextFull:
		detail = fmt.Sprintf("prompt is too long: %d tokens", to.whole().tokens)
	case llm.Rejected, llm.OutcomeUnknown:
	}
	return http.StatusBadRequest, anthropicError("invalid_request_error", detail)
}

func (anthropic) rateLimit(*request) (int, any) {
	return http.StatusTooManyRequests, anthropicError("rate_limit_error", "This request would exceed your rate limit.")
}

func anthropicError(kind, message string) object {
	return object{"type": "error", "error": object{"type": kind, "message": message}, "request_id": "req_0"}
}
