package document

import (
	"cmp"
	"strconv"
	"strings"
)

const listLevels = 9

// outline works out headings and list numbers. Word stores neither as text,
// yet "clause 3.2" means nothing without them.
type outline struct {
	// styles, lists and patterns are keyed by their ids. Lists of one pattern count on from each other.
	styles, lists, patterns map[string]*element
	// counts holds, for each pattern, the current number at each level that has begun.
	counts map[*element]map[int]int
	// restarted marks the levels at which a list has already used its own start.
	restarted map[*element]bool
}

func readOutline(parts office, links []link) (*outline, error) {
	o := &outline{
		styles: map[string]*element{}, lists: map[string]*element{}, patterns: map[string]*element{},
		counts: map[*element]map[int]int{}, restarted: map[*element]bool{},
	}
	for _, kind := range []string{"styles", "numbering"} {
		part := targetOf(links, kind)
		if parts[part] == nil {
			continue
		}
		for e, err := range parts.elements(part, kind) {
			if err != nil {
				return nil, err
			}
			o.define(e)
		}
	}
	return o, nil
}

func (o *outline) define(e *element) {
	switch e.name {
	case "style":
		o.styles[e.attribute("styleId")] = e
	case "num":
		o.lists[e.attribute("numId")] = e
	case "abstractNum":
		o.patterns[e.attribute("abstractNumId")] = e
	}
}

// prefix gives the heading marks and the bullet or number for the next paragraph with this format.
func (o *outline) prefix(format *element) string {
	label := o.nextLabel(o.lists[o.property(format, "numPr", "numId").attribute("val")], o.property(format, "numPr", "ilvl").number("val"))
	// A style's id is in the author's language, but the name of a built-in one is always English.
	style := strings.ToLower(o.styles[format.find("pStyle").attribute("val")].find("name").attribute("val"))
	if level, err := strconv.Atoi(strings.TrimPrefix(style, "heading ")); err == nil && strings.HasPrefix(style, "heading ") && level > 0 {
		return strings.Repeat("#", min(level, 6)) + " " + strings.TrimLeft(label, " ")
	}
	return label
}

// property looks in a paragraph's own format, then in its style and the styles that this is based on.
func (o *outline) property(format *element, path ...string) *element {
	const maxInheritance = 10
	found, style := format.find(path...), o.styles[format.find("pStyle").attribute("val")]
	for i := 0; found == nil && style != nil && i < maxInheritance; i++ {
		found, style = style.find("pPr").find(path...), o.styles[style.find("basedOn").attribute("val")]
	}
	return found
}

func (o *outline) nextLabel(list *element, level int) string {
	pattern := o.patterns[list.find("abstractNumId").attribute("val")]
	if pattern == nil || level < 0 || level >= listLevels {
		return ""
	}
	definition := func(level int) *element {
		return cmp.Or(atLevel(list, "lvlOverride", level).find("lvl"), atLevel(pattern, "lvl", level))
	}
	if o.counts[pattern] == nil {
		o.counts[pattern] = map[int]int{}
	}
	counts := o.counts[pattern]
	_, begun := counts[level]
	counts[level]++
	if restart := atLevel(list, "lvlOverride", level).find("startOverride"); restart != nil && !o.restarted[restart] {
		counts[level], o.restarted[restart] = restart.number("val"), true
	} else if !begun {
		counts[level] = definition(level).find("start").number("val")
	}
	for deeper := level + 1; deeper < listLevels; deeper++ {
		delete(counts, deeper)
	}

	label := definition(level).find("lvlText").attribute("val")
	for outer := range level + 1 {
		if _, begun := counts[outer]; !begun {
			counts[outer] = definition(outer).find("start").number("val")
		}
		label = strings.Replace(label, "%"+strconv.Itoa(outer+1), numeral(counts[outer], definition(outer).find("numFmt").attribute("val")), 1)
	}
	if definition(level).find("numFmt").attribute("val") == "bullet" {
		label = "-"
	}
	if label == "" {
		return ""
	}
	return strings.Repeat("  ", level) + label + " "
}

func atLevel(parent *element, name string, level int) *element {
	for _, child := range parent.children {
		if child.name == name && child.number("ilvl") == level {
			return child
		}
	}
	return nil
}

func numeral(n int, format string) string {
	if format == "none" {
		return ""
	}
	text := strconv.Itoa(n)
	switch {
	case n < 1 || n >= 400:
	case strings.HasSuffix(format, "Letter"): // after z comes aa, then bb
		text = strings.Repeat(string(rune('a'+(n-1)%26)), (n-1)/26+1)
	case strings.HasSuffix(format, "Roman"):
		digits := []string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}
		text = strings.Repeat("c", n/100) + strings.NewReplacer("i", "x", "v", "l", "x", "c").Replace(digits[n/10%10]) + digits[n%10]
	}
	if strings.HasPrefix(format, "upper") {
		return strings.ToUpper(text)
	}
	return text
}
