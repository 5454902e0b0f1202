package watch

import (
	"encoding/hex"
	"slices"
	"strings"

	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
)

// A removal is shown with this many of the lines before it, and one after.
const linesBefore = 2

// standIn follows a page's fingerprints, and comes before those of a page that has taken its place.
var standIn = item{Key: "\x00stand-in"}

// withRemovals adds an item to a page's lines wherever more have gone than have come. Only fingerprints are
// kept, in the page's order, so it can say where they stood but not what they said.
func (m memory) withRemovals(lines []item, address string, language lang.Language) []item {
	const top = -1
	known, places := m.set(), map[fingerprint]int{}
	gone, come := map[int]memory{}, map[int]int{}
	after := top
	for i, line := range lines {
		own := line.print()
		if _, repeated := places[own]; repeated {
			continue
		}
		if places[own] = i; known[own] {
			after = i
		} else {
			come[after]++
		}
	}
	after = top
	for stored := range slices.Chunk(m, printSize) {
		if fingerprint(stored) == standIn.print() {
			break
		}
		if i, stays := places[fingerprint(stored)]; stays {
			after = i
		} else {
			gone[after] = append(gone[after], stored...)
		}
	}
	if after == top { // Nothing has stayed, so there is no place to name.
		return lines
	}

	var marked []item
	for i := top; i < len(lines); i++ {
		if i > top {
			marked = append(marked, lines[i])
		}
		if missing := len(gone[i])/printSize - come[i]; missing > 0 {
			mark := phrase.New("[Lines removed here: %d]", missing).In(language)
			around := slices.Concat(excerpts(lines[max(i+1-linesBefore, 0):i+1]), []string{mark}, excerpts(lines[i+1:min(i+2, len(lines))]))
			marked = append(marked, item{Key: "\x00" + hex.EncodeToString(gone[i][:printSize]), Text: strings.Join(around, "\n"), Link: address, gone: gone[i]})
		}
	}
	return marked
}

func excerpts(lines []item) (texts []string) {
	for _, line := range lines {
		texts = append(texts, input.Clip(line.Text, summaryLimit))
	}
	return texts
}

// inOrderOf sorts the fingerprints as the page has them. Those of removed lines keep their place until
// their removal has been dealt with.
func (m memory) inOrderOf(present []item) (sorted memory) {
	left := m.set()
	for _, next := range present {
		own := next.print()
		switch {
		case next.gone == nil && left[own]:
			sorted, left[own] = append(sorted, own[:]...), false
		case next.gone != nil && !left[own]:
			sorted = append(sorted, next.gone...)
		}
	}
	return sorted
}
