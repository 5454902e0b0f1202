package provider

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
)

// The fields that the protocol itself defines. Any other is the server's own, and goes back to it.
var (
	standardMessageFields = []string{"role", "content", "tool_calls", "refusal", "annotations", "audio", "function_call"}
	standardCallFields    = []string{"id", "type", "index", "function"}
)

func (c openAIChat) read(answer gjson.Result, ids callIDs) (llm.Reply, *llm.Error) {
	choice := answer.Get("choices.0")
	message, finish := choice.Get("message"), choice.Get("finish_reason").Str
	reply := llm.Reply{Stop: llm.Finished, Usage: nestedUsage(answer.Get("usage"), "prompt_tokens", "completion_tokens")}
	switch {
	case finish == "error", choice.Get("error").IsObject():
		words := cmp.Or(choice.Get("error.message").Str, answer.Get("error.message").Str, "no reason given")
		return llm.Reply{}, failed(llm.OutcomeUnknown, "the model failed while it wrote: %s", words)
	case strings.HasPrefix(finish, "content_filter"), message.Get("refusal").Str != "":
		reply.Stop, reply.Text = llm.Refused, message.Get("refusal").Str
		return reply, nil
	case !message.IsObject():
		return llm.Reply{}, failureWithin(answer)
	case finish == "length":
		reply.Stop = llm.Truncated
	}

	text := message.Get("content").Str
	if message.Get("content").IsArray() {
		text = paragraphs(textsAt(message, "content.#.text"))
	}
	thought, text := splitThinking(text)
	reply.Text = text
	reply.Reasoning = paragraphs([]string{cmp.Or(message.Get("reasoning_content").Str, message.Get("reasoning").Str), thought})

	ownOfMessage := c.ownFields(message, standardMessageFields)
	needed := ownOfMessage != "{}"
	var ownOfCalls []string
	for _, call := range message.Get("tool_calls").Array() {
		reply.Calls = append(reply.Calls, llm.Call{
			ID:   ids.take(call.Get("id").Str),
			Name: call.Get("function.name").Str,
			// Some servers send the arguments as an object, whose JSON String returns.
			Arguments: call.Get("function.arguments").String(),
		})
		own := c.ownFields(call, standardCallFields)
		ownOfCalls, needed = append(ownOfCalls, own), needed || own != "{}"
	}
	if needed {
		reply.Opaque = seal(llm.OpenAIChat, `{"message":`+ownOfMessage+`,"calls":`+jsonArray(ownOfCalls)+"}")
	}
	return reply, nil
}

// ownFields is the object without its standard fields and its nulls.
func (openAIChat) ownFields(object gjson.Result, standard []string) string {
	var fields []string
	object.ForEach(func(name, value gjson.Result) bool {
		if name.Str != "" && value.Type != gjson.Null && !slices.Contains(standard, name.Str) {
			fields = append(fields, name.Raw+":"+value.Raw)
		}
		return true
	})
	return "{" + strings.Join(fields, ",") + "}"
}

// splitThinking separates the thinking that opens a reply. The opening tag is missing where a
// template wrote it, and the closing one where the reply was cut off. A later pair is plain text.
func splitThinking(content string) (thought, text string) {
	const opening, closing = "<think>", "</think>"
	rest, opened := strings.CutPrefix(strings.TrimSpace(content), opening)
	thought, text, closed := strings.Cut(rest, closing)
	if opened || closed && !strings.Contains(thought, opening) {
		return thought, text
	}
	return "", content
}
