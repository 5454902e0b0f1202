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
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"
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
	body, err := a.params(via.endpoint.Model, request).MarshalJSON()
	if err == nil && len(request.Tools) > 0 {
		body, err = sjson.SetRawBytes(body, "tools", a.tools(request.Tools))
	}
	if err != nil {
		return err
	}
	client := anthropic.Client{Options: options}
	return client.Post(ctx, "v1/messages", body, nil)
}

// tools passes the schemas on as they are. An encoder would go over each of them several times in every call.
func (anthropicMessages) tools(offered []llm.Tool) []byte {
	encoded := make([]string, len(offered))
	for i, tool := range offered {
		name, _ := json.Marshal(tool.Name) // A text cannot fail.
		description, _ := json.Marshal(tool.Description)
		encoded[i] = fmt.Sprintf(`{"name":%s,"description":%s,"input_schema":%s}`, name, description, []byte(tool.Schema))
	}
	return []byte(jsonArray(encoded))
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
