package provider

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/openai/openai-go/v3/packages/param"
	"github.com/openai/openai-go/v3/responses"

	"tenure/server/wire/llm"
)

// minResponsesOutputTokens is the lowest limit that the API takes.
const minResponsesOutputTokens = 16

type openAIResponses struct{}

type responsesTool struct {
	Type string `json:"type"`
	openAIFunction
	// Strict stays false, since it would make every optional argument required.
	Strict bool `json:"strict"`
}

func (p openAIResponses) send(ctx context.Context, via *exchange, request llm.Request) error {
	// Requests with the same key reach the same cache.
	cacheKey := sha256.Sum256([]byte(request.System))
	params := responses.ResponseNewParams{
		Model:           via.endpoint.Model,
		MaxOutputTokens: param.NewOpt(int64(max(request.MaxOutputTokens, minResponsesOutputTokens))),
		Store:           param.NewOpt(false),
		Include:         []responses.ResponseIncludable{responses.ResponseIncludableReasoningEncryptedContent},
		PromptCacheKey:  param.NewOpt(hex.EncodeToString(cacheKey[:16])),
	}
	if request.System != "" {
		params.Instructions = param.NewOpt(request.System)
	}
	for _, tool := range request.Tools {
		function := responsesTool{Type: "function", openAIFunction: openAIFunction{tool.Name, tool.Description, tool.Schema}}
		params.Tools = append(params.Tools, param.Override[responses.ToolUnionParam](function))
	}
	for _, message := range request.Messages {
		params.Input.OfInputItemList = append(params.Input.OfInputItemList, p.spoken(message)...)
		for _, call := range message.Calls {
			params.Input.OfInputItemList = append(params.Input.OfInputItemList, p.result(call))
		}
	}
	service := responses.ResponseService{Options: openAIOptions(via)}
	_, err := service.New(ctx, params)
	return err
}

func (openAIResponses) spoken(message llm.Message) (items []responses.ResponseInputItemUnionParam) {
	if message.Role == llm.User {
		return append(items, responses.ResponseInputItemParamOfMessage(message.Text, responses.EasyInputMessageRoleUser))
	}
	for _, item := range unseal(llm.OpenAIResponses, message).Array() {
		items = append(items, param.Override[responses.ResponseInputItemUnionParam](json.RawMessage(item.Raw)))
	}
	if items != nil {
		return items
	}
	if message.Text != "" {
		items = append(items, responses.ResponseInputItemParamOfMessage(message.Text, responses.EasyInputMessageRoleAssistant))
	}
	for _, call := range message.Calls {
		items = append(items, responses.ResponseInputItemParamOfFunctionCall(call.Arguments, call.ID, call.Name))
	}
	return items
}

func (openAIResponses) result(call llm.Call) responses.ResponseInputItemUnionParam {
	item := responses.ResponseInputItemParamOfFunctionCallOutput(resultText(call.Result))
	if len(call.Result.JPEG) > 0 {
		item = responses.ResponseInputItemParamOfFunctionCallOutput(responses.ResponseFunctionCallOutputItemListParam{
			{OfInputText: &responses.ResponseInputTextContentParam{Text: resultText(call.Result)}},
			{OfInputImage: &responses.ResponseInputImageContentParam{ImageURL: param.NewOpt(dataURL(call.Result.JPEG))}},
		})
	}
	item.OfFunctionCallOutput.CallID = param.NewOpt(call.ID)
	return item
}
