package provider

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/tidwall/sjson"

	"tenure/server/wire/llm"
)

// anthropicVersion is pinned, so that a new SDK changes nothing on the wire, and gateways that
// imitate this API understand it.
const anthropicVersion = "2023-06-01"

// thinksAdaptively matches the models from Claude 5 on. Some older ones refuse the setting.
var thinksAdaptively = regexp.MustCompile(`^claude-[a-z]+-([5-9]|[1-9]\d)(-|$)`)

type anthropicMessages struct{}

func (a anthropicMessages) send(ctx context.Context, via *exchange, request llm.Request) error {
	// The SDK adds /v1 itself.
	options := []option.RequestOption{
		option.WithBaseURL(strings.TrimSuffix(via.baseURL(), "v1/")),
		option.WithHTTPClient(via),
		option.WithMaxRetries(0),
		option.WithRequestTimeout(maxCallTime),
		option.WithoutOpenTelemetry(),
		option.WithHeader("anthropic-version", anthropicVersion),
		option.WithResponseBodyInto(new([]byte)),
	}
	if via.endpoint.APIKey != "" {
		options = append(options, option.WithHeader("x-api-key", via.endpoint.APIKey))
	}
	body, err := json.Marshal(a.body(via.endpoint.Model, request))
	if err == nil && len(request.Tools) > 0 {
		body, err = sjson.SetRawBytes(body, "tools", a.tools(request.Tools))
	}
	if err != nil {
		return err
	}
	client := anthropic.Client{Options: options}
	return client.Post(ctx, "v1/messages", body, nil)
}

// tools passes the schemas on as they are. An encoder would check each of them again in every call.
func (anthropicMessages) tools(offered []llm.Tool) []byte {
	encoded := append(make([]byte, 0, len(offered)<<10), '[')
	for _, tool := range offered {
		name, _ := json.Marshal(tool.Name) // A text cannot fail.
		description, _ := json.Marshal(tool.Description)
		encoded = fmt.Appendf(encoded, `{"name":%s,"description":%s,"input_schema":%s},`, name, description, []byte(tool.Schema))
	}
	return append(encoded[:len(encoded)-1], ']')
}

// These stand in for the SDK's types, whose encoder goes over the whole history once for each level of nesting.
type (
	anthropicBody struct {
		Model     string            `json:"model"`
		MaxTokens int               `json:"max_tokens"`
		System    []*anthropicBlock `json:"system,omitempty"`
		Thinking  map[string]string `json:"thinking,omitempty"`
		Messages  []anthropicTurn   `json:"messages"`
	}
	anthropicTurn struct {
		Role string `json:"role"`
		// Content is blocks of ours, or a reply's own as raw JSON.
		Content []any `json:"content"`
	}
	anthropicBlock struct {
		Type         string            `json:"type"`
		Text         *string           `json:"text,omitempty"`
		Source       map[string]string `json:"source,omitempty"`
		ID           string            `json:"id,omitempty"`
		Name         string            `json:"name,omitempty"`
		Input        json.RawMessage   `json:"input,omitempty"`
		ToolUseID    string            `json:"tool_use_id,omitempty"`
		Content      []*anthropicBlock `json:"content,omitempty"`
		IsError      bool              `json:"is_error,omitempty"`
		CacheControl map[string]string `json:"cache_control,omitempty"`
	}
)

var cacheMark = map[string]string{"type": "ephemeral"}

func textBlock(text string) *anthropicBlock { return &anthropicBlock{Type: "text", Text: &text} }

func (a anthropicMessages) body(model string, request llm.Request) anthropicBody {
	body := anthropicBody{Model: model, MaxTokens: request.MaxOutputTokens}
	if request.System != "" {
		// This mark covers the tools too, and serves every conversation that opens alike.
		body.System = []*anthropicBlock{{Type: "text", Text: &request.System, CacheControl: cacheMark}}
	}
	if thinksAdaptively.MatchString(model) {
		body.Thinking = map[string]string{"type": "adaptive", "display": "summarized"}
	}
	for _, message := range request.Messages {
		if message.Role == llm.User {
			body.Messages = append(body.Messages, anthropicTurn{"user", []any{textBlock(message.Text)}})
			continue
		}
		body.Messages = append(body.Messages, anthropicTurn{"assistant", a.assistantBlocks(message)})
		if len(message.Calls) > 0 {
			body.Messages = append(body.Messages, anthropicTurn{"user", a.resultBlocks(message.Calls)})
		}
	}
	// A lone question without tools has no next turn, so a cache write would only cost more.
	if len(request.Tools) > 0 || len(request.Messages) > 1 {
		a.markForCache(body.Messages)
	}
	return body
}

// markForCache marks where this request ends and where the one before it ended. The server looks
// back only 20 blocks from a mark, which one turn with many calls would exceed.
func (anthropicMessages) markForCache(turns []anthropicTurn) {
	marks := 0
	for i := len(turns) - 1; i >= 0 && marks < 2; i-- {
		if turn := turns[i]; turn.Role == "user" && (i == len(turns)-1 || turns[i+1].Role != "user") {
			turn.Content[len(turn.Content)-1].(*anthropicBlock).CacheControl = cacheMark
			marks++
		}
	}
}

func (anthropicMessages) assistantBlocks(message llm.Message) (blocks []any) {
	for _, block := range unseal(llm.Anthropic, message).Array() {
		blocks = append(blocks, json.RawMessage(block.Raw))
	}
	if blocks != nil {
		return blocks
	}
	if message.Text != "" {
		blocks = append(blocks, textBlock(message.Text))
	}
	for _, call := range message.Calls {
		blocks = append(blocks, &anthropicBlock{Type: "tool_use", ID: call.ID, Name: call.Name, Input: json.RawMessage(call.Arguments)})
	}
	return blocks
}

func (anthropicMessages) resultBlocks(calls []llm.Call) (blocks []any) {
	for _, call := range calls {
		result := &anthropicBlock{Type: "tool_result", ToolUseID: call.ID, IsError: call.Result.Failed, Content: []*anthropicBlock{textBlock(call.Result.Text)}}
		// A result that is marked as an error may hold text only.
		if len(call.Result.JPEG) > 0 && !call.Result.Failed {
			source := map[string]string{"type": "base64", "media_type": "image/jpeg", "data": base64.StdEncoding.EncodeToString(call.Result.JPEG)}
			result.Content = append(result.Content, &anthropicBlock{Type: "image", Source: source})
		}
		blocks = append(blocks, result)
	}
	return blocks
}
