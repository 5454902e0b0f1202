package operation

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"tenure/server/wire/operation/schema"
)

const maxTidySchemas = 3000

// A tidier rewrites a schema of any draft as one of draft 2020-12 that is sure to compile, and
// refers to nothing outside itself.
type tidier struct {
	doc *schema.Document
	// used holds the property names that occur in the arguments. No other needs compiling.
	used    map[string]bool
	defs    schema.Object
	numbers map[string]string
	count   int
	// lossy says that a rule was left out. A schema then matches more than it did, which oneOf, not
	// and if would turn into refusals, so the next pass is lenient and does without them.
	lossy, lenient bool
}

func tidy(doc *schema.Document, root any, args Arguments) schema.Object {
	t := tidier{doc: doc, used: map[string]bool{}}
	t.collectNames(args)
	for {
		t.defs, t.numbers, t.count = schema.Object{}, map[string]string{}, 0
		tidied := schema.Object{"allOf": []any{t.rewrite(root)}, "$defs": t.defs}
		if !t.lossy || t.lenient {
			return tidied
		}
		t.lenient = true
	}
}

func (t *tidier) collectNames(value any) {
	for name, each := range schema.AsObject(value) {
		t.used[name] = true
		t.collectNames(each)
	}
	for _, each := range schema.AsList(value) {
		t.collectNames(each)
	}
}

func (t *tidier) rewrite(source any) any {
	if allowed, ok := source.(bool); ok {
		return allowed
	}
	from := schema.AsObject(source)
	if t.count++; from == nil || t.count > maxTidySchemas {
		t.lossy = true
		return true
	}
	to := schema.Limits(func(keyword string) any { return from[keyword] })
	to["format"] = stepFormat
	t.values(from, to)
	t.objects(from, to)
	t.subschemas(from, to)
	if ref, ok := from["$ref"].(string); ok {
		if t.numbers[ref] == "" {
			t.numbers[ref] = strconv.Itoa(len(t.numbers))
			t.defs[t.numbers[ref]] = t.rewrite(t.doc.Resolve(ref))
		}
		to["$ref"] = "#/$defs/" + t.numbers[ref]
	}
	return to
}

func (t *tidier) values(from, to schema.Object) {
	var types []any
	for _, name := range t.doc.Shape(schema.Object{"type": from["type"], "nullable": from["nullable"]}).OwnTypes() {
		types = append(types, name)
	}
	if types != nil {
		to["type"] = types
	}
	if values := schema.AsList(from["enum"]); len(values) > 0 && inspect(values, nil) == nil {
		to["enum"] = values
	}
	if value, ok := from["const"]; ok && inspect(value, nil) == nil {
		to["const"] = value
	}
	if source, ok := from["pattern"].(string); ok && schema.Pattern(source) != nil {
		to["pattern"] = source
	}
	for _, keyword := range []string{"type", "enum", "pattern", "$dynamicRef", "minContains"} {
		t.lossy = t.lossy || from[keyword] != nil && to[keyword] == nil
	}
	// Formats are not checked, though they may be all that tells two alternatives apart.
	t.lossy = t.lossy || from["format"] != nil
}

func (t *tidier) objects(from, to schema.Object) {
	to["required"] = distinctNames(from["required"])
	for _, keyword := range []string{"properties", "patternProperties", "dependentSchemas", "dependentRequired", "dependencies"} {
		entries := schema.AsObject(from[keyword])
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			target, entry := keyword, entries[name]
			switch {
			case keyword == "patternProperties":
				if schema.Pattern(name) == nil {
					name, entry, t.lossy = "", true, true
				}
			case !t.used[name]:
				continue
			case keyword != "properties":
				target = "dependentSchemas"
				if schema.AsList(entry) != nil {
					entry = schema.Object{"required": entry}
				}
			}
			if to[target] == nil {
				to[target] = schema.Object{}
			}
			schema.AsObject(to[target])[name] = t.rewrite(entry)
		}
	}
}

func (t *tidier) subschemas(from, to schema.Object) {
	if tuple := schema.AsList(from["items"]); tuple != nil {
		from = maps.Clone(from)
		from["prefixItems"], from["items"] = tuple, from["additionalItems"]
	}
	single := []string{"items", "additionalProperties", "propertyNames"}
	if from["minContains"] != json.Number("0") {
		single = append(single, "contains")
	}
	if !t.lenient {
		single = append(single, "not", "if", "then", "else", "unevaluatedProperties", "unevaluatedItems")
	}
	for _, keyword := range single {
		if from[keyword] != nil {
			to[keyword] = t.rewrite(from[keyword])
		}
	}
	for _, keyword := range []string{"prefixItems", "allOf", "anyOf", "oneOf"} {
		var list []any
		for _, each := range schema.AsList(from[keyword]) {
			// The wrapper counts a step even for an alternative that fails at once.
			list = append(list, schema.Object{"format": stepFormat, "allOf": []any{t.rewrite(each)}})
		}
		switch {
		case list == nil:
		case len(list) > maxTidySchemas:
			t.lossy = true
		case keyword == "oneOf" && t.lenient:
			to["allOf"] = append(schema.AsList(to["allOf"]), schema.Object{"anyOf": list})
		default:
			to[keyword] = list
		}
	}
}

func distinctNames(value any) []any {
	names, seen := []any{}, map[string]bool{}
	for _, each := range schema.AsList(value) {
		if name, ok := each.(string); ok && !seen[name] {
			names, seen[name] = append(names, name), true
		}
	}
	return names
}
