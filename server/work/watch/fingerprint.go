package watch

import (
	"slices"
	"time"

	"tenure/server/base/secret"
)

const (
	printSize = 8
	// A feed's or a search's oldest fingerprints are forgotten past this many.
	maxPrints = 50_000
	// A page with fewer lines may well change in all of them.
	fewLines = 3
)

// item is one thing at a source: a line, an entry, a result or a record.
type item struct {
	// Key stays the same for as long as it is the same thing.
	Key, Text, Link string
	// About is shared by items that make one finding. It defaults to the link, or else the key.
	About string
	// A colleague's finding has the members that it has come through, and the time of its evidence.
	Trail  []string
	SeenAt *time.Time
	// gone is set where it stands for lines that have left a page.
	gone memory
}

type fingerprint [printSize]byte

func (i item) print() fingerprint { return fingerprint(secret.Hash(i.Key)) }

// memory is the fingerprints that a watch has, oldest first, or in a page's order.
type memory []byte

func (m memory) set() map[fingerprint]bool {
	set := make(map[fingerprint]bool, len(m)/printSize)
	for stored := range slices.Chunk(m, printSize) {
		set[fingerprint(stored)] = true
	}
	return set
}

// unseen is those of the items that are new, each once.
func (m memory) unseen(items []item) (fresh []item) {
	seen := m.set()
	for _, next := range items {
		if !seen[next.print()] {
			seen[next.print()], fresh = true, append(fresh, next)
		}
	}
	return fresh
}

// with adds items, so that each is new only once, even if it goes and comes back.
func (m memory) with(items []item) memory {
	grown := slices.Clone(m)
	for _, next := range m.unseen(items) {
		added := next.print()
		grown = append(grown, added[:]...)
	}
	return grown[max(len(grown)-maxPrints*printSize, 0):]
}

// replacedBy reports whether another page stands in for the known one, as a maintenance notice does.
// Forgetting the lines then would make them all new when they are back.
func (m memory) replacedBy(present []item) bool {
	return len(m) >= fewLines*printSize && len(m.within(present)) == 0
}

// within forgets what is no longer there, so that a price which goes back to an earlier one is new again.
func (m memory) within(present []item) memory {
	seen := m.set()
	return memory{}.with(slices.DeleteFunc(slices.Clone(present), func(next item) bool { return !seen[next.print()] }))
}
