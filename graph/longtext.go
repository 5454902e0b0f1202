package graph

import (
	"cmp"
	"unicode/utf8"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/server/base/fault"
)

// The longest article fits in any script. Cleaning a text takes many times its size, so a longer one is
// refused before it reaches its field.
const maxTextBytes = 2 << 20

// documents are the arguments and input fields for whose sake a request may be large.
var documents = map[string]bool{"document": true, "rawBase64": true}

// checkTexts refuses a very long text among the variables, unless it serves as a document. A request has
// room for only one.
func checkTexts(operation *graphql.OperationContext) error {
	for variable, value := range operation.Variables {
		field, text := longTextIn("", value)
		if text == "" {
			continue
		}
		fields := []string{field}
		if field == "" {
			fields = usesIn(operation.Operation.SelectionSet, variable)
			for _, fragment := range operation.Doc.Fragments {
				fields = append(fields, usesIn(fragment.SelectionSet, variable)...)
			}
		}
		for _, field := range fields {
			if !documents[field] {
				return fault.Invalid(field, "This has %d characters, which is far too many. Shorten it.", utf8.RuneCountInString(text))
			}
		}
	}
	return nil
}

// longTextIn finds a very long text, and the name of the innermost field that holds it.
func longTextIn(name string, value any) (field, text string) {
	switch value := value.(type) {
	case string:
		if len(value) > maxTextBytes {
			return name, value
		}
	case []string: // One text, given for a list.
		return longTextIn(name, cmp.Or(value...))
	case []any:
		for _, item := range value {
			if field, text := longTextIn(name, item); text != "" {
				return field, text
			}
		}
	case map[string]any:
		for inner, item := range value {
			if field, text := longTextIn(inner, item); text != "" {
				return field, text
			}
		}
	}
	return "", ""
}

// usesIn names the arguments and input fields that a variable fills, leaving named fragments aside.
func usesIn(selections ast.SelectionSet, variable string) (fields []string) {
	var visit func(name string, value *ast.Value)
	visit = func(name string, value *ast.Value) {
		if value.Kind == ast.Variable && value.Raw == variable {
			fields = append(fields, name)
		}
		for _, child := range value.Children {
			visit(cmp.Or(child.Name, name), child.Value)
		}
	}
	for _, selection := range selections {
		switch selection := selection.(type) {
		case *ast.Field:
			for _, argument := range selection.Arguments {
				visit(argument.Name, argument.Value)
			}
			fields = append(fields, usesIn(selection.SelectionSet, variable)...)
		case *ast.InlineFragment:
			fields = append(fields, usesIn(selection.SelectionSet, variable)...)
		}
	}
	return fields
}
