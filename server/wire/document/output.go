package document

import (
	"strings"
	"unicode"

	"tenure/server/base/clip"
)

// output collects a document's text. Every reader writes through it, which keeps the promises of Content.
type output struct {
	text strings.Builder
	// cut tells a reader that it can stop.
	cut bool
}

func (o *output) write(text string) {
	if o.cut {
		return
	}
	text = clean(text)
	if room := MaxText - o.text.Len(); len(text) > room {
		text, o.cut = clip.Bytes(text, room), true
	}
	o.text.WriteString(text)
}

func (o *output) content(mediaType string) (Content, error) {
	text := strings.Trim(o.text.String(), "\n")
	if isBlank(text) {
		return Content{}, NoText
	}
	return Content{MediaType: mediaType, Text: text, Cut: o.cut}, nil
}

// clean gives valid UTF-8 with line feeds for line ends, and without invisible control characters.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\r', r == '\f', r == '\v':
			return '\n'
		case r != '\t' && unicode.IsControl(r), r == '\uFEFF', r == '\uFFFE', r == '\uFFFF':
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
