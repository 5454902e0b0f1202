// Package schema reads JSON Schemas as they are found in the wild: of any draft or of OpenAPI 3.0,
// with cycles, dangling references and keywords of the wrong type. It fetches nothing.
package schema

import (
	"encoding/json"
	"net/url"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

const (
	maxParts     = 100
	maxRefLength = 1000
)

// Object is a JSON object whose numbers are json.Number.
type Object = map[string]any

// Document is the JSON value that references point into. It counts the work done on it; once that
// is used up, its shapes are incomplete, and the caller must heed Exhausted.
type Document struct {
	root    any
	steps   int
	targets map[string]any
	// Broken holds the references that led nowhere.
	Broken map[string]bool
}

// NewDocument allows the given number of steps, each about one schema or property looked at.
func NewDocument(root any, steps int) *Document {
	return &Document{root: root, steps: steps, targets: map[string]any{}, Broken: map[string]bool{}}
}

// Spend counts work, and reports whether it was still allowed.
func (d *Document) Spend(steps int) bool {
	d.steps -= steps
	return !d.Exhausted()
}

// Exhausted reports whether the allowed work is used up.
func (d *Document) Exhausted() bool { return d.steps < 0 }

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

// Resolve gives what a reference points to, or nil if that is not in this document.
func (d *Document) Resolve(ref string) any {
	ref = ref[:min(len(ref), maxRefLength)]
	target, seen := d.targets[ref]
	if !seen {
		target = d.follow(ref)
		d.targets[ref] = target
	}
	if target == nil {
		d.Broken[ref] = true
	}
	return target
}

func (d *Document) follow(ref string) any {
	if ref != "#" && !strings.HasPrefix(ref, "#/") {
		return nil
	}
	if decoded, err := url.PathUnescape(ref); err == nil {
		ref = decoded
	}
	node := d.root
	for _, token := range strings.Split(ref, "/")[1:] {
		if i, err := strconv.Atoi(token); err == nil && i >= 0 && i < len(AsList(node)) {
			node = AsList(node)[i]
		} else {
			node = AsObject(node)[pointerEscapes.Replace(token)]
		}
	}
	return node
}

// AsObject gives nil for anything but an object.
func AsObject(value any) Object {
	object, _ := value.(Object)
	return object
}

// AsList gives nil for anything but a list.
func AsList(value any) []any {
	list, _ := value.([]any)
	return list
}

// AsText gives "" for anything but a string.
func AsText(value any) string {
	text, _ := value.(string)
	return text
}

// TypeOf names a value's JSON type. Every number is a "number".
func TypeOf(value any) string {
	switch value.(type) {
	case string:
		return "string"
	case json.Number:
		return "number"
	case bool:
		return "boolean"
	case []any:
		return "array"
	case Object:
		return "object"
	}
	return "null"
}

var numberPattern = regexp.MustCompile(`^-?(0|[1-9]\d{0,99})(\.\d{1,100})?([eE][+-]?\d{1,3})?$`)

// IsNumber reports whether the text is a JSON number that is cheap to compute with.
func IsNumber(text string) bool { return numberPattern.MatchString(text) }

// Shorten puts a text on one line of at most limit bytes.
func Shorten(text string, limit int) string {
	const ellipsis = "…"
	long := len(text) > 4*limit
	text = strings.Join(strings.Fields(strings.ToValidUTF8(text[:min(len(text), 4*limit)], "")), " ")
	if len(text) <= limit && !long {
		return text
	}
	if limit < len(ellipsis) {
		return ""
	}
	return strings.ToValidUTF8(text[:min(len(text), limit-len(ellipsis))], "") + ellipsis
}

func identity(object Object) uintptr { return reflect.ValueOf(object).Pointer() }
