package recall

import (
	"regexp"
	"strings"

	"tenure/server/base/clip"
	"tenure/server/base/input"
)

const (
	// In characters, without the title and the heading.
	passageSize = 1000
	// A shorter section shares its passage with the next, so that a list of headings does not become thousands.
	leastSection = 200
	headingSize  = 200
)

var (
	headingLine = regexp.MustCompile(`^#{1,6} \S`)
	// Where a text may be cut, from the best place to the worst.
	seams = []string{"\n\n", "\n", ". ", " "}
)

// Split cuts an article into passages, at headings and paragraphs where it can. Each begins with the
// title, and with its section's heading.
func Split(title, body string) []string {
	title = input.OneLine(title)
	var passages []string
	for _, section := range sectionsOf(input.Storable(body)) {
		heading, _, _ := strings.Cut(section, "\n")
		for opening := title; section != ""; {
			end := seamIn(section)
			passages = append(passages, strings.TrimSpace(opening+"\n"+strings.TrimSpace(section[:end])))
			if section = strings.TrimSpace(section[end:]); headingLine.MatchString(heading) {
				opening = title + "\n" + clip.Characters(heading, headingSize)
			}
		}
	}
	if passages == nil && title != "" {
		return []string{title}
	}
	return passages
}

func sectionsOf(body string) (sections []string) {
	var section strings.Builder
	for line := range strings.Lines(body) {
		if section.Len() >= leastSection && headingLine.MatchString(line) {
			sections = append(sections, strings.TrimSpace(section.String()))
			section.Reset()
		}
		section.WriteString(strings.TrimRight(line, " \t\r\n") + "\n")
	}
	return append(sections, strings.TrimSpace(section.String()))
}

// seamIn is where a text's first passage ends.
func seamIn(text string) int {
	characters := 0
	for limit := range text {
		if characters++; characters <= passageSize {
			continue
		}
		for _, seam := range seams {
			if at := strings.LastIndex(text[:limit], seam); at >= limit/3 {
				return at + len(seam)
			}
		}
		return limit
	}
	return len(text)
}
