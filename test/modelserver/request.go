package modelserver

import (
	"errors"
	"fmt"
	"regexp"

	"tenure/server/wire/llm"
)

const maxTools = 128

var toolName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

// request is a prompt while it is read. Its methods hold the rules that all protocols share.
type request struct {
	Prompt

	// unanswered maps the calls of the latest assistant turn that lack a result to their positions.
	unanswered map[string]int
	callIDs    map[string]bool
	claims     []claim
	// prefixes[n] covers the system prompt, the tools and the first n messages.
	prefixes []prefix
	// cacheMarks are the positions in prefixes that the request caches.
	cacheMarks []int

	// showsThinking and encryptsReasoning say what the request asked to get back.
	showsThinking, encryptsReasoning bool
	server                           chatServer
}

func (r *request) addTool(tool llm.Tool) error {
	if !toolName.MatchString(tool.Name) {
		return fmt.Errorf("tool name %q does not match %s", tool.Name, toolName)
	}
	for _, other := range r.Tools {
		if other.Name == tool.Name {
			return fmt.Errorf("tool names must be unique: %s", tool.Name)
		}
	}
	r.Tools = append(r.Tools, tool)
	if len(r.Tools) > maxTools {
		return fmt.Errorf("at most %d tools are allowed", maxTools)
	}
	return checkSchema(tool)
}

func (r *request) addUser(text string) error {
	if blank(text) {
		return errors.New("a user message must not be empty")
	}
	r.Messages = append(r.Messages, llm.Message{Role: llm.User, Text: text})
	return r.allAnswered()
}

// addAssistant takes one turn. hasThought says whether it came back with its thinking.
func (r *request) addAssistant(text string, calls []llm.Call, hasThought bool) error {
	if err := r.allAnswered(); err != nil {
		return err
	}
	if blank(text) && len(calls) == 0 {
		return errors.New("an assistant message needs text or a call")
	}
	if r.callIDs == nil {
		r.callIDs, r.unanswered = map[string]bool{}, map[string]int{}
	}
	for i, call := range calls {
		switch {
		case call.ID == "" || r.callIDs[call.ID]:
			return fmt.Errorf("call ids must be unique and not empty: %q", call.ID)
		case !toolName.MatchString(call.Name):
			return fmt.Errorf("call name %q does not match %s", call.Name, toolName)
		case !isObject(call.Arguments):
			return fmt.Errorf("the arguments of call %s are not a JSON object", call.ID)
		}
		if err := r.claimCallID(call.ID, hasThought); err != nil {
			return err
		}
		r.callIDs[call.ID], r.unanswered[call.ID] = true, i
	}
	r.Messages = append(r.Messages, llm.Message{Role: llm.Assistant, Text: text, Calls: calls})
	return nil
}

func (r *request) addResult(callID string, result llm.Result) error {
	position, open := r.unanswered[callID]
	if !open {
		return fmt.Errorf("unexpected result for %q: the previous message has no such open call", callID)
	}
	delete(r.unanswered, callID)
	r.Messages[len(r.Messages)-1].Calls[position].Result = result
	return nil
}

func (r *request) allAnswered() error {
	for id := range r.unanswered {
		return fmt.Errorf("call %s has no result immediately after it", id)
	}
	return nil
}

// finish checks what only the whole request shows.
func (r *request) finish() error {
	if r.Model == "" {
		return errors.New("model is required")
	}
	if len(r.Messages) == 0 || r.Messages[0].Role != llm.User {
		return errors.New("the conversation must start with a user message")
	}
	if last := r.Messages[len(r.Messages)-1]; last.Role == llm.Assistant && len(last.Calls) == 0 {
		return errors.New("prefill is not supported: the conversation must end with a user message")
	}
	if err := r.allAnswered(); err != nil {
		return err
	}
	r.prefixes = measure(r.Prompt)
	if r.Protocol != llm.Anthropic {
		r.cacheMarks = []int{0, len(r.Messages)}
	}
	return r.checkClaims()
}

// fits says whether the prompt fits the context. For Ollama it always does: old messages go silently.
func (r *request) fits(contextTokens int) bool {
	if contextTokens == 0 || r.whole().tokens <= contextTokens {
		return true
	}
	if r.server != ollama {
		return false
	}
	dropped := 0
	without := func(n int) int { return r.whole().tokens - r.prefixes[n].tokens + r.prefixes[0].tokens }
	for dropped < len(r.Messages)-1 && without(dropped) > contextTokens {
		dropped++
	}
	r.Messages, r.cacheMarks = r.Messages[dropped:], nil
	r.prefixes[len(r.prefixes)-1].tokens = min(without(dropped), contextTokens)
	return true
}

func (r *request) whole() prefix { return r.prefixes[len(r.prefixes)-1] }
