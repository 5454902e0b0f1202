package provider

import (
	"crypto/rand"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
)

const (
	maxCallIDBytes = 256
	// newCallIDBytes is the only length that Mistral's models take.
	newCallIDBytes = 9
	// maxTokenCount keeps a broken server's count from overflowing a price.
	maxTokenCount = 100_000_000
)

// callIDs is the set of ids that a conversation has used.
type callIDs map[string]bool

func usedCallIDs(request llm.Request) callIDs {
	ids := callIDs{}
	for _, message := range request.Messages {
		for _, call := range message.Calls {
			ids[call.ID] = true
		}
	}
	return ids
}

// take keeps the server's id if it is usable and new, and otherwise makes one.
func (ids callIDs) take(id string) string {
	for id == "" || ids[id] || len(id) > maxCallIDBytes || id != clean(id) {
		id = rand.Text()[:newCallIDBytes]
	}
	ids[id] = true
	return id
}

// readable makes a reply's text fit for a database, and keeps an unfinished reply from acting.
func readable(reply llm.Reply) llm.Reply {
	reply.Text, reply.Reasoning = strings.TrimSpace(clean(reply.Text)), strings.TrimSpace(clean(reply.Reasoning))
	if reply.Stop != llm.Finished {
		reply.Calls = nil
	}
	for i := range reply.Calls {
		call := &reply.Calls[i]
		call.Name, call.Arguments = clean(call.Name), cleanArguments(call.Arguments)
	}
	return reply
}

func clean(text string) string { return strings.ReplaceAll(strings.ToValidUTF8(text, ""), "\x00", "") }

// jsonEscape matches one escape, and takes a surrogate pair as one. Its only matches of six bytes
// are a NUL and half a pair.
var jsonEscape = regexp.MustCompile(`(?i)\\(?:ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|ud[89a-f][0-9a-f]{2}|u0000|.)`)

// cleanArguments also removes the escapes that would turn into a NUL or invalid UTF-8 when decoded.
func cleanArguments(arguments string) string {
	return unlessBlank(jsonEscape.ReplaceAllStringFunc(clean(arguments), func(escape string) string {
		if len(escape) == len(`\u0000`) {
			return ""
		}
		return escape
	}), "{}")
}

func paragraphs(texts []string) string { return strings.Join(texts, "\n\n") }

func hasText(text string) bool { return strings.TrimSpace(clean(text)) != "" }

func tokens(count gjson.Result) int { return int(min(max(count.Float(), 0), maxTokenCount)) }

// nestedUsage reads OpenAI's convention, in which the cache's counts are part of the prompt's.
func nestedUsage(usage gjson.Result, promptKey, outputKey string) *llm.Usage {
	prompt, details := tokens(usage.Get(promptKey)), usage.Get(promptKey+"_details")
	if prompt == 0 || usage.Get(outputKey).Type != gjson.Number {
		return nil
	}
	read := min(tokens(details.Get("cached_tokens")), prompt)
	written := min(tokens(details.Get("cache_write_tokens")), prompt-read)
	// Some servers count thinking in the total only.
	output := max(tokens(usage.Get(outputKey)), tokens(usage.Get("total_tokens"))-prompt)
	return &llm.Usage{Input: prompt - read - written, CacheRead: read, CacheWrite: written, Output: output}
}
