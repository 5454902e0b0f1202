package mcp

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
)

type object = map[string]any

// decode keeps every digit of a number. It gives nil for what is not JSON.
func decode(raw []byte) any {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return nil
	}
	return value
}

// encode gives the same bytes for the same value: no spacing, and keys in order.
func encode(value any) json.RawMessage {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // What was decoded can be encoded.
	return bytes.TrimSpace(text.Bytes())
}

func textAt(parent object, key string) string {
	text, _ := parent[key].(string)
	return text
}

// rewrite copies a value with every text changed, keys included. Where two keys become the same,
// the one that sorts last wins.
func rewrite(value any, change func(string) string) any {
	switch value := value.(type) {
	case string:
		return change(value)
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = rewrite(item, change)
		}
		return list
	case object:
		changed := make(object, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) {
			changed[change(key)] = rewrite(value[key], change)
		}
		return changed
	}
	return value
}
