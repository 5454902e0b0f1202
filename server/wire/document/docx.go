package document

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// wordReader renders a Word file close to Markdown, as it reads with all tracked changes accepted.
type wordReader struct {
	parts office
	*outline
	// addresses are the link targets of the part being read.
	addresses map[string]string
	out       output
}

func readDOCX(parts office, main string, links []link) (Content, error) {
	outline, err := readOutline(parts, links)
	if err != nil {
		return Content{}, err
	}
	w := wordReader{parts: parts, outline: outline}
	if err := w.eachBlock(main, "body", func(_ *element, text string) { w.out.write(text + "\n\n") }); err != nil {
		return Content{}, err
	}
	if err := w.writeMargins(links); err != nil {
		return Content{}, err
	}
	return w.out.content(TypeDOCX)
}

// writeMargins adds what stands around the text. A letter's sender and bank account often stand only there.
func (w *wordReader) writeMargins(links []link) error {
	seen := map[string]bool{}
	for _, margin := range []struct{ kind, container, label string }{
		{"footnotes", "footnotes", "Footnote"}, {"endnotes", "endnotes", "Endnote"}, {"comments", "comments", "Comment"},
		{"header", "hdr", "Header"}, {"footer", "ftr", "Footer"},
	} {
		for _, link := range links {
			if link.kind != margin.kind || w.parts[link.target] == nil {
				continue
			}
			err := w.eachBlock(link.target, margin.container, func(block *element, text string) {
				label := strings.TrimSpace(margin.label + " " + block.attribute("id"))
				if author := block.attribute("author"); author != "" {
					label += " by " + author
				}
				if entry := fmt.Sprintf("[%s] %s\n\n", label, text); !seen[entry] {
					seen[entry] = true
					w.out.write(entry)
				}
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// eachBlock visits those paragraphs, tables and notes of a part that have text.
func (w *wordReader) eachBlock(part, container string, visit func(block *element, text string)) error {
	links, err := w.parts.linksOf(part)
	if err != nil {
		return err
	}
	w.addresses = targetsByID(links)
	for block, err := range w.parts.elements(part, container) {
		if err != nil || w.out.cut {
			return err
		}
		if text := strings.TrimRight(w.render(block), " \n"); !isBlank(text) {
			visit(block, text)
		}
	}
	return nil
}

func (w *wordReader) render(e *element) string {
	if isUnseen(e) {
		return ""
	}
	switch e.name {
	case "t":
		return e.content()
	case "tab", "ptab":
		return "\t"
	case "br", "cr":
		return "\n"
	case "noBreakHyphen":
		return "-"
	case "footnoteReference":
		return "[Footnote " + e.attribute("id") + "]"
	case "endnoteReference":
		return "[Endnote " + e.attribute("id") + "]"
	case "commentReference":
		return "[Comment " + e.attribute("id") + "]"
	case "AlternateContent": // the same content, once for each generation of Word
		if len(e.children) > 0 {
			return w.render(e.children[0])
		}
	case "txbxContent":
		return "\n" + w.renderChildren(e)
	case "hyperlink":
		text, address := w.renderChildren(e), w.addresses[e.attribute("id")]
		if text != "" && address != "" && address != text {
			return "[" + text + "](" + address + ")"
		}
		return text
	case "r":
		text := w.renderChildren(e)
		if !isBlank(text) && (isSet(e.find("rPr", "strike")) || isSet(e.find("rPr", "dstrike"))) {
			return "~~" + text + "~~"
		}
		return text
	case "p":
		return w.paragraph(e)
	case "tbl":
		return w.table(e)
	}
	return w.renderChildren(e)
}

func (w *wordReader) renderChildren(e *element) string {
	var text strings.Builder
	for _, child := range e.children {
		text.WriteString(w.render(child))
	}
	return text.String()
}

// isUnseen covers formatting, deleted and moved-away text, deleted rows and hidden text.
func isUnseen(e *element) bool {
	return slices.Contains([]string{"pPr", "rPr", "del", "moveFrom"}, e.name) || e.find("trPr", "del") != nil || isSet(e.find("rPr", "vanish"))
}

func isSet(property *element) bool {
	return property != nil && isOn(cmp.Or(property.attribute("val"), "on"))
}

func (w *wordReader) paragraph(p *element) string {
	// Word breaks a passage into runs at will, so struck-out ones are joined again.
	text := strings.ReplaceAll(w.renderChildren(p), "~~~~", "")
	if isBlank(text) && (p.find("pPr", "rPr", "del") != nil || p.find("pPr", "rPr", "moveFrom") != nil) {
		return ""
	}
	// Even an empty paragraph takes its number in a list.
	prefix := w.prefix(p.find("pPr"))
	if isBlank(text) {
		return ""
	}
	return prefix + strings.TrimSpace(text) + "\n"
}
