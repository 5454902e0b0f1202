package modelserver

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"tenure/server/wire/llm"
)

// Brain plays the model. It is called concurrently, and only for requests that passed every check.
// Its context ends when the client hangs up or the server closes.
type Brain func(ctx context.Context, prompt Prompt) Answer

// Prompt is a request, read back from the wire into the same form for every protocol.
type Prompt struct {
	Protocol llm.Protocol
	Model    string
	System   string
	Tools    []llm.Tool
	// Messages never carry Opaque.
	Messages        []llm.Message
	MaxOutputTokens int
	// Bytes is the size of the request's body.
	Bytes int
}

// Turn is the number of assistant turns so far.
func (p Prompt) Turn() int {
	turns := 0
	for _, message := range p.Messages {
		if message.Role == llm.Assistant {
			turns++
		}
	}
	return turns
}

// Text is everything that the model can read, as one string.
func (p Prompt) Text() string {
	parts := []string{p.System}
	for _, tool := range p.Tools {
		parts = append(parts, tool.Name, tool.Description, string(tool.Schema))
	}
	for _, message := range p.Messages {
		parts = append(parts, message.Text)
		for _, call := range message.Calls {
			parts = append(parts, call.Name, call.Arguments, call.Result.Text)
		}
	}
	return strings.Join(parts, "\n")
}

// LastResult is the result of the latest call, or the zero Result before the first.
func (p Prompt) LastResult() llm.Result {
	for _, message := range slices.Backward(p.Messages) {
		if len(message.Calls) > 0 {
			return message.Calls[len(message.Calls)-1].Result
		}
	}
	return llm.Result{}
}

// Answer is what the model does. One that exceeds the request's output limit is cut off there.
type Answer struct {
	Text      string
	Reasoning string
	// Calls without an ID get one.
	Calls []llm.Call
	// Stop defaults to llm.Finished. Otherwise the calls are still sent, as real servers send them.
	Stop llm.Stop
	// Usage replaces the server's own count, which is a token for every four bytes.
	Usage *llm.Usage
	// NoUsage leaves the count out of the response.
	NoUsage bool
	// Fail makes the server answer as the provider does for that failure.
	// llm.OutcomeUnknown drops the connection.
	Fail llm.Failure
	// RetryAfter turns llm.Unavailable from an overload into a rate limit with that wait.
	RetryAfter time.Duration
}

// Call is an answer that calls one tool. A string or a json.RawMessage is sent as it is, valid or
// not, and nil means no arguments. Call panics if any other value cannot be marshalled.
func Call(name string, args any) Answer {
	call := llm.Call{Name: name}
	switch args := args.(type) {
	case nil:
		call.Arguments = "{}"
	case string:
		call.Arguments = args
	case json.RawMessage:
		call.Arguments = string(args)
	default:
		encoded, err := json.Marshal(args)
		if err != nil {
			panic(fmt.Sprintf("modelserver: arguments of %s: %v", name, err))
		}
		call.Arguments = string(encoded)
	}
	return Answer{Calls: []llm.Call{call}}
}
