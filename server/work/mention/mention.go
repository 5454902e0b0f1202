// Package mention finds whom a comment addresses.
package mention

import (
	"slices"
	"strings"
)

// Candidate is someone who can be mentioned.
type Candidate struct {
	ID, Name string
	IsAI     bool
}

// Ambiguity is a first name that fits several candidates, so that it mentions none.
type Ambiguity struct {
	// Written is the name as it was typed, without the @.
	Written string
	// Names are the full names to choose from, sorted.
	Names []string
}

// Find gives the ids that the text mentions as @Full Name or @First, in order of
// first occurrence and without repeats. Letter case does not matter. Mail
// addresses, links, code and block quotes hold no mentions.
//
// The longest match wins. Among equally long ones, a person beats an AI member,
// and then a whole name beats a first name. Namesakes are all mentioned by
// their whole name, while a shared first name is ambiguous.
func Find(markdown string, candidates []Candidate) (ids []string, unclear []Ambiguity) {
	if !strings.Contains(markdown, "@") {
		return nil, nil
	}
	names := index(candidates)
	tokens := tokenize(prose(markdown))
	settled, mentioned := map[*node]bool{}, map[string]bool{}
	for i, token := range tokens {
		if token != "@" || i > 0 && startsWord(tokens[i-1]) {
			continue
		}
		match, length := names.longest(tokens[i+1:])
		if match == nil || settled[match] {
			continue
		}
		settled[match] = true
		meant, whole := match.meant()
		if !whole && len(meant) > 1 {
			unclear = append(unclear, Ambiguity{Written: strings.Join(tokens[i+1:][:length], ""), Names: namesOf(meant)})
			continue
		}
		for _, candidate := range meant {
			if !mentioned[candidate.ID] {
				mentioned[candidate.ID] = true
				ids = append(ids, candidate.ID)
			}
		}
	}
	return ids, unclear
}

// node is a step in a tree of names, keyed by folded tokens.
type node struct {
	next         map[string]*node
	whole, first []Candidate
}

func index(candidates []Candidate) *node {
	root, seen := &node{}, map[Candidate]bool{}
	for _, candidate := range candidates {
		words := strings.Fields(candidate.Name)
		if len(words) == 0 || seen[candidate] {
			continue
		}
		seen[candidate] = true
		whole, first := root.add(strings.Join(words, " ")), root.add(words[0])
		whole.whole = append(whole.whole, candidate)
		first.first = append(first.first, candidate)
	}
	return root
}

func (n *node) add(name string) *node {
	for _, token := range tokenize(name) {
		key := fold(token)
		if n.next == nil {
			n.next = map[string]*node{}
		}
		if n.next[key] == nil {
			n.next[key] = &node{}
		}
		n = n.next[key]
	}
	return n
}

// longest gives the longest name that the tokens start with, and its length in tokens.
func (n *node) longest(tokens []string) (match *node, length int) {
	for i, token := range tokens {
		if n = n.next[fold(token)]; n == nil {
			break
		}
		startsAddress := i+1 < len(tokens) && tokens[i+1] == "@"
		if len(n.whole)+len(n.first) > 0 && !startsAddress {
			match, length = n, i+1
		}
	}
	return match, length
}

// meant is whom the name fits best, and whether it is their whole name.
func (n *node) meant() (_ []Candidate, whole bool) {
	switch wholly, byFirst := people(n.whole), people(n.first); {
	case len(wholly) > 0:
		return wholly, true
	case len(byFirst) > 0:
		return byFirst, false
	case len(n.whole) > 0:
		return n.whole, true
	}
	return n.first, false
}

func people(candidates []Candidate) []Candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(c Candidate) bool { return c.IsAI })
}

func namesOf(candidates []Candidate) []string {
	names := make([]string, len(candidates))
	for i, candidate := range candidates {
		names[i] = candidate.Name
	}
	slices.Sort(names)
	return slices.Compact(names)
}
