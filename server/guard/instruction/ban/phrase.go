package ban

import (
	"slices"
	"strings"
)

var (
	hyphens = strings.NewReplacer("-", "", "‐", "")
	// What Words has to read one way, read the other way.
	secondLook = strings.NewReplacer("\u200b", " ", "\u3164", " ", "ν", "v", "υ", "u", "η", "n")
)

// FirstPhrase gives the first of the phrases, as typed, that one of the texts contains as whole words.
// A phrase without words matches nothing, and no match spans two texts. The cost is linear in the
// length of the phrases plus that of the texts.
func FirstPhrase(phrases []string, texts ...string) (phrase string, found bool) {
	if len(phrases) == 0 {
		return "", false
	}
	index := newIndex(phrases)
	first := none
	for _, text := range texts {
		for _, reading := range readings(text) {
			first = min(first, index.search(reading))
		}
	}
	if first == none {
		return "", false
	}
	return phrases[first], true
}

// readings gives the ways to read a text: as Words does; with hyphenated words joined; and as source,
// where markup hides nothing, an underscore parts words and "ü" is "u".
func readings(text string) []string {
	seen := umlauts.Replace(fold(rendered(text)))
	forms := slices.Compact([]string{hyphens.Replace(seen), seen, fold(secondLook.Replace(unescaped(text)))})
	for i, form := range forms {
		forms[i] = split(form)
	}
	return forms
}
