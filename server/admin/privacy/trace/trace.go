// Package trace finds a person's addresses and names in text, however they are spelled or escaped. It
// can do so from keyed hashes alone.
package trace

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"slices"
	"strings"
)

// Span is a range of bytes.
type Span struct{ Start, End int }

// shape is what is known of a term without the term: how many words it has, none for an address, and how long it is.
type shape struct{ words, size int }

// Finder looks for one person. It is for one goroutine.
type Finder struct {
	shapes    []shape
	mostWords int
	isTerm    func(term []byte) bool
}

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

// Terms gives the spellings under which addresses and names are looked for. A name also counts with its
// last word first, and with its umlauts written out.
func Terms(addresses, names []string) (terms []string) {
	for _, address := range addresses {
		text := fold(address, false, false).text
		if span, found := addressAround(text, slices.Index(text, '@')); found {
			terms = append(terms, string(text[span.Start:span.End]))
		}
	}
	for _, name := range names {
		for _, spelling := range []string{name, umlauts.Replace(strings.ToLower(name))} {
			text := fold(spelling, false, false).text
			var words []string
			for word := nextWord(text, 0); word.End > word.Start; word = nextWord(text, word.End) {
				words = append(words, string(text[word.Start:word.End]))
			}
			if last := len(words) - 1; last >= 0 {
				terms = append(terms, strings.Join(words, " "), strings.Join(append(words[last:], words[:last]...), " "))
			}
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// New finds these terms.
func New(terms []string) *Finder {
	f, known := &Finder{}, map[string]bool{}
	for _, term := range terms {
		known[term] = true
		f.expect(shapeOf(term))
	}
	f.isTerm = func(term []byte) bool { return known[string(term)] }
	return f
}

// Digest stands for a term. Without the key it tells only how long the term is.
type Digest struct {
	Words int    `json:"words"`
	Size  int    `json:"size"`
	Hash  string `json:"hash"`
}

// Digests hashes terms.
func Digests(key []byte, terms []string) []Digest {
	mac, digests := hmac.New(sha256.New, key), make([]Digest, len(terms))
	for i, term := range terms {
		digests[i] = Digest{shapeOf(term).words, len(term), hashOf(mac, []byte(term))}
	}
	return digests
}

// FromDigests finds the terms behind digests.
func FromDigests(key []byte, digests []Digest) *Finder {
	f, known, mac := &Finder{}, map[string]bool{}, hmac.New(sha256.New, key)
	for _, digest := range digests {
		known[digest.Hash] = true
		f.expect(shape{digest.Words, digest.Size})
	}
	f.isTerm = func(term []byte) bool { return known[hashOf(mac, term)] }
	return f
}

func hashOf(mac hash.Hash, term []byte) string {
	mac.Reset()
	mac.Write(term)
	return hex.EncodeToString(mac.Sum(nil)[:16])
}

func shapeOf(term string) shape {
	if strings.Contains(term, "@") {
		return shape{0, len(term)}
	}
	return shape{strings.Count(term, " ") + 1, len(term)}
}

func (f *Finder) expect(next shape) {
	if !slices.Contains(f.shapes, next) {
		f.shapes, f.mostWords = append(f.shapes, next), max(f.mostWords, next.words)
	}
}

// In reports whether a text names the person.
func (f *Finder) In(text string) bool {
	return len(f.matches(fold(text, false, false).text)) > 0 ||
		hasEscape(text) && len(f.matches(fold(text, true, false).text)) > 0
}

// Spans gives the places that name the person, in order and apart from each other.
func (f *Finder) Spans(text string) (spans []Span) {
	// What looks like an escape may be none, as in C:\tom@example.org, so both readings count.
	for _, unescapes := range []bool{false, true} {
		read := fold(text, unescapes, true)
		for _, match := range f.matches(read.text) {
			spans = append(spans, Span{read.origins[match.Start].Start, read.origins[match.End-1].End})
		}
	}
	return merge(spans)
}

func merge(spans []Span) (merged []Span) {
	slices.SortFunc(spans, func(a, b Span) int { return a.Start - b.Start })
	for _, span := range spans {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}
