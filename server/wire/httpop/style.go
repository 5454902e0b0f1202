package httpop

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// A pair is a field of a query or form. Only its value is escaped.
type pair struct{ name, value string }

func joinPairs(pairs []pair) string {
	fields := make([]string, len(pairs))
	for i, each := range pairs {
		fields[i] = escape(each.name) + "=" + each.value
	}
	return strings.Join(fields, "&")
}

func escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

func jsonText(value any) string {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // build has made sure that the arguments are JSON.
	return strings.TrimSuffix(data.String(), "\n")
}

func textOf(value any) string {
	if text, ok := value.(string); ok || value == nil {
		return text
	}
	return jsonText(value)
}

// atoms gives a value's texts: itself, its elements, or its keys and values in turn.
func (s Slot) atoms(value any) (texts []string, keyed bool) {
	if s.JSON {
		return []string{jsonText(value)}, false
	}
	switch value := value.(type) {
	case []any:
		for _, each := range value {
			texts = append(texts, textOf(each))
		}
		return texts, false
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			texts = append(texts, key, textOf(value[key]))
		}
		return texts, true
	}
	return []string{textOf(value)}, false
}

// inline writes a value of a path or header in the style simple, label or matrix.
func (s Slot) inline(value any, quote func(string) string) string {
	texts, keyed := s.atoms(value)
	var items []string
	for i, text := range texts {
		if keyed && s.Explode && i%2 == 1 {
			items[len(items)-1] += "=" + quote(text)
		} else {
			items = append(items, quote(text))
		}
	}
	prefix := ""
	switch {
	case s.Style == "label":
		prefix = "."
	case s.Style == "matrix" && keyed && s.Explode:
		prefix = ";"
	case s.Style == "matrix":
		prefix = ";" + quote(s.Name) + "="
	}
	if s.Explode && prefix != "" {
		return prefix + strings.Join(items, prefix)
	}
	return prefix + strings.Join(items, ",")
}

var delimiters = map[string]string{"form": ",", "spaceDelimited": "%20", "pipeDelimited": "%7C"}

// pairs writes a value of a query or form.
func (s Slot) pairs(value any) []pair {
	if !s.JSON && (s.Style == "deepObject" || isNested(value)) {
		return bracketed(s.Name, value)
	}
	texts, keyed := s.atoms(value)
	var pairs []pair
	switch {
	case s.Explode && keyed:
		for entry := range slices.Chunk(texts, 2) {
			pairs = append(pairs, pair{entry[0], escape(entry[1])})
		}
	case s.Explode:
		for _, text := range texts {
			pairs = append(pairs, pair{s.Name, escape(text)})
		}
	default:
		for i, text := range texts {
			texts[i] = escape(text)
		}
		delimiter, known := delimiters[s.Style]
		if !known {
			delimiter = ","
		}
		pairs = []pair{{s.Name, strings.Join(texts, delimiter)}}
	}
	return pairs
}

// bracketed writes a value as in items[0][price]=5. An empty list is an empty value, which is how
// such systems are told to clear one.
func bracketed(name string, value any) []pair {
	var pairs []pair
	switch value := value.(type) {
	case []any:
		if len(value) == 0 {
			return []pair{{name, ""}}
		}
		for i, each := range value {
			pairs = append(pairs, bracketed(name+"["+strconv.Itoa(i)+"]", each)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			pairs = append(pairs, bracketed(name+"["+key+"]", value[key])...)
		}
	default:
		return []pair{{name, escape(textOf(value))}}
	}
	return pairs
}

func children(value any) []any {
	if object, ok := value.(map[string]any); ok {
		return slices.Collect(maps.Values(object))
	}
	list, _ := value.([]any)
	return list
}

func isNested(value any) bool {
	return slices.ContainsFunc(children(value), func(child any) bool { return len(children(child)) > 0 })
}

// hasOddKey reports whether a key inside the value could be read as some other field's name.
func hasOddKey(value any) bool {
	object, _ := value.(map[string]any)
	for key := range object {
		if key == "" || len(key) > maxKeyBytes || strings.ContainsAny(key, "[]") {
			return true
		}
	}
	return slices.ContainsFunc(children(value), hasOddKey)
}
