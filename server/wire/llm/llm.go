// Package llm describes a model call without naming a provider. The SDKs live in the provider
// subpackage, so that only the wiring pays for compiling them.
package llm

import (
	"context"
	"encoding/json"
)

// Protocol is the wire format that a model server speaks.
type Protocol string

// The protocols that Tenure speaks.
const (
	Anthropic       Protocol = "ANTHROPIC"
	OpenAIResponses Protocol = "OPENAI_RESPONSES"
	OpenAIChat      Protocol = "OPENAI_CHAT"
)

// Client makes exactly one request per call and never retries. Every failure is an *Error.
type Client interface {
	Complete(ctx context.Context, endpoint Endpoint, request Request) (Reply, error)
	// Embed speaks OpenAI's /v1/embeddings. No text may be empty.
	Embed(ctx context.Context, endpoint Endpoint, texts []string) (Embeddings, error)
}

// Endpoint says where a model lives. An empty BaseURL means the protocol's own maker.
type Endpoint struct {
	Protocol Protocol
	BaseURL  string
	APIKey   string
	Model    string
}

// Request is one turn of a conversation. Between turns, Messages only grows.
type Request struct {
	System          string
	Tools           []Tool
	Messages        []Message
	MaxOutputTokens int
}

// Tool is a function that the model may call. Schema is a JSON Schema of type object.
type Tool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Schema      json.RawMessage `json:"schema"`
}

// Role says who speaks in a message.
type Role string

// The speakers of a conversation.
const (
	User      Role = "USER"
	Assistant Role = "ASSISTANT"
)

// Message is one speaker's turn. An assistant's calls carry their results, so that no history can
// hold a call without its answer.
type Message struct {
	Role  Role
	Text  string
	Calls []Call
	// Opaque is Reply.Opaque, unchanged.
	Opaque []byte
}

// Call is a model's request to run a tool.
type Call struct {
	// ID is not empty and is unique within the conversation.
	ID   string
	Name string
	// Arguments is what the model wrote, which need not be valid JSON.
	Arguments string
	Result    Result
}

// Result answers a call.
type Result struct {
	Text   string
	Failed bool
	// JPEG is a picture for the model to look at, or nil.
	JPEG []byte
}

// Stop says why the model ended its reply.
type Stop string

// The reasons for a reply to end. A truncated or refused reply has no calls.
const (
	Finished  Stop = "FINISHED"
	Truncated Stop = "TRUNCATED"
	Refused   Stop = "REFUSED"
)

// Reply is the model's turn.
type Reply struct {
	Text string
	// Reasoning is the readable part of the model's thinking, where the provider shows any.
	Reasoning string
	Calls     []Call
	// Opaque is whatever the provider needs back beyond Text and Calls, or nil.
	Opaque []byte
	Stop   Stop
	// Usage is nil when the provider reported none, which means unknown, not free.
	Usage *Usage
}

// Embeddings are a vector for each text, in the texts' order and all of one length.
type Embeddings struct {
	Vectors [][]float32
	// Usage is nil when the provider reported none.
	Usage *Usage
}

// Usage counts tokens. The four counts are disjoint, whatever the provider's convention.
type Usage struct {
	Input      int
	CacheRead  int
	CacheWrite int
	Output     int
}

// Prompt is the size of the whole prompt, cached or not.
func (u Usage) Prompt() int { return u.Input + u.CacheRead + u.CacheWrite }
