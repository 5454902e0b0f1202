package trace

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// What may stand between the words of a name: in prose, in a file's name, in a table.
	separators   = ` ,._-+'*;|"`
	longestGap   = 3
	longestLocal = 64
	longestHost  = 253
)

// A file is often named after an address.
var fileEndings = []string{".csv", ".docx", ".eml", ".html", ".jpg", ".json", ".pdf", ".png", ".txt", ".xlsx"}

// matches gives the places of terms in a folded text.
func (f *Finder) matches(text []byte) []Span {
	return append(f.addresses(text), f.names(text)...)
}

// addresses takes each one whole, so that kim@example.org is not found in joakim@example.org.
func (f *Finder) addresses(text []byte) (found []Span) {
	for at := 0; ; at++ {
		next := bytes.IndexByte(text[at:], '@')
		if next < 0 {
			return found
		}
		at += next
		span, isAddress := addressAround(text, at)
		if !isAddress {
			continue
		}
		ends := []int{span.End}
		if dot := span.Start + bytes.LastIndexByte(text[span.Start:span.End], '.'); dot > at && slices.Contains(fileEndings, string(text[dot:span.End])) {
			ends = append(ends, dot)
		}
		for _, end := range ends {
			if slices.Contains(f.shapes, shape{0, end - span.Start}) && f.isTerm(text[span.Start:end]) {
				found = append(found, Span{span.Start, end})
			}
		}
	}
}

func addressAround(text []byte, at int) (span Span, found bool) {
	span = Span{at, at + 1}
	for i := at; i > max(at-longestLocal, 0); {
		r, size := utf8.DecodeLastRune(text[:i])
		if i -= size; isOfWord(r) {
			span.Start = i
		} else if !strings.ContainsRune("._+-'", r) || span.Start-i > 2 {
			break
		}
	}
	for i := at + 1; i < min(at+1+longestHost, len(text)); {
		r, size := utf8.DecodeRune(text[i:])
		if i += size; isOfWord(r) {
			span.End = i
		} else if r != '-' && (r != '.' || i-span.End > 1) {
			break
		}
	}
	return span, span.Start < at && span.End > at+1
}

func (f *Finder) names(text []byte) (found []Span) {
	if f.mostWords == 0 {
		return nil
	}
	var recent []Span
	var term []byte
	for word := nextWord(text, 0); word.End > word.Start; word = nextWord(text, word.End) {
		if len(recent) > 0 && !joins(text[recent[len(recent)-1].End:word.Start]) {
			recent = recent[:0]
		}
		if recent = append(recent, word); len(recent) > f.mostWords {
			recent = recent[:copy(recent, recent[1:])]
		}
		size := -len(" ")
		for first, from := range slices.Backward(recent) {
			if size += len(" ") + from.End - from.Start; !slices.Contains(f.shapes, shape{len(recent) - first, size}) {
				continue
			}
			term = term[:0]
			for _, part := range recent[first:] {
				term = append(append(term, text[part.Start:part.End]...), ' ')
			}
			if f.isTerm(term[:size]) {
				found = append(found, Span{from.Start, word.End})
			}
		}
	}
	return found
}

func joins(gap []byte) bool {
	return len(gap) <= longestGap && !slices.ContainsFunc(gap, func(b byte) bool { return strings.IndexByte(separators, b) < 0 })
}

// nextWord is empty at the end of the text. In a script without spaces, each character is a word.
func nextWord(text []byte, from int) Span {
	word := Span{from, from}
	for word.End < len(text) {
		if isLetterOrDigit(text[word.End]) {
			word.End++
			continue
		}
		r, size := utf8.DecodeRune(text[word.End:])
		switch {
		case isOfWord(r):
			word.End += size
		case word.End > word.Start:
			return word
		case isUnspaced(r):
			return Span{word.Start, word.End + size}
		default:
			word = Span{word.End + size, word.End + size}
		}
	}
	return word
}

func isOfWord(r rune) bool {
	if r < utf8.RuneSelf {
		return isLetterOrDigit(byte(r))
	}
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && !isUnspaced(r)
}

func isUnspaced(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}
