package ban

import (
	"math"
	"strings"
)

const none = math.MaxInt

// A node is a state of an Aho-Corasick automaton whose steps are whole words. It keeps only the first
// phrase that ends in it, so a search does not slow down when many phrases match.
type node struct {
	next     map[string]*node
	fallback *node // The longest ending of this node's words that begins a phrase; nil at the root.
	first    int
}

func newIndex(phrases []string) *node {
	root := &node{first: none}
	for position, phrase := range phrases {
		for _, reading := range readings(phrase) {
			if reading != "" {
				root.add(reading, position)
			}
		}
	}
	for queue := []*node{root}; len(queue) > 0; queue = queue[1:] {
		for word, child := range queue[0].next {
			child.fallback = root.step(queue[0].fallback, word)
			child.first = min(child.first, child.fallback.first)
			queue = append(queue, child)
		}
	}
	return root
}

func (n *node) add(words string, position int) {
	for word := range strings.FieldsSeq(words) {
		if n.next == nil {
			n.next = map[string]*node{}
		}
		if n.next[word] == nil {
			n.next[word] = &node{first: none}
		}
		n = n.next[word]
	}
	n.first = min(n.first, position)
}

func (n *node) step(from *node, word string) *node {
	for ; from != nil; from = from.fallback {
		if next := from.next[word]; next != nil {
			return next
		}
	}
	return n
}

// search gives the position of the first phrase among those in the words, or none.
func (n *node) search(words string) int {
	first, at := none, n
	for word := range strings.FieldsSeq(words) {
		at = n.step(at, word)
		first = min(first, at.first)
	}
	return first
}
