// Package pricelist holds the list prices of well-known models, as of December 2026. They prefill a
// form; the prices that count are the ones saved with a model.
package pricelist

import (
	"regexp"
	"slices"
	"strings"

	"tenure/server/wire/llm"
)

// Currency is the currency of every listed price.
const Currency = "USD"

// Entry is one model. Prices are millionths of Currency per million tokens.
type Entry struct {
	Name     string
	Protocol llm.Protocol
	// ContextTokens is the largest prompt that the model takes.
	ContextTokens int
	SeesImages    bool
	// Embeds marks an embedding model, which has an input price only.
	Embeds bool

	Input, Output, CacheRead, CacheWrite int64

	// LongFrom is the prompt size above which the whole call costs LongInput and LongOutput, or zero.
	// The cache prices then rise in the same ratio as the input price.
	LongFrom              int
	LongInput, LongOutput int64
}

// All returns every listed model, by maker and from the dearest down.
func All() []Entry { return slices.Clone(entries) }

// snapshotDate matches both makers' suffixes: -20261221 and -2026-12-21.
var snapshotDate = regexp.MustCompile(`-20\d\d(\d{4}|-\d\d-\d\d)$`)

// Find looks a model up by its name or by that of a dated snapshot. Case does not matter, and
// spaces, dots and hyphens are alike, so "Claude Opus 5.6" finds claude-opus-5-6.
func Find(name string) (Entry, bool) {
	wanted := snapshotDate.ReplaceAllString(plain(name), "")
	for _, entry := range entries {
		if plain(entry.Name) == wanted {
			return entry, true
		}
	}
	return Entry{}, false
}

func plain(name string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(strings.ToLower(name)), "-"), ".", "-")
}
