package provider

import (
	"strings"

	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
)

func (a anthropicMessages) read(answer gjson.Result, ids callIDs) (llm.Reply, *llm.Error) {
	content := answer.Get("content")
	if !content.IsArray() {
		return llm.Reply{}, failureWithin(answer)
	}
	reply := llm.Reply{Stop: llm.Finished, Usage: a.usage(answer.Get("usage"))}
	switch answer.Get("stop_reason").Str {
	case "refusal":
		reply.Stop, reply.Text = llm.Refused, answer.Get("stop_details.explanation").Str
		return reply, nil
	case "max_tokens", "model_context_window_exceeded":
		reply.Stop = llm.Truncated
	}

	var texts, thoughts []string
	var blocks replay
	for _, block := range content.Array() {
		switch block.Get("type").Str {
		case "text":
			if text := block.Get("text").Str; strings.TrimSpace(text) != "" {
				texts = append(texts, text)
				blocks.addVisible(block.Raw)
			}
		case "tool_use":
			call := llm.Call{ID: ids.take(block.Get("id").Str), Name: block.Get("name").Str, Arguments: block.Get("input").Raw}
			reply.Calls = append(reply.Calls, call)
			blocks.addVisible(withField(withField(block.Raw, "id", call.ID), "name", replayableName(call.Name)))
		default:
			if thought := block.Get("thinking").Str; thought != "" {
				thoughts = append(thoughts, thought)
			}
			blocks.addHidden(block.Raw)
		}
	}
	reply.Text, reply.Reasoning = paragraphs(texts), paragraphs(thoughts)
	reply.Opaque = blocks.opaque(llm.Anthropic, reply.Stop)
	return reply, nil
}

func (anthropicMessages) usage(usage gjson.Result) *llm.Usage {
	counted := llm.Usage{
		Input:      tokens(usage.Get("input_tokens")),
		CacheRead:  tokens(usage.Get("cache_read_input_tokens")),
		CacheWrite: tokens(usage.Get("cache_creation_input_tokens")),
		Output:     tokens(usage.Get("output_tokens")),
	}
	if counted.Prompt() == 0 || usage.Get("output_tokens").Type != gjson.Number {
		return nil
	}
	return &counted
}
