package page

import (
	"cmp"
	"strings"

	"golang.org/x/net/html/atom"
)

const (
	// maxRowBytes tells a row of data from one that lays out the page.
	maxRowBytes = 2000
	// maxCardBytes tells an entry of a list from a section of an article.
	maxCardBytes = 400
)

var (
	sections = tags("article section li")
	headings = tags("h1 h2 h3 h4 h5 h6 dt th summary")
	cards    = tags("div article section form a")
)

// place is what an element inherits from those around it.
type place struct {
	depth int
	// isContent is false outside the main part of a page that marks one.
	isContent bool
	// inRow keeps blocks on one line, and inTableRow list items too.
	inRow, inTableRow                   bool
	inMain, inSection, inHeading, inPre bool
	link                                *Link
}

// writer turns the elements that it keeps into the page's lines and links.
type writer struct {
	*survey
	pageBytes int
	line      []byte
	firstLink string
}

func (w *writer) write(element *node, at place) {
	if w.leavesOut(element, at) {
		return
	}
	inner := w.enter(element, at)
	if element.link != nil && inner.isContent {
		w.Links = append(w.Links, *element.link)
		w.firstLink = cmp.Or(w.firstLink, element.link.URL)
	}
	isBlock := blocks[element.tag] || inner.inRow && !at.inRow || cells[element.tag] && !at.inRow
	endsLine := isBlock && !at.inRow || element.tag == atom.Li && !at.inTableRow
	// A term and its description share a line.
	w.separate(endsLine && element.tag != atom.Dd, isBlock || element.tag == atom.Sup && w.endsInDigit())
	previous := &node{}
	for _, child := range element.children {
		switch {
		case child.name == "":
			w.writeText(child.text, inner)
		case cells[child.tag] && inner.inRow:
			w.line = append(w.line, " | "...)
		case inner.inRow && !inner.inPre && previous.name != "" && (child.tag == atom.Span || child.tag == atom.A):
			// Style sheets set these apart, and two numbers must not become one.
			w.line = append(w.line, ' ')
		}
		if previous = child; child.name != "" {
			w.write(child, inner)
		}
	}
	w.separate(endsLine && element.tag != atom.Dt, isBlock)
}

func (w *writer) enter(element *node, at place) place {
	own := shapeOf(element, at.depth)
	isTableRow := (element.tag == atom.Tr || element.attribute("role") == "row") && !element.hasTableRow && element.textBytes <= maxRowBytes
	isItem := element.tag == atom.Li && !element.hasTableRow && element.textBytes <= maxRowBytes
	isCard := cards[element.tag] && own.class != "" && w.shapes[own] > 1 && element.textBytes <= maxCardBytes &&
		!element.hasTableRow && !element.hasItems && (element.tag != atom.A || hasBlock(element))
	return place{
		depth: at.depth + 1,
		// A table is content wherever it stands.
		isContent:  at.isContent || isMain(element) || element.tag == atom.Table,
		inRow:      at.inRow || isTableRow || isItem || isCard,
		inTableRow: at.inTableRow || isTableRow,
		inMain:     at.inMain || isMain(element),
		inSection:  at.inSection || sections[element.tag],
		inHeading:  at.inHeading || headings[element.tag],
		inPre:      at.inPre || element.tag == atom.Pre,
		link:       cmp.Or(element.link, at.link),
	}
}

func hasBlock(element *node) bool {
	for _, child := range element.children {
		if blocks[child.tag] {
			return true
		}
	}
	return false
}

func (w *writer) writeText(text string, at place) {
	if !at.isContent {
		return
	}
	for part := range strings.Lines(text) {
		if at.link != nil && strings.TrimSpace(part) != "" {
			w.firstLink = cmp.Or(w.firstLink, at.link.URL)
		}
		w.line = append(w.line, part...)
		w.separate(at.inPre && strings.HasSuffix(part, "\n"), false)
	}
}

func (w *writer) separate(byLine, bySpace bool) {
	if byLine {
		w.endLine()
	} else if bySpace {
		w.line = append(w.line, ' ')
	}
}

func (w *writer) endsInDigit() bool {
	return len(w.line) > 0 && '0' <= w.line[len(w.line)-1] && w.line[len(w.line)-1] <= '9'
}

func (w *writer) endLine() {
	// Empty cells at the start stay, so that the others keep their columns.
	if line := strings.TrimRight(strings.TrimPrefix(oneLine(string(w.line)), "| "), " |"); line != "" {
		w.addLine(line, w.firstLink)
	}
	w.line, w.firstLink = w.line[:0], ""
}
