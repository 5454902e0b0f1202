package modelserver

import (
	"fmt"
	"net/http"

	"tenure/server/wire/llm"
)

const refusalWords = "I cannot help with that."

// reply always opens with a reasoning item, which can be replayed only if it was asked for encrypted.
func (responses) reply(to *request, answer Answer) object {
	digest := to.whole().digest
	reasoning := object{"type": "reasoning", "id": "rs_" + digest, "summary": []object{}}
	if answer.Reasoning != "" {
		reasoning["summary"] = []object{{"type": "summary_text", "text": answer.Reasoning}}
	}
	if to.encryptsReasoning {
		reasoning["encrypted_content"] = to.sign("")
	}
	output := []object{reasoning}

	part := object{"type": "output_text", "text": answer.Text, "annotations": []object{}}
	if answer.Stop == llm.Refused {
		part = object{"type": "refusal", "refusal": refusalWords}
	}
	if answer.Text != "" || answer.Stop == llm.Refused {
		output = append(output, object{
			"type": "message", "id": "msg_" + digest, "role": "assistant", "status": "completed", "content": []object{part},
		})
	}
	for i, call := range answer.Calls {
		output = append(output, object{
			"type": "function_call", "id": fmt.Sprintf("fc_%s_%d", digest, i), "status": "completed",
			"call_id": to.callID(call.ID, "call", i, true), "name": call.Name, "arguments": call.Arguments,
		})
	}

	usage := answer.Usage
	reply := object{
		"id": "resp_" + digest, "object": "response", "model": to.Model, "status": "completed", "error": nil,
		"output": output,
		"usage": object{
			"input_tokens":          usage.Prompt(),
			"input_tokens_details":  object{"cached_tokens": usage.CacheRead, "cache_write_tokens": usage.CacheWrite},
			"output_tokens":         usage.Output,
			"output_tokens_details": object{"reasoning_tokens": min(tokensIn(len(answer.Reasoning)), usage.Output)},
			"total_tokens":          usage.Prompt() + usage.Output,
		},
	}
	if answer.Stop == llm.Truncated {
		reply["status"], reply["incomplete_details"] = "incomplete", object{"reason": "max_output_tokens"}
	}
	return reply
}

func (responses) failure(to *request, failure llm.Failure, detail string) (int, any) {
	const invalid = "invalid_request_error"
	switch failure {
	case llm.Unavailable:
		return http.StatusServiceUnavailable, openAIError("server_error", nil, "The server is overloaded.")
	case llm.BadKey:
		return http.StatusUnauthorized, openAIError(invalid, "invalid_api_key", "Incorrect API key provided.")
	case llm.AccountExhausted:
		return http.StatusTooManyRequests, openAIError("insufficient_quota", "credit_balance_exhausted", "You have no credit left.")
	case llm.UnknownModel:
		return http.StatusBadRequest, openAIError(invalid, "model_not_found", fmt.Sprintf("The model %q does not exist.", to.Model))
	case llm.ContextFull:
		return http.StatusBadRequest, openAIError(invalid, "context_length_exceeded", "Your input exceeds the context window of this model.")
	case llm.Rejected, llm.OutcomeUnknown:
	}
	return http.StatusBadRequest, openAIError(invalid, nil, detail)
}

func (responses) rateLimit(*request) (int, any) {
	return http.StatusTooManyRequests, openAIError("requests", "rate_limit_exceeded", "Rate limit reached.")
}

func openAIError(kind string, code any, message string) object {
	return object{"error": object{"type": kind, "code": code, "message": message}}
}
