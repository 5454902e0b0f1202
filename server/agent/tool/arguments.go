package tool

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"tenure/server/base/input"
)

// Parse reads a call's arguments. Models also send nothing for no arguments, and an object that is
// encoded twice.
func Parse(arguments string) (object map[string]any, ok bool) {
	var inner string
	if json.Unmarshal([]byte(arguments), &inner) == nil {
		arguments = inner
	}
	if strings.TrimSpace(arguments) == "" {
		return map[string]any{}, true
	}
	if !json.Valid([]byte(arguments)) {
		return nil, false
	}
	decoder := json.NewDecoder(strings.NewReader(arguments))
	decoder.UseNumber()
	return object, decoder.Decode(&object) == nil
}

// decode fills a struct from arguments whose meaning is plain, even where their form is not the
// schema's: a name in snake case, a number in quotes, a list for a text.
func decode(arguments string, schema *jsonschema.Schema, target any) error {
	given, ok := Parse(arguments)
	if !ok {
		return Mistaken("The arguments are not a JSON object. Call the tool again, like this: %s", example(schema))
	}
	values := map[string]any{}
	for name, property := range schema.Properties {
		value := lookUp(given, name)
		text := input.Storable(asText(value))
		switch {
		case strings.TrimSpace(text) == "" && slices.Contains(schema.Required, name):
			return Mistaken("The argument %q is missing. Call the tool again, like this: %s", name, example(schema))
		case text == "":
		case property.Type == "integer":
			number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(text), ".0"))
			if err != nil {
				return Mistaken("The argument %q must be a whole number.", name)
			}
			values[name] = number
		case property.Type == "array":
			values[name] = strings.Split(text, "\n")
		case property.Type == "object":
			if values[name], ok = Parse(text); !ok {
				return Mistaken("The argument %q must be a JSON object.", name)
			}
		default:
			values[name] = text
		}
	}
	encoded, err := json.Marshal(values)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	return decoder.Decode(target)
}

func lookUp(given map[string]any, name string) any {
	if value, exact := given[name]; exact {
		return value
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if strings.EqualFold(strings.ReplaceAll(key, "_", ""), name) {
			return given[key]
		}
	}
	return nil
}

func asText(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	case []any:
		lines := make([]string, len(value))
		for i, item := range value {
			lines[i] = asText(item)
		}
		return strings.Join(lines, "\n")
	default:
		encoded, _ := json.Marshal(value) // It came from JSON.
		return string(encoded)
	}
}

func example(schema *jsonschema.Schema) string {
	pairs := make([]string, len(schema.Required))
	for i, name := range schema.Required {
		pairs[i] = strconv.Quote(name) + `: "…"`
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
