package api_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"tenure/graph"
)

// slot is a place in an operation that takes an id.
type slot struct {
	name, kind string
	required   bool
}

// writer writes the operation that calls one root field and selects all that can be reached from it.
type writer struct {
	t       testing.TB
	samples map[string]string
	root    *ast.Definition
	field   *ast.FieldDefinition
	// fill gives a slot's id, or nothing to leave it out.
	fill func(slot) string
	// selected, if set, gathers every "Type.field" that is written.
	selected map[string]bool
}

func (w writer) operation(fill func(slot) string) string {
	w.fill = fill
	nearest := map[string]int{}
	measure(graph.Schema().Types[w.field.Type.Name()], 0, nearest)
	return fmt.Sprintf("%s { %s }", strings.ToLower(w.root.Name), w.selectField(w.root, w.field, 0, nearest))
}

func (w writer) slots() (slots []slot) {
	w.operation(func(s slot) string {
		slots = append(slots, s)
		return "any"
	})
	return slots
}

// hubs lead to most of the schema, which is more than one operation may ask for. Each has root fields of
// its own, and is selected whole only there.
var hubs = []string{"Brand", "Member", "Task"}

// measure notes the least depth at which each type is reached.
func measure(definition *ast.Definition, depth int, nearest map[string]int) {
	if known, reached := nearest[definition.Name]; reached && known <= depth || depth > 0 && slices.Contains(hubs, definition.Name) {
		return
	}
	nearest[definition.Name] = depth
	for _, field := range definition.Fields {
		measure(graph.Schema().Types[field.Type.Name()], depth+1, nearest)
	}
}

// selectField selects a type whole where it is nearest, and elsewhere its plain fields, which ends the cycles.
func (w writer) selectField(parent *ast.Definition, field *ast.FieldDefinition, depth int, nearest map[string]int) string {
	if w.selected != nil {
		w.selected[parent.Name+"."+field.Name] = true
	}
	var arguments []string
	for _, argument := range field.Arguments {
		if w.root.Name == "Mutation" && depth > 0 && argument.Type.String() == "ID" {
			continue // A filter on a change's answer cannot refuse the change. The queries try it.
		}
		value := w.value(parent.Name+"."+field.Name, argument.Name, argument.Type)
		if argument.Name == "first" {
			value = fmt.Sprint(max(3, 15-10*depth))
		}
		if value != "" {
			arguments = append(arguments, argument.Name+": "+value)
		}
	}
	text := field.Name
	if len(arguments) > 0 {
		text += "(" + strings.Join(arguments, ", ") + ")"
	}
	result := graph.Schema().Types[field.Type.Name()]
	if result.IsLeafType() {
		return text
	}
	if result.Kind != ast.Object {
		w.t.Fatalf("%s is a %s: teach selectField to select from one", result.Name, result.Kind)
	}
	selected := []string{"__typename"}
	least, measured := nearest[result.Name]
	for _, inner := range result.Fields {
		if measured && depth == least || graph.Schema().Types[inner.Type.Name()].IsLeafType() {
			selected = append(selected, w.selectField(result, inner, depth+1, nearest))
		}
	}
	return text + " { " + strings.Join(selected, " ") + " }"
}

// value is a literal for an argument or an input's field, or nothing to leave it out. Where a list is
// wanted, GraphQL takes one value as a list of one.
func (w writer) value(owner, name string, wanted *ast.Type) string {
	full, definition := owner+"."+name, graph.Schema().Types[wanted.Name()]
	sample := cmp.Or(w.samples[full], w.samples[name])
	switch {
	case definition.Name == "ID":
		kind := cmp.Or(idKinds[full], idKinds[name])
		if kind == "" {
			w.t.Fatalf("the walk cannot fill %s: add it to idKinds in seal_fixtures_test.go", full)
		}
		if id := w.fill(slot{full, kind, wanted.NonNull}); id != "" {
			return `"` + id + `"`
		}
		return ""
	case sample != "":
		return sample
	case definition.Kind == ast.InputObject:
		return w.inputObject(definition, wanted.NonNull)
	case !wanted.NonNull:
		return ""
	case definition.Kind == ast.Enum:
		return definition.EnumValues[0].Name
	case definition.Name == "String":
		return `"Sample for ` + w.field.Name + `"`
	case definition.Name == "Boolean":
		return "true"
	case definition.Name == "Int" || definition.Name == "Money":
		return "1"
	}
	w.t.Fatalf("the walk cannot fill %s: add it to samples in seal_fixtures_test.go", full)
	return ""
}

// inputObject sends an optional input only if there is an id in it.
func (w writer) inputObject(definition *ast.Definition, required bool) string {
	fill, fields := w.fill, []string{}
	w.fill = func(s slot) string {
		required = true
		return fill(s)
	}
	for _, field := range definition.Fields {
		if value := w.value(definition.Name, field.Name, field.Type); value != "" {
			fields = append(fields, field.Name+": "+value)
		}
	}
	if !required {
		return ""
	}
	return "{" + strings.Join(fields, ", ") + "}"
}
