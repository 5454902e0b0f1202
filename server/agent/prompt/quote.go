package prompt

import (
	"regexp"
	"strings"
)

const (
	outsideOpen  = "<outside-content>\n"
	outsideClose = "\n</outside-content>"
)

var ownTags = regexp.MustCompile(`(?i)<(\s*/?\s*(?:outside-content|comment|description|summary|example)\b)`)

// Quote keeps a text from opening or closing one of the tags that mark who wrote what.
func Quote(text string) string { return ownTags.ReplaceAllString(text, "&lt;$1") }

// Outside marks a third party's text as data.
func Outside(text string) string { return outsideOpen + Quote(text) + outsideClose }

// Inside undoes the marks of Outside, and reports whether the text had them.
func Inside(marked string) (text string, wasOutside bool) {
	text, wasOutside = strings.CutPrefix(marked, outsideOpen)
	if wasOutside {
		text = strings.TrimSuffix(text, outsideClose)
	}
	return text, wasOutside
}

// CutOutside splits a text where its first outside content begins.
func CutOutside(text string) (before, after string, found bool) {
	return strings.Cut(text, outsideOpen)
}

// ShortenMarked is Shorten for a text with marks. It closes the outside content that the cut leaves open.
func ShortenMarked(text string, limit int) (string, bool) {
	short, cut := Shorten(text, limit)
	if strings.LastIndex(short, outsideOpen) > strings.LastIndex(short, outsideClose) {
		short += outsideClose
	}
	return short, cut
}
