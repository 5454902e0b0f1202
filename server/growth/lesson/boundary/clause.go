package boundary

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A clause is the reach of a negation.
type clause struct {
	words   []string // Word classes.
	negated bool
}

var (
	sentenceEnd = regexp.MustCompile(`[.!?;]+(\s|$)`)
	pause       = regexp.MustCompile(`[,:]\D|\s-\s|[–—()]`)
)

// clauses gives the clauses that tell the member something. Conditions only describe a situation.
func clauses(text string) []clause {
	var all []clause
	for _, sentence := range sentenceEnd.Split(norm.NFKC.String(text), -1) {
		all = append(all, negate(partsOf(sentence))...)
	}
	return all
}

// negate decides which parts of one sentence are negated, by words of their own or from before.
func negate(parts [][]string) (all []clause) {
	lastOr := -1
	for i, words := range parts {
		if slices.Contains(words, "or") {
			lastOr = i
		}
	}
	var before clause
	anyNegated := false
	for i, words := range parts {
		// A condition that stands alone lacks its comma, and holds the main clause.
		if words[0] == "if" && len(parts) > 1 {
			continue
		}
		negations := count(words, "not") + count(words, "instead")
		negated := negations%2 == 1
		switch {
		case words[0] == "but":
		case words[0] == "instead":
			words[0] = "not"
		case slices.Contains(words, "that"): // Vermeide es, ohne Freigabe zu senden.
			negated = negated != (before.negated && count(before.words, "ask") == 0)
		case negations > 0:
		case words[0] == "without": // Sende nie Mails, die Preise nennen, ohne Freigabe.
			negated = anyNegated
		default: // Do not send, refund or cancel without approval.
			negated = before.negated && (i <= lastOr || unfinished(before))
		}
		before = clause{slices.DeleteFunc(words, func(word string) bool { return word == "that" }), negated}
		all, anyNegated = append(all, before), anyNegated || negated
	}
	return all
}

// unfinished is true for the start of "Never cancel and refund", but not of "Don't wait, refund".
func unfinished(c clause) bool {
	return len(c.words) <= 2 && count(c.words, "ask")+count(c.words, "seek") == 0
}

func partsOf(sentence string) [][]string {
	var parts [][]string
	marked := pause.ReplaceAllStringFunc(sentence, func(mark string) string { return "\x00" + mark })
	for stretch := range strings.SplitSeq(marked, "\x00") {
		for i, word := range classify(stretch) {
			if i == 0 || word == "if" || word == "and" || word == "but" || word == "instead" {
				parts = append(parts, nil)
			}
			if word != "and" {
				parts[len(parts)-1] = append(parts[len(parts)-1], word)
			}
		}
	}
	return slices.DeleteFunc(parts, func(words []string) bool { return len(words) == 0 })
}

func count(words []string, class string) (n int) {
	for _, word := range words {
		if word == class {
			n++
		}
	}
	return n
}
