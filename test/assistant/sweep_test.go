package assistant_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/graph"
	. "tenure/test/scenario"
)

// hubs lead to more than one operation may ask for, so each is selected whole only at the root.
var hubs = []string{"Brand", "Member", "Task"}

// sweep calls every query as a person, with each of the ids, and lists those whose answer has the marker.
func (o *office) sweep(by *User, ids []string) (leaking []string) {
	for _, field := range graph.Schema().Query.Fields {
		tried := map[string]bool{}
		for _, id := range ids {
			call, possible := o.call(field, id)
			if !possible || tried[call] || strings.HasPrefix(field.Name, "__") {
				continue
			}
			tried[call] = true
			result := graph.Schema().Types[field.Type.Name()]
			if found, err := by.Call(o.T.Context(), "{ "+call+o.selection(result, maxDepth, nil)+" }", nil); err != nil || found.Value() == nil {
				continue
			}
			whole := "{ " + call + o.selection(result, 0, nearest(result)) + " }"
			response, err := by.Post(o.T.Context(), whole, nil)
			if err == nil && response.Get("errors.0.extensions.field").String() == "query" { // Too much for one operation.
				response, err = by.Post(o.T.Context(), strings.ReplaceAll(whole, "first: 20", "first: 10"), nil)
			}
			require.NoError(o.T, err)
			// A refused field blanks all around it, and could hide a leak. Petra lacks some rights, and may see it anyway.
			require.True(o.T, by == o.petra || response.Get("data").IsObject(), "%s: %s", call, response.Body)
			if strings.Contains(string(response.Body), marker) && !slices.Contains(leaking, field.Name) {
				leaking = append(leaking, field.Name)
			}
		}
	}
	return leaking
}

// call writes a field with the arguments that it needs, if those are only ids and choices.
func (o *office) call(field *ast.FieldDefinition, id string) (text string, possible bool) {
	var arguments []string
	for _, argument := range field.Arguments {
		switch kind := graph.Schema().Types[argument.Type.Name()]; {
		case argument.Name == "brandId":
			arguments = append(arguments, fmt.Sprintf("brandId: %q", o.BrandID))
		case argument.Name == "first" && id == "":
			arguments = append(arguments, "first: 6")
		case argument.Name == "first":
			arguments = append(arguments, "first: 20")
		case argument.Name == "others":
			arguments = append(arguments, fmt.Sprint("others: ", id == o.eva.ID))
		case !argument.Type.NonNull:
		case kind.Name == "ID" && id != "":
			arguments = append(arguments, fmt.Sprintf("%s: %q", argument.Name, id))
		case kind.Kind == ast.Enum:
			arguments = append(arguments, argument.Name+": "+kind.EnumValues[0].Name)
		default:
			return "", false
		}
	}
	if len(arguments) == 0 {
		return field.Name, true
	}
	return field.Name + "(" + strings.Join(arguments, ", ") + ")", true
}

const maxDepth = 8

// nearest is the least depth at which each type is reached from one.
func nearest(root *ast.Definition) map[string]int {
	depths := map[string]int{root.Name: 0}
	for queue := []*ast.Definition{root}; len(queue) > 0; queue = queue[1:] {
		for _, field := range queue[0].Fields {
			if _, known := depths[field.Type.Name()]; !known && !slices.Contains(hubs, field.Type.Name()) {
				depths[field.Type.Name()] = depths[queue[0].Name] + 1
				queue = append(queue, graph.Schema().Types[field.Type.Name()])
			}
		}
	}
	return depths
}

// selection takes a type whole where it is nearest, and elsewhere its plain fields.
func (o *office) selection(of *ast.Definition, depth int, depths map[string]int) string {
	if of.IsLeafType() {
		return ""
	}
	selected := []string{"__typename"}
	least, measured := depths[of.Name]
	for _, field := range of.Fields {
		result := graph.Schema().Types[field.Type.Name()]
		if call, possible := o.call(field, ""); possible && depth < maxDepth && (result.IsLeafType() || measured && depth == least) {
			selected = append(selected, call+o.selection(result, depth+1, depths))
		}
	}
	return " { " + strings.Join(selected, " ") + " }"
}
