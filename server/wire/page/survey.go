package page

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"tenure/server/base/clip"
	"tenure/server/wire/fetch"
)

var feedTypes = []string{"application/rss+xml", "application/atom+xml", "application/feed+json", "application/rdf+xml"}

// measures describe an element with all that it holds.
type measures struct {
	textBytes                                int
	hasMain, hasTitle, hasTableRow, hasItems bool
	// link is set for an anchor that leads to a web address.
	link *Link
}

// shape is equal for the elements that one template wrote for each entry of a list.
type shape struct {
	name, class string
	depth       int
}

func shapeOf(element *node, depth int) shape {
	class, _, _ := strings.Cut(strings.TrimSpace(element.attribute("class")), " ")
	return shape{element.name, class, depth}
}

// survey is what must be known of the whole page before a part of it can be judged.
type survey struct {
	Page
	base    string
	hasBase bool
	anchors int
	shapes  map[shape]int
	// unfolded holds the ids of the panels that a tab or button opens.
	unfolded map[string]bool
}

func readHTML(text, address string) Page {
	document := parse(text)
	if document == nil {
		return Page{}
	}
	whole := &survey{Page: Page{firstLinks: map[string]string{}}, base: address, shapes: map[shape]int{}, unfolded: map[string]bool{}}
	whole.visit(document, 0)
	out := writer{survey: whole, pageBytes: document.textBytes}
	out.write(document, place{isContent: !document.hasMain})
	out.endLine()
	return whole.Page
}

func (s *survey) visit(element *node, depth int) {
	s.note(element)
	if neverText[element.tag] {
		return
	}
	s.shapes[shapeOf(element, depth)]++
	for _, child := range element.children {
		if child.name == "" {
			element.textBytes += len(strings.TrimSpace(child.text))
			continue
		}
		s.visit(child, depth+1)
		element.textBytes += child.textBytes
		element.hasMain = element.hasMain || child.hasMain
		element.hasTitle = element.hasTitle || child.hasTitle || child.tag == atom.H1
		element.hasTableRow = element.hasTableRow || child.hasTableRow || child.tag == atom.Tr
		element.hasItems = element.hasItems || child.hasItems || child.tag == atom.Li
	}
	element.hasMain = element.hasMain || isMain(element) && element.textBytes > 0
}

func (s *survey) note(element *node) {
	if panel := element.attribute("aria-controls"); panel != "" {
		s.unfolded[panel] = true
	}
	target := strings.TrimSpace(element.attribute("href"))
	switch {
	case element.tag == atom.Title && s.Title == "":
		s.Title = words(element)
	case target == "", strings.HasPrefix(target, "#"):
	case element.tag == atom.Base && !s.hasBase:
		s.base, s.hasBase = cmp.Or(fetch.Resolve(s.base, target), s.base), true
	case element.tag == atom.Link && len(s.Feeds) < maxFeeds && slices.Contains(feedTypes, mediaType(element.attribute("type"))):
		if feed := fetch.Resolve(s.base, target); feed != "" && !slices.Contains(s.Feeds, feed) {
			s.Feeds = append(s.Feeds, feed)
		}
	case element.tag == atom.A && s.anchors < maxLinks:
		s.anchors++
		if address := fetch.Resolve(s.base, target); address != "" {
			element.link = &Link{Text: clip.Characters(cmp.Or(words(element), oneLine(element.attribute("aria-label"))), maxTitleRunes), URL: address}
			s.AllLinks = append(s.AllLinks, *element.link)
		}
	}
}

// words is the text within an element, with the descriptions of its pictures.
func words(element *node) string {
	var out strings.Builder
	var collect func(*node)
	collect = func(parent *node) {
		for _, child := range parent.children {
			if blocks[child.tag] || child.tag == atom.Img {
				out.WriteString(" " + child.attribute("alt") + " ")
			}
			if out.WriteString(child.text); !neverText[child.tag] {
				collect(child)
			}
		}
	}
	collect(element)
	return oneLine(out.String())
}
