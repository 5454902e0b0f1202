package letter

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

const (
	// maxOpenElements is where nesting ends: a deeper element takes the place of the deepest.
	maxOpenElements = 200
	maxQuoteLevels  = 10
	maxLinkBytes    = 2000
)

func names(list string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(list) {
		set[name] = true
	}
	return set
}

var (
	voids      = names("area base br col embed hr img input link meta param source track wbr")
	blocks     = names("address article aside caption center dd div dl dt figure footer form header hr li main nav ol section table tr ul")
	paragraphs = names("blockquote h1 h2 h3 h4 h5 h6 p pre")
	// implied says which open elements a start tag ends, since authors may leave their end tags out.
	implied = map[string][]string{
		"a": {"a"}, "p": {"p"}, "div": {"p"}, "table": {"p"}, "li": {"p", "li"},
		"td": {"p", "td", "th"}, "th": {"p", "td", "th"}, "tr": {"p", "td", "th", "tr"},
	}
)

// element is an open tag, with what it inherits.
type element struct {
	look
	name, link string
	// start is the length of the text when the element opened, and gap the line ends around it.
	start, gap int
	// children counts rows, cells or the items of a list.
	children, quoteLevel int
	inLink, inPre        bool
}

// htmlWriter holds back line ends and spaces until words follow, so that empty markup leaves no trace.
type htmlWriter struct {
	sheet
	out  []byte
	open []element

	lineEnds, cellEnds, lastLevel int
	space, rowHasText, followsRow bool
	bullet                        string
}

// htmlText gives what a reader sees. Quoted mail gets the ">" that it has in plain text. It works on
// tokens, since html.Parse can be made to fill all memory with a small document.
func htmlText(markup string) string {
	w := htmlWriter{sheet: sheet{hidden: map[string]bool{}}, open: []element{{}}}
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for len(w.out) <= 2*MaxTextBytes {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			return string(w.out)
		case html.TextToken:
			w.text(string(tokens.Text()))
		case html.StartTagToken, html.SelfClosingTagToken:
			w.start(tokens)
			if kind == html.SelfClosingTagToken && neverText[w.top().name] {
				tokens.NextIsNotRawText()
				w.pop()
			}
		case html.EndTagToken:
			name, _ := tokens.TagName()
			w.end(string(name))
		}
	}
	return string(w.out)
}

func (w *htmlWriter) top() *element { return &w.open[len(w.open)-1] }

var readAttributes = names("alt background bgcolor class color hidden href id style type")

func (w *htmlWriter) start(tokens *html.Tokenizer) {
	rawName, more := tokens.TagName()
	name, attributes := string(rawName), map[string]string{}
	for more {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		if _, isRepeat := attributes[string(key)]; !isRepeat && readAttributes[string(key)] {
			attributes[string(key)] = string(value)
		}
	}
	for _, ended := range implied[name] {
		if w.top().name == ended {
			w.pop()
		}
	}
	parent := w.top()
	own := element{name: name, start: len(w.out), quoteLevel: parent.quoteLevel, inLink: parent.inLink, inPre: parent.inPre}
	if own.look = w.lookOf(name, attributes, parent.look); !own.isGone {
		w.layOut(&own, parent, attributes)
	}
	if !voids[name] {
		w.open = append(w.open[:min(len(w.open), maxOpenElements)], own)
	}
}

func (w *htmlWriter) layOut(own, parent *element, attributes map[string]string) {
	// Outlook makes each line a paragraph without margins.
	if blocks[own.name] || strings.HasPrefix(attributes["class"], "Mso") && own.name == "p" {
		own.gap = 1
	} else if paragraphs[own.name] {
		own.gap = 2
	}
	w.lineEnds = max(w.lineEnds, own.gap)
	own.inPre = own.inPre || own.name == "pre" || strings.HasPrefix(declarations(attributes["style"])["white-space"], "pre")
	switch own.name {
	case "br":
		w.lineEnds++
	case "tr":
		parent.children++
		w.cellEnds, w.rowHasText, w.followsRow = 0, false, parent.children > 1
	case "td", "th":
		if parent.children++; parent.children > 1 {
			w.cellEnds++
		}
	case "li":
		if parent.children++; parent.name == "ol" {
			w.bullet = strconv.Itoa(parent.children) + ". "
		} else {
			w.bullet = "- "
		}
	case "a":
		own.link, own.inLink = linkOf(attributes["href"]), true
	case "img":
		if own.inLink && own.isSeen() {
			w.text(" " + attributes["alt"] + " ")
		}
	case "blockquote":
		// Without these marks, it only indents the sender's own words.
		if attributes["type"] == "cite" || strings.Contains(attributes["class"], "quote") ||
			strings.Contains(attributes["style"], "border-left") || w.followsAttribution() {
			own.quoteLevel = min(own.quoteLevel+1, maxQuoteLevels)
		}
	}
}

func (w *htmlWriter) followsAttribution() bool {
	tail := w.out[max(0, len(w.out)-maxAttributionBytes):]
	line := tail[bytes.LastIndexByte(tail, '\n')+1:]
	return bytes.HasSuffix(line, []byte("wrote:")) || bytes.HasSuffix(line, []byte(">:")) && bytes.Contains(line, []byte(" schrieb "))
}

func linkOf(href string) string {
	href = strings.Join(strings.Fields(href), "")
	scheme, _, _ := strings.Cut(strings.ToLower(href), ":")
	if len(href) > maxLinkBytes || !slices.Contains([]string{"http", "https", "mailto", "tel"}, scheme) {
		return ""
	}
	return strings.TrimPrefix(href, "mailto:")
}

// end lets no stray end tag reach out of its table.
func (w *htmlWriter) end(name string) {
	for depth := len(w.open) - 1; depth > 0; depth-- {
		if w.open[depth].name == name {
			for len(w.open) > depth {
				w.pop()
			}
			return
		}
		if w.open[depth].name == "table" {
			return
		}
	}
}

func (w *htmlWriter) pop() {
	own := *w.top()
	if own.link != "" && len(w.out) > own.start {
		_, bare, _ := strings.Cut(strings.TrimSuffix(own.link, "/"), "://")
		words := strings.TrimSpace(string(w.out[max(own.start, len(w.out)-2*maxLinkBytes):]))
		if words != bare && strings.TrimSuffix(words, "/") != strings.TrimSuffix(own.link, "/") {
			w.out = append(w.out, " ("+own.link+")"...)
		}
	}
	w.open = w.open[:len(w.open)-1]
	if w.lineEnds = max(w.lineEnds, own.gap); own.name == "tr" && !own.isGone {
		w.lineEnds, w.cellEnds = 1, 0
	}
	if own.name == "li" {
		w.bullet = ""
	}
}

func (w *htmlWriter) text(text string) {
	at := w.top()
	if at.name == "style" {
		w.addRules(text)
	}
	if !at.isSeen() {
		return
	}
	for _, r := range text {
		switch {
		case r == '\n' && at.inPre:
			w.lineEnds++
		case r == '\u00a0' && w.lineEnds == 1 && at.name == "o:p":
			// This is how Outlook writes an empty line.
			w.lineEnds++
		case unicode.IsSpace(r) && !at.inPre:
			w.space = true
		case visible(r) >= 0:
			// The text of a link starts after what sets it apart.
			isFirst := at.start == len(w.out)
			if w.separate(at.quoteLevel); isFirst {
				w.moveStarts(at.start)
			}
			w.out = append(w.out, string(r)...)
		}
	}
}

func (w *htmlWriter) moveStarts(from int) {
	for depth := len(w.open) - 1; depth > 0 && w.open[depth].start == from; depth-- {
		w.open[depth].start = len(w.out)
	}
}

func (w *htmlWriter) separate(level int) {
	staysInRow := w.cellEnds > 0 && w.rowHasText
	switch {
	case staysInRow:
		w.out = append(w.out, ' ')
	case w.lineEnds > 0 || len(w.out) == 0:
		if w.lineEnds > 1 && !w.followsRow {
			w.out = append(w.out, "\n"+strings.Repeat(">", min(level, w.lastLevel))...)
		}
		w.out = append(w.out, "\n"+strings.Repeat("> ", level)...)
	case w.space:
		w.out = append(w.out, ' ')
	}
	// Empty cells stay, so that the others keep their columns.
	w.out = append(append(w.out, strings.Repeat("| ", w.cellEnds)...), w.bullet...)
	w.lineEnds, w.cellEnds, w.space, w.bullet = 0, 0, false, ""
	w.rowHasText, w.followsRow, w.lastLevel = true, false, level
}
