package httpop

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"tenure/server/wire/operation/schema"
)

const maxParameters = 200

var parameterName = regexp.MustCompile(`^[^\s\pC{}]+$`)

// isName counts apart from the pattern, where a counted class of Unicode would take megabytes.
func isName(kind *regexp.Regexp, text string) bool {
	return utf8.RuneCountInString(text) <= 100 && kind.MatchString(text)
}

// cleanParameters tidies the rows of a form, and drops those that were left empty.
func cleanParameters(typed []Parameter) ([]Parameter, error) {
	if len(typed) > maxParameters {
		return nil, mistake("parameters", "An operation can have up to 200 parameters.")
	}
	var clean []Parameter
	for _, p := range typed {
		p.Name, p.Description = strings.TrimSpace(p.Name), cleanText(p.Description, 1000)
		p.In, p.Type = strings.ToUpper(strings.TrimSpace(p.In)), cmp.Or(strings.ToUpper(strings.TrimSpace(p.Type)), "STRING")
		switch {
		case p.Name == "" && p.Description == "":
			continue
		case !isName(parameterName, p.Name):
			return nil, mistake("parameters", "Give each parameter a name of up to 100 characters, without spaces or braces.")
		case slices.ContainsFunc(clean, func(other Parameter) bool { return other.Name == p.Name }):
			return nil, mistake("parameters", "Two parameters are named %s: remove one.", p.Name)
		case !slices.Contains([]string{"STRING", "INTEGER", "NUMBER", "BOOLEAN", "JSON"}, p.Type):
			return nil, mistake("parameters", "Choose string, integer, number, boolean or JSON as the type of %s.", p.Name)
		}
		clean = append(clean, p)
	}
	return clean, nil
}

func schemaOf(parameters []Parameter) schema.Object {
	properties, required := schema.Object{}, []string{}
	for _, p := range parameters {
		property := schema.Object{}
		if p.Type != "JSON" {
			property["type"] = strings.ToLower(p.Type)
		}
		if p.Description != "" {
			property["description"] = p.Description
		}
		if properties[p.Name] = property; p.Required {
			required = append(required, p.Name)
		}
	}
	return schema.Object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}
