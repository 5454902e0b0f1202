package modelserver

import (
	"context"
	"errors"
	"hash/fnv"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"tenure/server/wire/llm"
)

// Dimensions is the length of an Embedding.
const Dimensions = 384

const (
	maxEmbeddedTexts  = 2048
	maxEmbeddedTokens = 300_000
)

// Embedder plays an embedding model. It returns a vector for each text, or a failure.
type Embedder func(ctx context.Context, model string, texts []string) ([][]float32, llm.Failure)

// Embedding sums a random direction for each word, so texts are as close as they share words. It is
// the same every time, and unrelated between models.
func Embedding(model, text string) []float32 {
	vector := make([]float32, Dimensions)
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		seed := fnv.New64a()
		_, _ = io.WriteString(seed, model+" "+word)
		direction := rand.New(rand.NewPCG(seed.Sum64(), 0))
		for i := range vector {
			vector[i] += direction.Float32() - 0.5
		}
	}
	return vector
}

// EmbeddedTokens is what the server reports for embedding the texts.
func EmbeddedTokens(texts []string) int { return tokensIn(len(strings.Join(texts, ""))) }

func embedWords(_ context.Context, model string, texts []string) (vectors [][]float32, _ llm.Failure) {
	for _, text := range texts {
		vectors = append(vectors, Embedding(model, text))
	}
	return vectors, ""
}

func (s *Server) embed(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(io.LimitReader(r.Body, maxRequestBytes))
	if err != nil {
		return
	}
	model, texts, violation := readEmbedding(body)
	wire, req := responses{}, &request{Prompt: Prompt{Protocol: llm.OpenAIResponses, Model: model}, prefixes: []prefix{{}}}
	tooLong := func(text string) bool {
		return s.options.ContextTokens > 0 && tokensIn(len(text)) > s.options.ContextTokens
	}
	switch {
	case s.options.APIKey != "" && bearer(r.Header) != s.options.APIKey:
		fail(w, wire, req, Answer{Fail: llm.BadKey})
		return
	case violation != nil:
		s.refuse(w, wire, req, violation)
		return
	case slices.ContainsFunc(texts, tooLong):
		fail(w, wire, req, Answer{Fail: llm.ContextFull})
		return
	}
	embedder := s.options.Embedder
	if embedder == nil {
		embedder = embedWords
	}
	vectors, failure := embedder(r.Context(), model, texts)
	if failure != "" {
		fail(w, wire, req, Answer{Fail: failure})
		return
	}
	// Only the index says which text a vector is for.
	var data []object
	for index, vector := range slices.Backward(vectors) {
		data = append(data, object{"object": "embedding", "index": index, "embedding": vector})
	}
	tokens := EmbeddedTokens(texts)
	send(w, http.StatusOK, object{"object": "list", "model": model, "data": data, "usage": object{"prompt_tokens": tokens, "total_tokens": tokens}})
}

func readEmbedding(body []byte) (model string, texts []string, violation error) {
	var asked struct {
		Model string         `json:"model"`
		Input textOr[string] `json:"input"`
	}
	if err := decode(body, &asked); err != nil {
		return "", nil, err
	}
	if texts = asked.Input.parts; texts == nil {
		texts = []string{asked.Input.text}
	}
	switch {
	case asked.Model == "":
		violation = errors.New("you must provide a model parameter")
	case len(texts) == 0 || len(texts) > maxEmbeddedTexts || slices.ContainsFunc(texts, blank):
		violation = errors.New("input must be 1 to 2,048 texts, none of them empty")
	case EmbeddedTokens(texts) > maxEmbeddedTokens:
		violation = errors.New("a request has at most 300,000 tokens")
	}
	return asked.Model, texts, violation
}
