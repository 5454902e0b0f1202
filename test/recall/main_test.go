// Package recall_test holds the stories of finding lessons and knowledge, and of embedding models.
package recall_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

// embedder knows that a few words mean the same, and keeps each text that it has answered.
type embedder struct {
	url string

	mu      sync.Mutex
	heard   []string
	failure llm.Failure
}

var synonyms = strings.NewReplacer("sofa", "couch", "settee", "couch", "filthy", "dirty", "grubby", "dirty")

func startEmbedder(co *Company, contextTokens int) *embedder {
	e := &embedder{}
	e.url = co.Models.AddServer(modelserver.Options{APIKey: ModelKey, ContextTokens: contextTokens, Embedder: e.embed})
	return e
}

func (e *embedder) embed(_ context.Context, model string, texts []string) (vectors [][]float32, _ llm.Failure) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.failure != "" {
		return nil, e.failure
	}
	if strings.Contains(strings.Join(texts, ""), "unspeakable") {
		return nil, llm.Rejected
	}
	for _, text := range texts {
		vectors = append(vectors, modelserver.Embedding(model, synonyms.Replace(strings.ToLower(text))))
	}
	e.heard = append(e.heard, texts...)
	return vectors, ""
}

func (e *embedder) fails(failure llm.Failure) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.failure = failure
}

// times counts the texts with this part that it has embedded.
func (e *embedder) times(part string) int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return len(slices.DeleteFunc(slices.Clone(e.heard), func(text string) bool { return !strings.Contains(text, part) }))
}

func (e *embedder) input(changes Vars) Vars {
	return Merge(Vars{"protocol": "OPENAI_CHAT", "name": "meanings", "baseUrl": e.url, "embeds": true, "outputPrice": nil, "contextTokens": nil}, changes)
}

func write(co *Company, title, body string, fields ...Vars) string {
	co.T.Helper()
	in := Merge(append(fields, Vars{"brandId": co.BrandID, "title": title, "body": body})...)
	return co.Owner.Do(`mutation($in: ArticleInput!) { saveArticle(input: $in) { id } }`, Vars{"in": in}).Get("id").String()
}

// search lists the titles found.
func search(co *Company, query string) []string {
	co.T.Helper()
	hits := co.Owner.Do(`query($b: ID!, $q: String!) { searchKnowledge(brandId: $b, query: $q) { article { title } } }`, Vars{"b": co.BrandID, "q": query})
	return Strings(hits.Get("#.article.title"))
}

func teach(co *Company, member *Member, text string) {
	co.T.Helper()
	co.Owner.Do(`mutation($m: ID!, $t: String!) { teachLesson(memberId: $m, input: {text: $t}) { id } }`, Vars{"m": member.ID, "t": text})
}
