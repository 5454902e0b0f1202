// Package phrase puts the server's sentences into a reader's language. The English sentence is the
// key; a test fails on one that has no German.
package phrase

import (
	"fmt"
	"strings"

	"tenure/server/base/lang"
)

// Text is a sentence whose reader is not known yet.
type Text struct {
	format string
	args   []any
}

// New holds a sentence in fmt's notation. An argument may itself be a Text.
func New(format string, args ...any) Text { return Text{format, args} }

// In renders the sentence.
func (t Text) In(language lang.Language) string {
	format := t.format
	if translated, ok := german[format]; ok && language == lang.German {
		format = translated
	}
	args := make([]any, len(t.args))
	for i, arg := range t.args {
		if nested, ok := arg.(Text); ok {
			arg = nested.In(language)
		}
		args[i] = arg
	}
	return fmt.Sprintf(format, args...)
}

// Verbatim is a text that is the same in every language, such as a name.
func Verbatim(text string) Text { return Text{"%s", []any{text}} }

// Stored is an English sentence from the database. One of ours without arguments is translated again.
func Stored(english string) Text {
	if _, ours := german[english]; ours && !strings.Contains(english, "%") {
		return Text{format: english}
	}
	return Verbatim(english)
}

// String is the sentence in English, as it is stored and as models read it.
func (t Text) String() string { return t.In(lang.English) }
