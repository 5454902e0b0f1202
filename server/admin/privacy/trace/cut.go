package trace

import (
	"bytes"
	"encoding/json"
	"strings"
)

const (
	// How many bytes of its line an excerpt has on either side of a mention.
	excerptReach = 200
	maxExcerpts  = 100
)

// WithoutMentions puts the mark in the place of each name and address.
func (f *Finder) WithoutMentions(text, mark string) string { return replace(text, f.Spans(text), mark) }

// WithoutLines puts the mark in the place of each line that names the person, and so of what it says about them.
func (f *Finder) WithoutLines(text, mark string) string {
	return replace(text, widen(text, f.Spans(text), len(text)), mark)
}

// Excerpts gives the mentions of the person, each with the nearest part of its line.
func (f *Finder) Excerpts(text string) (excerpts []string) {
	spans := widen(text, f.Spans(text), excerptReach)
	for _, span := range spans[:min(len(spans), maxExcerpts)] {
		excerpts = append(excerpts, strings.TrimSpace(strings.ToValidUTF8(text[span.Start:span.End], "")))
	}
	return excerpts
}

// widen extends spans to the ends of their lines, by at most reach bytes. It reads no byte twice.
func widen(text string, spans []Span, reach int) (wide []Span) {
	covered := 0
	for _, span := range spans {
		if span.End <= covered {
			continue
		}
		start, end := max(span.Start-reach, min(covered, span.Start)), min(span.End+reach, len(text))
		start += strings.LastIndexByte(text[start:span.Start], '\n') + 1
		if lineEnd := strings.IndexByte(text[span.End:end], '\n'); lineEnd >= 0 {
			end = span.End + lineEnd
		}
		wide, covered = append(wide, Span{start, end}), end
	}
	return merge(wide)
}

func replace(text string, spans []Span, mark string) string {
	var kept strings.Builder
	at := 0
	for _, span := range spans {
		kept.WriteString(text[at:span.Start] + mark)
		at = span.End
	}
	return kept.String() + text[at:]
}

// WithinJSON changes each text of a JSON document, its keys included. It reports false for anything else.
func WithinJSON(document string, change func(string) string) (string, bool) {
	decoder := json.NewDecoder(strings.NewReader(document))
	decoder.UseNumber()
	var value any
	if !json.Valid([]byte(document)) || decoder.Decode(&value) != nil {
		return "", false
	}
	var changed bool
	value = walk(value, func(text string) string {
		next := change(text)
		changed = changed || next != text
		return next
	})
	if !changed {
		return document, true
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It came from JSON.
	return strings.TrimSpace(encoded.String()), true
}

func walk(value any, change func(string) string) any {
	switch value := value.(type) {
	case string:
		return change(value)
	case []any:
		for i, item := range value {
			value[i] = walk(item, change)
		}
	case map[string]any:
		changed := make(map[string]any, len(value))
		for key, item := range value {
			changed[change(key)] = walk(item, change)
		}
		return changed
	}
	return value
}
