// Package words reads the words in a field's name, however a system spells it.
package words

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Split cuts at everything but letters and digits, where the case rises, and around numbers:
// "HTTPStatus_line2" gives HTTP, Status, line and 2.
func Split(name string) []string {
	var words []string
	for _, part := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }) {
		runes, start := []rune(part), 0
		for i := 1; i < len(runes); i++ {
			if beginsWord(runes, i) {
				words, start = append(words, string(runes[start:i])), i
			}
		}
		words = append(words, string(runes[start:]))
	}
	return words
}

func beginsWord(runes []rune, i int) bool {
	before, r, after := runes[i-1], runes[i], runes[i+1:]
	if unicode.IsDigit(before) != unicode.IsDigit(r) {
		return true
	}
	endsAcronym := len(after) > 0 && unicode.IsLower(after[0]) && !slices.Equal(after, []rune{'s'}) // IDs is one word.
	return unicode.IsUpper(r) && (unicode.IsLower(before) || endsAcronym)
}

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")

// Of gives the words of a text for comparison: in lower case, with umlauts spelled out.
func Of(text string) []string {
	words := Split(norm.NFKC.String(text))
	for i, word := range words {
		words[i] = umlauts.Replace(strings.ToLower(word))
	}
	return words
}

// Line gives the words of Of with a space between them, for a regular expression to read.
func Line(text string) string { return strings.Join(Of(text), " ") }

// Set is a vocabulary.
type Set map[string]bool

// NewSet takes words that white space separates.
func NewSet(list string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// Any says whether one of the words is in the set.
func (s Set) Any(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s[word] })
}

// All says whether there are words, and each is in the set.
func (s Set) All(words []string) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !s[word] })
}
