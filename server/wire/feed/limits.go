package feed

import (
	"encoding/xml"
	"errors"
	"html"
	"io"
	"slices"
	"strings"

	"tenure/server/wire/fetch"
)

const (
	maxDepth      = 200
	maxElements   = 60_000
	maxNamespaces = 50
)

// xmlCharacter drops the characters that XML forbids, which editors paste into feeds.
func xmlCharacter(r rune) rune {
	if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
		return -1
	}
	return r
}

// tamed readies XML for the parser, which has no limits of its own: it recurses into every element, and
// repeats the namespaces and the base address for each. It also builds a tree of whatever is typed as
// HTML, which unclosed tags can make fill all memory, so that type is taken off.
func tamed(text string) (string, bool) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict = false
	var out strings.Builder
	seen := outline{open: []level{{}}, namespaces: map[string]bool{}}
	for seen.isModest() {
		start := decoder.InputOffset()
		token, err := decoder.RawToken()
		if err != nil {
			return out.String(), errors.Is(err, io.EOF)
		}
		written := text[start:decoder.InputOffset()]
		switch token := token.(type) {
		case xml.StartElement:
			if seen.start(token); token.Name.Local != "link" && slices.ContainsFunc(token.Attr, isHTMLType) {
				written = untyped(token, strings.HasSuffix(written, "/>"))
			}
		case xml.EndElement:
			seen.end(token)
		}
		out.WriteString(written)
	}
	return "", false
}

func isHTMLType(attribute xml.Attr) bool {
	return attribute.Name.Local == "type" && strings.Contains(strings.ToLower(attribute.Value), "html")
}

func untyped(element xml.StartElement, isEmpty bool) string {
	name := func(n xml.Name) string { return strings.TrimPrefix(n.Space+":"+n.Local, ":") }
	parts := []string{"<" + name(element.Name)}
	for _, attribute := range slices.DeleteFunc(element.Attr, isHTMLType) {
		parts = append(parts, name(attribute.Name)+`="`+html.EscapeString(attribute.Value)+`"`)
	}
	if isEmpty {
		return strings.Join(parts, " ") + "/>"
	}
	return strings.Join(parts, " ") + ">"
}

// outline is what has been read of a document so far.
type outline struct {
	open       []level
	elements   int
	namespaces map[string]bool
}

type level struct {
	name      string
	baseBytes int
}

func (o *outline) isModest() bool {
	return o.elements <= maxElements && len(o.open) <= maxDepth && len(o.namespaces) <= maxNamespaces &&
		o.open[len(o.open)-1].baseBytes <= fetch.MaxURLBytes
}

func (o *outline) start(element xml.StartElement) {
	next := level{element.Name.Local, o.open[len(o.open)-1].baseBytes}
	for _, attribute := range element.Attr {
		if attribute.Name.Space == "xmlns" {
			o.namespaces[attribute.Name.Local+" "+attribute.Value] = true
		} else if attribute.Name.Local == "base" {
			next.baseBytes += len(attribute.Value)
		}
	}
	o.elements, o.open = o.elements+1, append(o.open, next)
}

// end also ends what was left open within the element, such as a <br>.
func (o *outline) end(element xml.EndElement) {
	for depth, each := range slices.Backward(o.open[1:]) {
		if each.name == element.Name.Local {
			o.open = o.open[:depth+1]
			return
		}
	}
}
