package meter

import (
	"context"

	"tenure/server/base/db"
	"tenure/server/wire/llm"
)

// EmbeddingOf is the request that asks an embedding model for a vector of each text.
func EmbeddingOf(texts ...string) llm.Request {
	messages := db.Map(texts, func(text string) llm.Message { return llm.Message{Role: llm.User, Text: text} })
	// The budget grants no call without a reply. This one token costs nothing.
	return llm.Request{Messages: messages, MaxOutputTokens: 1}
}

func (m Meter) embed(ctx context.Context, endpoint llm.Endpoint, request llm.Request) (Outcome, error) {
	embeddings, err := m.Client.Embed(ctx, endpoint, db.Map(request.Messages, func(message llm.Message) string { return message.Text }))
	return Outcome{Reply: llm.Reply{Usage: embeddings.Usage}, Vectors: embeddings.Vectors}, err
}
