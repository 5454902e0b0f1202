package provider

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/openai/openai-go/v3"
	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
)

const maxDimensions = 8192

func (c client) Embed(ctx context.Context, endpoint llm.Endpoint, texts []string) (embeddings llm.Embeddings, err error) {
	endpoint.APIKey, endpoint.Model = strings.TrimSpace(endpoint.APIKey), strings.TrimSpace(endpoint.Model)
	answer, failure := c.call(ctx, endpoint, func(ctx context.Context, via *exchange) error {
		service := openai.EmbeddingService{Options: openAIOptions(via)}
		_, err := service.New(ctx, openai.EmbeddingNewParams{Model: endpoint.Model, Input: openai.EmbeddingNewParamsInputUnion{OfArrayOfStrings: texts}})
		return err
	})
	if failure == nil {
		embeddings, failure = readEmbeddings(answer, len(texts))
	}
	if failure != nil {
		failure.Message = presentable(failure.Message, endpoint.APIKey)
		return llm.Embeddings{}, failure
	}
	return embeddings, nil
}

func readEmbeddings(answer gjson.Result, count int) (llm.Embeddings, *llm.Error) {
	data := answer.Get("data")
	if !data.IsArray() {
		return llm.Embeddings{}, failureWithin(answer)
	}
	unusable := failed(llm.OutcomeUnknown, "the answer does not hold one vector of up to %d numbers for each text", maxDimensions)
	var items []struct {
		// Gemini leaves out an index of zero, and some servers every index.
		Index     int
		Embedding []float32
	}
	if json.Unmarshal([]byte(data.Raw), &items) != nil || len(items) != count {
		return llm.Embeddings{}, unusable
	}
	numbered := false
	for _, item := range items {
		numbered = numbered || item.Index != 0
	}
	vectors := make([][]float32, count)
	for at, item := range items {
		if numbered {
			at = item.Index
		}
		size := len(item.Embedding)
		if at < 0 || at >= count || vectors[at] != nil || size == 0 || size > maxDimensions || size != len(items[0].Embedding) {
			return llm.Embeddings{}, unusable
		}
		vectors[at] = item.Embedding
	}
	embeddings := llm.Embeddings{Vectors: vectors}
	if used := max(tokens(answer.Get("usage.prompt_tokens")), tokens(answer.Get("usage.total_tokens"))); used > 0 {
		embeddings.Usage = &llm.Usage{Input: used}
	}
	return embeddings, nil
}
