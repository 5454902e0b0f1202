package graph

import (
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/graph/generated"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

const (
	maxDepth = 12
	// Tools ask for types nested this deep.
	maxIntrospectionDepth = 20
	maxCost               = 100_000
)

// What a field costs. A page's fields count once for each row that it can hold.
const (
	rootCost        = 500
	pageCost        = 50
	assumedListSize = 5
	// An article can hold 500,000 characters, and a version is always read whole.
	articleCost = 200
	// The schema's own lists are far longer than others, and only an alias can ask for one twice.
	introspectionAliasCost = 10_000
)

var errTooCostly = fault.Invalid("query", "This operation asks for too much at once. Ask for smaller pages or fewer fields.")

// checkWeight refuses an operation that is too deep or too costly.
func checkWeight(operation *graphql.OperationContext) error {
	weigher := scales{operation.Variables, map[string]weight{}}
	switch total := weigher.weigh(operation.Operation.SelectionSet); {
	case total.depth > maxDepth:
		return fault.Invalid("query", "This operation is nested too deeply. Keep it to %d levels.", maxDepth)
	case total.cost > maxCost:
		return errTooCostly
	}
	return nil
}

type weight struct{ depth, cost int }

type scales struct {
	variables map[string]any
	// fragments keeps the weighing linear, however often fragments spread each other.
	fragments map[string]weight
}

func (s scales) weigh(selections ast.SelectionSet) (total weight) {
	for _, selection := range selections {
		var part weight
		switch selection := selection.(type) {
		case *ast.Field:
			part = s.weighField(selection)
		case *ast.InlineFragment:
			part = s.weigh(selection.SelectionSet)
		case *ast.FragmentSpread:
			if _, weighed := s.fragments[selection.Name]; !weighed {
				s.fragments[selection.Name] = s.weigh(selection.Definition.SelectionSet)
			}
			part = s.fragments[selection.Name]
		}
		total = weight{max(total.depth, part.depth), min(total.cost+part.cost, maxCost+1)}
	}
	return total
}

func (s scales) weighField(field *ast.Field) weight {
	inner := s.weigh(field.SelectionSet)
	if strings.HasPrefix(field.ObjectDefinition.Name, "Article") && (field.Name == "body" || field.Name == "versions") {
		inner.cost += articleCost
	}
	own := weight{inner.depth + 1, inner.cost + 1}
	switch {
	case field.Definition.Arguments.ForName("first") != nil:
		own.cost = pageCost + s.pageSize(field)*inner.cost
	case field.Definition.Type.Elem != nil && field.Name != "nodes":
		own.cost = 1 + assumedListSize*inner.cost
	}
	opensSchema := field.Name == "__schema" || field.Name == "__type"
	if opensSchema {
		own.depth -= maxIntrospectionDepth - maxDepth
	}
	if field.Alias != field.Name && (opensSchema || field.ObjectDefinition.BuiltIn) {
		own.cost += introspectionAliasCost
	}
	if name := field.ObjectDefinition.Name; name == "Query" || name == "Mutation" {
		own.cost += rootCost
	}
	return own
}

func (s scales) pageSize(field *ast.Field) int {
	first := field.ArgumentMap(s.variables)["first"]
	size, err := graphql.UnmarshalInt(first)
	if first == nil || err != nil {
		return db.DefaultPageSize
	}
	return min(max(size, 1), db.MaxPageSize)
}

// spellEnums puts enum values in upper case. The parser accepts any case in variables, and passes
// it on as it came.
func spellEnums(definition *ast.Definition, value any) any {
	switch value := value.(type) {
	case string:
		if definition.Kind == ast.Enum {
			return strings.ToUpper(value)
		}
	case []any:
		return db.Map(value, func(item any) any { return spellEnums(definition, item) })
	case []string:
		return db.Map(value, func(item string) any { return spellEnums(definition, item) })
	case map[string]any:
		for _, field := range definition.Fields {
			if inner, given := value[field.Name]; given {
				value[field.Name] = spellEnums(Schema().Types[field.Type.Name()], inner)
			}
		}
	}
	return value
}

// Schema is the API's schema.
var Schema = generated.NewExecutableSchema(generated.Config{}).Schema
