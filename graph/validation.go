package graph

import (
	"maps"
	"reflect"
	"slices"

	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/validator/core"
	"github.com/vektah/gqlparser/v2/validator/rules"
)

// A fragment is checked again wherever it is used, so the tokens alone do not bound the work.
const maxValidationSteps = 100_000

// validationRules are the specification's. The one for merging fields compares every pair of them, and
// checkMerging takes its place. Suggestions for a wrong value would compare a text of any length.
var validationRules = func() map[string]core.RuleFunc {
	all := rules.NewDefaultRules()
	all.RemoveRule(rules.OverlappingFieldsCanBeMergedRule.Name)
	all.ReplaceRule(rules.ValuesOfCorrectTypeRule.Name, rules.ValuesOfCorrectTypeRuleWithoutSuggestions.RuleFunc)
	return all.GetInner()
}()

// validation is one check of a document.
type validation struct{ steps int }

// validate returns a document's first mistake.
func validate(document *ast.QueryDocument) error {
	v, observers := &validation{}, &core.Events{}
	observers.OnDirectiveList(func(*core.Walker, []*ast.Directive) { v.step(1) }) // Every selection has one.
	observers.OnValue(func(_ *core.Walker, value *ast.Value) { v.step(1 + len(value.Raw)/100) })
	for _, name := range slices.Sorted(maps.Keys(validationRules)) {
		validationRules[name](observers, v.reject)
	}
	return untilHalt(func() {
		core.Walk(Schema(), document, observers)
		for _, operation := range document.Operations {
			v.checkMerging(operation.SelectionSet)
		}
	})
}

func (v *validation) step(count int) {
	if v.steps += count; v.steps > maxValidationSteps {
		panic(halt{errTooCostly})
	}
}

func (*validation) reject(details ...core.ErrorOption) {
	mistake := &gqlerror.Error{}
	for _, add := range details {
		add(mistake)
	}
	errcode.Set(mistake, errcode.ValidationFailed)
	panic(halt{mistake})
}

// checkMerging holds that fields which answer under one name are the same field, with the same arguments.
// That is the whole rule in a schema without unions and interfaces.
func (v *validation) checkMerging(selections ast.SelectionSet) {
	firsts, inner := map[string]*ast.Field{}, map[string]ast.SelectionSet{}
	v.eachField(selections, map[string]bool{}, func(field *ast.Field) {
		if first := firsts[field.Alias]; first == nil {
			firsts[field.Alias] = field
		} else if first.Name != field.Name || !reflect.DeepEqual(v.spelled(first.Arguments), v.spelled(field.Arguments)) {
			v.reject(core.Message(`Two different fields answer as "%s". Give one of them another alias.`, field.Alias), core.At(field.Position))
		}
		if len(field.SelectionSet) > 0 {
			inner[field.Alias] = append(inner[field.Alias], field.SelectionSet...)
		}
	})
	for _, merged := range inner {
		v.checkMerging(merged)
	}
}

func (v *validation) eachField(selections ast.SelectionSet, spread map[string]bool, visit func(*ast.Field)) {
	v.step(len(selections))
	for _, selection := range selections {
		switch selection := selection.(type) {
		case *ast.Field:
			visit(selection)
		case *ast.InlineFragment:
			v.eachField(selection.SelectionSet, spread, visit)
		case *ast.FragmentSpread:
			if !spread[selection.Name] {
				spread[selection.Name] = true
				v.eachField(selection.Definition.SelectionSet, spread, visit)
			}
		}
	}
}

// spelled gives arguments in a form in which neither their order nor that of an input's fields counts.
func (v *validation) spelled(arguments ast.ArgumentList) map[string]any {
	values := map[string]any{}
	for _, argument := range arguments {
		values[argument.Name] = v.spelledValue(argument.Value)
	}
	return values
}

func (v *validation) spelledValue(value *ast.Value) any {
	v.step(1 + len(value.Raw)/100)
	children := map[string][]any{} // A list's items have no name, and so keep their order.
	for _, child := range value.Children {
		children[child.Name] = append(children[child.Name], v.spelledValue(child.Value))
	}
	return []any{value.Kind, value.Raw, children}
}

// halt is the panic that leaves the library's walk, which has no other exit.
type halt struct{ err error }

// untilHalt runs work, and returns the error of a halt in it.
func untilHalt(work func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case halt:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	work()
	return nil
}
