package faults_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"time"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
)

const (
	embedderOverloaded = "embedding model: overloaded"
	embedderHangsUp    = "embedding model: hangs up"
)

var anyWord = regexp.MustCompile(`\w+`)

// coin makes up a word that means the same as the errand's other ones.
func (e *errand) coin(stem string) string {
	word := fmt.Sprintf("zq%s%04d", stem, e.number)
	e.r.model.meanings.Store(word, e.tag)
	return word
}

// embed gives a text with a coined word that word's meaning, and puts the call on the provider's bill.
func (m *model) embed(ctx context.Context, name string, texts []string) (vectors [][]float32, failure llm.Failure) {
	m.r.log.saw("embedding calls")
	fitting := []string{embedderOverloaded, embedderHangsUp}
	for _, text := range texts {
		for _, word := range anyWord.FindAllString(text, -1) {
			if meant, isCoined := m.meanings.Load(word); isCoined {
				// After a lost answer a passage waits for 15 minutes, which no story can.
				text, fitting = fmt.Sprint("meaning", meant), fitting[:1]
			}
		}
		vectors = append(vectors, modelserver.Embedding(name, text))
	}
	switch m.traps.spring(fitting...) {
	case embedderOverloaded:
		return nil, llm.Unavailable
	case embedderHangsUp:
		failure = llm.OutcomeUnknown
	}
	m.billed.Add(int64(modelserver.EmbeddedTokens(texts) * inputPrice))
	sleep(ctx, rand.N(100*time.Millisecond))
	return vectors, failure
}
