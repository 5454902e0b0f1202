package chatapp

import (
	"strings"
	"unicode/utf8"
)

const fence = "```"

// Split cuts Markdown into parts of at most limit bytes: between paragraphs where it can, else between lines,
// words or characters. A block of code that is cut is closed, and opened again. The limit is at least 100.
func Split(markdown string, limit int) (parts []string) {
	rest := strings.TrimSpace(strings.ToValidUTF8(markdown, "\uFFFD"))
	for len(rest) > limit {
		end := cutAt(rest, limit-len("\n"+fence))
		part := strings.TrimRight(rest[:end], " \n")
		if rest = strings.TrimLeft(rest[end:], "\n"); endsInCode(part) {
			part, rest = part+"\n"+fence, fence+"\n"+rest
		}
		if strings.TrimSpace(part) != "" {
			parts = append(parts, part)
		}
	}
	if strings.TrimSpace(rest) != "" {
		parts = append(parts, rest)
	}
	return parts
}

func cutAt(text string, limit int) int {
	for _, gap := range []string{"\n\n", "\n", " "} {
		if at := strings.LastIndex(text[:limit], gap); at > limit/2 {
			return at + len(gap)
		}
	}
	for !utf8.RuneStart(text[limit]) {
		limit--
	}
	return limit
}

// IsFence reports whether a line of Markdown opens or closes a block of code.
func IsFence(line string) bool {
	info, fenced := strings.CutPrefix(strings.TrimSpace(line), fence)
	return fenced && !strings.Contains(strings.TrimLeft(info, "`"), "`")
}

func endsInCode(markdown string) (open bool) {
	for line := range strings.Lines(markdown) {
		open = open != IsFence(line)
	}
	return open
}
