package openapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tenure/server/wire/operation/schema"
)

const (
	// maxValues bounds the memory of a parsed document, with every alias counted in full.
	maxValues  = 3_000_000
	maxNesting = 500
)

// escapedNUL also matches an escaped backslash, so that what follows one is not taken for an escape.
var escapedNUL = regexp.MustCompile(`\\\\|\\u0000`)

func parse(data []byte) (schema.Object, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	data, _, _ = transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data) // Decoders replace what they cannot read.
	data = bytes.Map(withoutControls, data)
	values := 0
	for _, mark := range []string{",", "[", "{", "- ", "-\n", "? ", ": ", ":\n"} {
		values += bytes.Count(data, []byte(mark))
	}
	if values > maxValues {
		return nil, errors.New("the document holds more than 3 million values: import only the part that you need")
	}
	var root any
	switch {
	case bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")):
		return nil, errors.New("this is a web page: use the JSON or YAML document that it shows")
	case json.Valid(data):
		decoder := json.NewDecoder(bytes.NewReader(withoutNUL(data)))
		decoder.UseNumber()
		if err := decoder.Decode(&root); err != nil {
			return nil, fmt.Errorf("the document is not valid JSON: %w", err)
		}
	default:
		var node yaml.Node
		if err := yaml.Unmarshal(data, &node); err != nil {
			return nil, fmt.Errorf("the document is neither JSON nor YAML (%s)", schema.Shorten(strings.TrimPrefix(err.Error(), "yaml: "), 200))
		}
		reader := yamlReader{anchors: map[*yaml.Node]anchored{}}
		if root = reader.read(&node, 0); reader.err != nil {
			return nil, reader.err
		}
	}
	return schema.AsObject(root), nil
}

// withoutControls drops the stray control characters of pasted text, which YAML forbids.
func withoutControls(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\r' && r != '\t' {
		return -1
	}
	return r
}

// withoutNUL removes the one character that PostgreSQL cannot store.
func withoutNUL(data []byte) []byte {
	return escapedNUL.ReplaceAllFunc(data, func(match []byte) []byte {
		if len(match) == 2 {
			return match
		}
		return nil
	})
}

// A yamlReader gives the values that JSON would. The library's own decoding refuses a repeated key,
// rounds numbers and turns dates into times.
type yamlReader struct {
	anchors map[*yaml.Node]anchored
	values  int
	err     error
}

type anchored struct {
	value any
	size  int
}

func (r *yamlReader) read(node *yaml.Node, depth int) (value any) {
	before := r.values
	r.values++
	switch {
	case r.err != nil:
	case depth > maxNesting:
		r.err = errors.New("the document is nested more than 500 levels deep")
	case node.Kind == yaml.AliasNode:
		// An alias inside its own anchor is not yet known, and reads as null.
		target := r.anchors[node.Alias]
		value, r.values = target.value, r.values+target.size
		if r.values > 2*maxValues {
			r.err = errInflates
		}
	case node.Kind == yaml.DocumentNode && len(node.Content) > 0:
		value = r.read(node.Content[0], depth)
	case node.Kind == yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, each := range node.Content {
			list[i] = r.read(each, depth+1)
		}
		value = list
	case node.Kind == yaml.MappingNode:
		value = r.mapping(node, depth)
	default:
		value = scalar(node)
	}
	if node.Anchor != "" {
		r.anchors[node] = anchored{value, r.values - before}
	}
	return value
}

func (r *yamlReader) mapping(node *yaml.Node, depth int) schema.Object {
	own, merged := schema.Object{}, schema.Object{}
	for i := 0; i+1 < len(node.Content) && r.err == nil; i += 2 {
		key, value := node.Content[i], r.read(node.Content[i+1], depth+1)
		if key.ShortTag() != "!!merge" {
			own[strings.ReplaceAll(key.Value, "\x00", "")] = value
			continue
		}
		sources := append([]any{value}, schema.AsList(value)...)
		for j := len(sources) - 1; j >= 0 && r.err == nil; j-- {
			maps.Copy(merged, schema.AsObject(sources[j]))
		}
	}
	if len(merged) == 0 {
		return own
	}
	maps.Copy(merged, own)
	return merged
}

func scalar(node *yaml.Node) any {
	switch tag := node.ShortTag(); {
	case tag == "!!null":
		return nil
	case tag == "!!bool":
		return strings.EqualFold(node.Value, "true")
	case (tag == "!!int" || tag == "!!float") && schema.IsNumber(node.Value):
		return json.Number(node.Value)
	}
	return strings.ReplaceAll(node.Value, "\x00", "")
}
