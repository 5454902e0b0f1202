package provider_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	"tenure/server/wire/llm/provider"
	"tenure/test/modelserver"
)

func TestEachTextGetsItsOwnVector(t *testing.T) {
	t.Parallel()
	c := newTalk(t, llm.Endpoint{Protocol: llm.OpenAIChat, Model: "small"})
	got, err := c.client.Embed(t.Context(), c.endpoint, []string{"late fee", "oak desk"})
	require.NoError(t, err)
	require.Equal(t, [][]float32{modelserver.Embedding("small", "late fee"), modelserver.Embedding("small", "oak desk")}, got.Vectors)
	require.Equal(t, &llm.Usage{Input: 4}, got.Usage)

	unnumbered, _ := canned(t, llm.OpenAIChat, http.StatusOK, `{"data":[{"embedding":[1,2]},{"embedding":[3,4]}]}`)
	got, err = c.client.Embed(t.Context(), unnumbered, []string{"a", "b"})
	require.NoError(t, err)
	require.Equal(t, llm.Embeddings{Vectors: [][]float32{{1, 2}, {3, 4}}}, got)
}

func TestUnusableEmbeddingsAreRefused(t *testing.T) {
	t.Parallel()
	for _, data := range []string{
		`[{"embedding":[1]}]`,
		`[{"embedding":[1]},{"embedding":[1,2]}]`,
		`[{"embedding":[]},{"embedding":[]}]`,
		`[{"index":1,"embedding":[1]},{"index":1,"embedding":[1]}]`,
		`[{"index":2,"embedding":[1]},{"index":-1,"embedding":[1]}]`,
		`[{"embedding":[1e99]},{"embedding":"AAAA"}]`,
	} {
		endpoint, _ := canned(t, llm.OpenAIChat, http.StatusOK, `{"data":`+data+`}`)
		_, err := provider.New().Embed(t.Context(), endpoint, []string{"a", "b"})
		requireFailure(t, llm.OutcomeUnknown, err)
	}

	endpoint, _ := canned(t, llm.OpenAIChat, http.StatusInternalServerError, `{"error":{"message":"input is too large to process"}}`)
	_, err := provider.New().Embed(t.Context(), endpoint, []string{"a"})
	requireFailure(t, llm.ContextFull, err)
}
