package provider

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"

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
	if len(request.Tools) > 0 {
		options = append(options, option.WithJSONSet("tools", a.tools(request.Tools)))
	}
	service := anthropic.MessageService{Options: options}
	_, err := service.New(ctx, a.params(via.endpoint.Model, request))
	return err
}

// anthropicTool stands in for the SDK's type, whose encoder goes over each schema several times in every call.
type anthropicTool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Schema      json.RawMessage `json:"input_schema"`
}

func (anthropicMessages) tools(offered []llm.Tool) (tools []anthropicTool) {
	for _, tool := range offered {
		tools = append(tools, anthropicTool(tool))
	}
	return tools
}

func (a anthropicMessages) params(model string, request llm.Request) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{Model: model, MaxTokens: int64(request.MaxOutputTokens)}
	if request.System != "" {
		// This mark covers the tools too, and serves every conversation that opens alike.
		params.System = []anthropic.TextBlockParam{{Text: request.System, CacheControl: anthropic.NewCacheControlEphemeralParam()}}
	}
	if thinksAdaptively.MatchString(model) {
		params.Thinking.OfAdaptive = &anthropic.ThinkingConfigAdaptiveParam{Display: anthropic.ThinkingConfigAdaptiveDisplaySummarized}
	}
	for _, message := range request.Messages {
		if message.Role == llm.User {
			params.Messages = append(params.Messages, anthropic.NewUserMessage(anthropic.NewTextBlock(message.Text)))
			continue
		}
		params.Messages = append(params.Messages, anthropic.NewAssistantMessage(a.assistantBlocks(message)...))
		if len(message.Calls) > 0 {
			params.Messages = append(params.Messages, anthropic.NewUserMessage(a.resultBlocks(message.Calls)...))
		}
	}
	// A lone question without tools has no next turn, so a cache write would only cost more.
	if len(request.Tools) > 0 || len(request.Messages) > 1 {
		a.markForCache(params.Messages)
	}
	return params
}

// markForCache marks where this request ends and where the one before it ended. The server looks
// back only 20 blocks from a mark, which one turn with many calls would exceed.
func (anthropicMessages) markForCache(messages []anthropic.MessageParam) {
	marks := 0
	for i := len(messages) - 1; i >= 0 && marks < 2; i-- {
		if user := messages[i].OfUser; user != nil && (i == len(messages)-1 || messages[i+1].OfUser == nil) {
			*user.Content[len(user.Content)-1].GetCacheControl() = anthropic.NewCacheControlEphemeralParam()
			marks++
		}
	}
}

func (anthropicMessages) assistantBlocks(message llm.Message) (blocks []anthropic.ContentBlockParamUnion) {
	for _, block := range unseal(llm.Anthropic, message).Array() {
		blocks = append(blocks, param.Override[anthropic.ContentBlockParamUnion](json.RawMessage(block.Raw)))
	}
	if blocks != nil {
		return blocks
	}
	if message.Text != "" {
		blocks = append(blocks, anthropic.NewTextBlock(message.Text))
	}
	for _, call := range message.Calls {
		blocks = append(blocks, anthropic.NewToolUseBlock(call.ID, json.RawMessage(call.Arguments), call.Name))
	}
	return blocks
}

func (anthropicMessages) resultBlocks(calls []llm.Call) (blocks []anthropic.ContentBlockParamUnion) {
	for _, call := range calls {
		result := &anthropic.ToolResultBlockParam{
			ToolUseID: call.ID,
			Content:   []anthropic.ToolResultBlockParamContentUnion{{OfText: &anthropic.TextBlockParam{Text: call.Result.Text}}},
		}
		// A result that is marked as an error may hold text only.
		if call.Result.Failed {
			result.IsError = anthropic.Bool(true)
		} else if len(call.Result.JPEG) > 0 {
			source := anthropic.ImageBlockParamSourceUnion{OfBase64: &anthropic.Base64ImageSourceParam{
				MediaType: anthropic.Base64ImageSourceMediaTypeImageJPEG,
				Data:      base64.StdEncoding.EncodeToString(call.Result.JPEG),
			}}
			result.Content = append(result.Content, anthropic.ToolResultBlockParamContentUnion{OfImage: &anthropic.ImageBlockParam{Source: source}})
		}
		blocks = append(blocks, anthropic.ContentBlockParamUnion{OfToolResult: result})
	}
	return blocks
}
