package provider

import (
	"slices"

	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
)

func (p openAIResponses) read(answer gjson.Result, ids callIDs) (llm.Reply, *llm.Error) {
	reply := llm.Reply{Stop: llm.Finished, Usage: nestedUsage(answer.Get("usage"), "input_tokens", "output_tokens")}
	output, status := answer.Get("output"), answer.Get("status").Str
	switch {
	case !output.IsArray(), status == "failed" && reply.Usage == nil && len(output.Array()) == 0:
		return llm.Reply{}, failureWithin(answer)
	case status == "incomplete" && answer.Get("incomplete_details.reason").Str == "content_filter":
		reply.Stop = llm.Refused
		return reply, nil
	case status == "incomplete":
		reply.Stop = llm.Truncated
	case status != "completed" && status != "":
		return llm.Reply{}, failed(llm.OutcomeUnknown, "the reply ended as %q. %s", status, answer.Get("error.message").Str)
	}

	var texts, thoughts []string
	var items replay
	for _, item := range output.Array() {
		switch item.Get("type").Str {
		case "message":
			if refusals := textsAt(item, "content.#.refusal"); len(refusals) > 0 {
				return llm.Reply{Stop: llm.Refused, Text: paragraphs(refusals), Usage: reply.Usage}, nil
			}
			if said := textsAt(item, "content.#.text"); len(said) > 0 {
				texts = append(texts, said...)
				items.addVisible(item.Raw)
				items.needed = items.needed || item.Get("phase").Str != ""
			}
		case "function_call":
			call := llm.Call{ID: ids.take(item.Get("call_id").Str), Name: item.Get("name").Str, Arguments: item.Get("arguments").String()}
			reply.Calls = append(reply.Calls, call)
			items.addVisible(p.replayableCall(item.Raw, call))
		default:
			thoughts = append(thoughts, slices.Concat(textsAt(item, "summary.#.text"), textsAt(item, "content.#.text"))...)
			items.addHidden(item.Raw)
		}
	}
	reply.Text, reply.Reasoning = paragraphs(texts), paragraphs(thoughts)
	reply.Opaque = items.opaque(llm.OpenAIResponses, reply.Stop)
	return reply, nil
}

func (openAIResponses) replayableCall(item string, call llm.Call) string {
	item = withField(item, "call_id", call.ID)
	item = withField(item, "name", replayableName(call.Name))
	return withField(item, "arguments", replayableArguments(call.Arguments))
}

// textsAt lists the strings at a path that are not blank.
func textsAt(value gjson.Result, path string) (texts []string) {
	for _, text := range value.Get(path).Array() {
		if hasText(text.Str) {
			texts = append(texts, text.Str)
		}
	}
	return texts
}
