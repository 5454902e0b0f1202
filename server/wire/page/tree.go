package page

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const (
	// maxDepth is where nesting ends: deeper elements become siblings.
	maxDepth    = 200
	maxElements = 200_000
)

type tagSet map[atom.Atom]bool

func tags(names string) tagSet {
	set := tagSet{}
	for name := range strings.FieldsSeq(names) {
		set[atom.Lookup([]byte(name))] = true
	}
	delete(set, 0)
	return set
}

var (
	voids  = tags("area base br col embed hr img input link meta param source track wbr")
	cells  = tags("td th")
	blocks = tags(`address article aside blockquote br caption center dd details dialog div dl dt fieldset figcaption figure footer
		form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section summary table tbody tfoot thead tr ul`)

	// implied lists the end tags that HTML lets authors leave out: which open element a start tag
	// ends, and at which it stops looking.
	implied = map[atom.Atom]struct{ ends, within tagSet }{
		atom.A:  {tags("a"), nil},
		atom.Li: {tags("li"), tags("ul ol menu table")},
		atom.Dt: {tags("dt dd"), tags("dl table")},
		atom.Dd: {tags("dt dd"), tags("dl table")},
		atom.Tr: {tags("tr"), tags("table")},
		atom.Td: {cells, tags("table")},
		atom.Th: {cells, tags("table")},
	}
	paragraph = tags("p")
)

// node is an element, or a text if it has no name.
type node struct {
	name, text string
	tag        atom.Atom
	attributes []html.Attribute
	children   []*node
	measures
}

func (n *node) attribute(key string) string {
	value, _ := n.lookup(key)
	return value
}

func (n *node) lookup(key string) (string, bool) {
	for _, each := range n.attributes {
		if each.Key == key {
			return each.Val, true
		}
	}
	return "", false
}

// parse gives nil for a page with too many elements. It does not use html.Parse, which copies every
// unclosed <b> or <font> into each later paragraph, so that a small page can fill all memory.
func parse(text string) *node {
	open := stack{{name: "document"}}
	tokens := html.NewTokenizer(strings.NewReader(text))
	for elements := 0; elements <= maxElements; {
		kind := tokens.Next()
		switch token := tokens.Token(); {
		case kind == html.ErrorToken:
			return open[0]
		case kind == html.TextToken:
			open.add(&node{text: token.Data})
		case token.DataAtom == atom.Html, token.DataAtom == atom.Head, token.DataAtom == atom.Body:
			// Pages leave these out or end them early, and nothing depends on them.
		case kind == html.EndTagToken:
			open.end(token)
		case kind == html.StartTagToken, kind == html.SelfClosingTagToken:
			elements++
			open.start(&node{name: token.Data, tag: token.DataAtom, attributes: token.Attr}, kind == html.SelfClosingTagToken)
			if kind == html.SelfClosingTagToken {
				tokens.NextIsNotRawText()
			}
		}
	}
	return nil
}

// stack holds the open elements, the document first.
type stack []*node

func (s stack) add(child *node) {
	parent := s[len(s)-1]
	parent.children = append(parent.children, child)
}

func (s *stack) start(element *node, isEmpty bool) {
	if rule, found := implied[element.tag]; found {
		s.close(func(n *node) bool { return rule.ends[n.tag] }, rule.within)
	}
	if blocks[element.tag] && element.tag != atom.Br {
		s.close(func(n *node) bool { return paragraph[n.tag] }, blocks)
	}
	*s = (*s)[:min(len(*s), maxDepth)]
	s.add(element)
	if !isEmpty && !voids[element.tag] {
		*s = append(*s, element)
	}
}

var rowParts, tableOnly = tags("table tr td th"), tags("table")

// end lets no stray end tag reach out of its table cell, nor an inline one out of its block.
func (s *stack) end(token html.Token) {
	within := cells
	switch tag := token.DataAtom; {
	case rowParts[tag], tag == atom.Thead, tag == atom.Tbody, tag == atom.Tfoot:
		within = tableOnly
	case tag == atom.Span, tag == atom.Font, tag == atom.B, tag == atom.I, tag == atom.P:
		within = blocks
	}
	// The first look is the cheaper one, and is all that a flood of stray tags costs.
	if isMeant := func(n *node) bool { return n.name == token.Data }; slices.ContainsFunc(*s, isMeant) {
		s.close(isMeant, within)
	}
}

func (s *stack) close(isMeant func(*node) bool, within tagSet) {
	for depth, element := range slices.Backward((*s)[1:]) {
		if isMeant(element) {
			*s = (*s)[:depth+1]
			return
		}
		if within[element.tag] {
			return
		}
	}
}
