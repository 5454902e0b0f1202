// Package preview shows arguments and records to the person who approves an effect. It works on
// decoded JSON whose numbers are json.Number.
package preview

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The kinds of field.
const (
	Text     = "TEXT"
	LongText = "LONG_TEXT"
	Number   = "NUMBER"
	Boolean  = "BOOLEAN"
	List     = "LIST"
)

const (
	maxShortText = 100
	// What lies deeper than maxDepth is one field of JSON text.
	maxDepth = 32
)

// Field is one value, ready to be read.
type Field struct {
	// Path is for Set. It holds the keys as they are, so it is not for display.
	Path  string
	Label string
	// Value has one entry per line for a List.
	Value string
	Kind  string
	// Masked says that Value hides something.
	Masked bool
}

// Fields gives every leaf of a value, the most telling first. Characters that cannot be seen, or
// that change the direction of text, appear as their code: ⟨U+202E⟩.
func Fields(value any, reveal bool) []Field {
	var fields []Field
	for _, leaf := range leavesOf(value) {
		fields = append(fields, leaf.field(reveal))
	}
	return fields
}

// leaf is a value that makes one field. Its steps are keys (string) and list indexes (int).
type leaf struct {
	steps         []any
	plain, masked any
}

func leavesOf(value any) []leaf {
	if object, ok := value.(map[string]any); value == nil || ok && len(object) == 0 {
		return nil
	}
	value = decoded(value)
	return collect(nil, leaf{plain: value, masked: Mask(value)})
}

func collect(leaves []leaf, at leaf) []leaf {
	below := func(step, plain, masked any) leaf { return leaf{append(slices.Clip(at.steps), step), plain, masked} }
	if len(at.steps) == maxDepth || isLeaf(at.plain) {
		return append(leaves, at)
	}
	switch value := at.plain.(type) {
	case map[string]any:
		for _, key := range orderedKeys(value) {
			leaves = collect(leaves, below(key, value[key], at.masked.(map[string]any)[key]))
		}
	case []any:
		for i, entry := range value {
			leaves = collect(leaves, below(i, entry, at.masked.([]any)[i]))
		}
	}
	return leaves
}

func isLeaf(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return len(value) == 0
	case []any:
		return !slices.ContainsFunc(value, isContainer)
	}
	return true
}

func isContainer(value any) bool {
	switch value.(type) {
	case map[string]any, []any:
		return true
	}
	return false
}

func (l leaf) field(reveal bool) Field {
	path := make([]string, len(l.steps))
	for i, step := range l.steps {
		path[i] = fmt.Sprint(step)
	}
	field := Field{Path: strings.Join(path, "."), Label: label(l.steps)}
	field.Value, field.Kind = render(l.plain)
	if masked, _ := render(l.masked); !reveal && masked != field.Value {
		field.Value, field.Masked = masked, true
	}
	return field
}

func render(value any) (text, kind string) {
	if !isLeaf(value) {
		encoded, _ := json.Marshal(value) // What was decoded can be encoded.
		return visible(string(encoded), false), LongText
	}
	switch value := value.(type) {
	case string:
		if isLong(value) {
			return visible(value, true), LongText
		}
		return visible(value, false), Text
	case json.Number:
		return value.String(), Number
	case bool:
		return strconv.FormatBool(value), Boolean
	case []any:
		lines := make([]string, len(value))
		for i, entry := range value {
			lines[i] = renderEntry(entry)
		}
		return strings.Join(lines, "\n"), List
	case map[string]any:
		return "{}", Text
	}
	return "null", Text
}

// renderEntry gives exactly one line that is not empty, so that the lines count the entries.
func renderEntry(entry any) string {
	text, isText := entry.(string)
	switch {
	case !isText:
		text, _ = render(entry)
		return text
	case strings.Trim(text, " ") == "":
		return strconv.Quote(text)
	}
	return visible(text, false)
}

func isLong(text string) bool {
	return strings.Contains(text, "\n") || utf8.RuneCountInString(text) > maxShortText
}

// decoded gives a deep copy in the types of decoded JSON, so that a caller's []string or int is
// shown and masked like any other list or number.
func decoded(value any) any {
	switch value := value.(type) {
	case nil, string, bool, json.Number:
		return value
	case map[string]any:
		object := make(map[string]any, len(value))
		for key, entry := range value {
			object[key] = decoded(entry)
		}
		return object
	case []any:
		list := make([]any, len(value))
		for i, entry := range value {
			list[i] = decoded(entry)
		}
		return list
	}
	encoded, _ := json.Marshal(value) // A failure leaves nothing to decode.
	decoder := json.NewDecoder(strings.NewReader(string(encoded)))
	decoder.UseNumber()
	var result any
	if decoder.Decode(&result) != nil {
		return fmt.Sprint(value)
	}
	return result
}
