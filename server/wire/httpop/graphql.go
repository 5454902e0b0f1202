package httpop

import (
	"net/http"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"tenure/server/wire/operation/schema"
)

const (
	maxGraphQLBytes  = 64 << 10
	maxGraphQLTokens = 10_000
	maxSelections    = 2000
	maxResultPath    = 300
)

// scalarTypes are the parameter types that suit GraphQL's own scalars, the usual one first.
var scalarTypes = map[string][]string{
	"String": {"STRING"}, "ID": {"STRING", "INTEGER"}, "Int": {"INTEGER"}, "Float": {"NUMBER", "INTEGER"}, "Boolean": {"BOOLEAN"},
}

func bindGraphQL(form *Form, template Template, binding *Binding) (resultFields []string, err error) {
	if len(template.Names) > 0 {
		return nil, mistake("path", "The path of a GraphQL operation cannot hold a placeholder: use a variable.")
	}
	if len(form.GraphQL) > maxGraphQLBytes || strings.ContainsRune(form.GraphQL, 0) {
		return nil, mistake("graphql", "The document must be text of at most 64 KB.")
	}
	document, err := parser.ParseQueryWithTokenLimit(&ast.Source{Name: "line", Input: form.GraphQL}, maxGraphQLTokens)
	if err != nil {
		return nil, mistake("graphql", "The document is not valid GraphQL (%s).", schema.Shorten(err.Error(), 200))
	}
	if len(document.Operations) != 1 || document.Operations[0].Operation == ast.Subscription {
		return nil, mistake("graphql", "The document must hold exactly one query or mutation.")
	}
	stored := document.Operations[0]
	if err := matchVariables(form, stored.VariableDefinitions); err != nil {
		return nil, err
	}
	form.Method, form.FormBody = http.MethodPost, false
	binding.GraphQL, binding.Mutation = form.GraphQL, stored.Operation == ast.Mutation
	binding.Accept = "application/graphql-response+json, application/json;q=0.9"

	walk := selectionWalk{document: document}
	if err := walk.visit(stored.SelectionSet, "data"); err != nil {
		return nil, err
	}
	slices.Sort(walk.paths)
	return slices.Compact(walk.paths), nil
}

func matchVariables(form *Form, variables ast.VariableDefinitionList) (err error) {
	if len(form.Parameters) == 0 {
		for _, variable := range variables {
			derived := Parameter{Name: variable.Variable, Type: "JSON", Description: "GraphQL type " + variable.Type.String()}
			if types := scalarTypes[variable.Type.NamedType]; types != nil {
				derived.Type, derived.Description = types[0], ""
			}
			form.Parameters = append(form.Parameters, derived)
		}
		if form.Parameters, err = cleanParameters(form.Parameters); err != nil {
			return err
		}
	}
	for i := range form.Parameters {
		p := &form.Parameters[i]
		p.Name, p.In = strings.TrimPrefix(p.Name, "$"), "BODY"
		variable := variables.ForName(p.Name)
		if variable == nil {
			return mistake("parameters", "The document has no variable $%s: declare it there, or remove the parameter.", p.Name)
		}
		if types := scalarTypes[variable.Type.NamedType]; types != nil && !slices.Contains(types, p.Type) {
			return mistake("parameters", "The variable $%s is of type %s: choose %s for it.", p.Name, variable.Type.NamedType, strings.ToLower(types[0]))
		}
		p.Required = p.Required || variable.Type.NonNull && variable.DefaultValue == nil
	}
	for _, variable := range variables {
		if !slices.ContainsFunc(form.Parameters, func(p Parameter) bool { return p.Name == variable.Variable }) {
			return mistake("parameters", "The variable $%s has no parameter: add one, or remove all to have them filled in.", schema.Shorten(variable.Variable, 100))
		}
	}
	form.Parameters, err = cleanParameters(form.Parameters)
	return err
}

type selectionWalk struct {
	document *ast.QueryDocument
	paths    []string
	visited  int
}

func (w *selectionWalk) visit(selections ast.SelectionSet, path string) (err error) {
	if len(selections) == 0 {
		w.paths = append(w.paths, path)
	}
	for _, selection := range selections {
		if w.visited++; w.visited > maxSelections || len(path) > maxResultPath {
			return mistake("graphql", "The document selects more than 2,000 fields, nests too deeply, or has a fragment that includes itself.")
		}
		switch selection := selection.(type) {
		case *ast.Field:
			err = w.visit(selection.SelectionSet, path+"."+selection.Alias)
		case *ast.InlineFragment:
			err = w.visit(selection.SelectionSet, path)
		case *ast.FragmentSpread:
			fragment := w.document.Fragments.ForName(selection.Name)
			if fragment == nil {
				return mistake("graphql", "The document uses the fragment %s without defining it.", schema.Shorten(selection.Name, 100))
			}
			err = w.visit(fragment.SelectionSet, path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
