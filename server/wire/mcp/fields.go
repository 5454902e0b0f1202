package mcp

import (
	"maps"
	"slices"
	"strings"
)

const (
	maxFieldDepth = 8
	maxFieldPath  = 300
	// maxFieldSteps ends the walk of a schema whose references multiply.
	maxFieldSteps = 2000
)

var unescapePointer = strings.NewReplacer("~1", "/", "~0", "~")

// resultFields gives the sorted paths of the values that an output schema declares.
func resultFields(schema any) []string {
	walk := fieldWalk{root: schema, found: map[string]bool{}}
	walk.visit(schema, nil, nil)
	return slices.Sorted(maps.Keys(walk.found))
}

type fieldWalk struct {
	root  any
	found map[string]bool
	steps int
}

func (w *fieldWalk) visit(node any, path, references []string) {
	if w.steps++; w.steps > maxFieldSteps {
		return
	}
	schema, _ := node.(object)
	if schema["type"] == "null" {
		return
	}
	before := w.steps
	if reference := textAt(schema, "$ref"); reference != "" && !slices.Contains(references, reference) {
		w.visit(w.resolve(reference), path, append(references, reference))
	}
	if items, ok := schema["items"]; ok {
		w.visit(items, path, references)
	}
	for _, keyword := range []string{"allOf", "anyOf", "oneOf"} {
		choices, _ := schema[keyword].([]any)
		for _, choice := range choices {
			w.visit(choice, path, references)
		}
	}
	if properties, ok := schema["properties"].(object); ok && len(path) < maxFieldDepth {
		for _, name := range slices.Sorted(maps.Keys(properties)) {
			w.visit(properties[name], append(path, name), references)
		}
	}
	if field := strings.Join(path, "."); w.steps == before && field != "" && len(field) <= maxFieldPath {
		w.found[field] = true
	}
}

// resolve follows a reference within the schema. One that leads elsewhere declares nothing.
func (w *fieldWalk) resolve(reference string) any {
	steps := strings.Split(reference, "/")
	if steps[0] != "#" {
		return nil
	}
	node := w.root
	for _, step := range steps[1:] {
		parent, _ := node.(object)
		node = parent[unescapePointer.Replace(step)]
	}
	return node
}
