package httpop

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"tenure/server/wire/operation"
	"tenure/server/wire/operation/schema"
)

// Form is an operation as a person describes it: an HTTP request, or a GraphQL document.
type Form struct {
	Name        string `json:"name"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Method      string `json:"method"`
	// Path may be empty for GraphQL, if the system's address is its endpoint.
	Path    string `json:"path,omitempty"`
	GraphQL string `json:"graphql,omitempty"`
	// FormBody sends the body as a form instead of JSON.
	FormBody   bool        `json:"formBody,omitempty"`
	Parameters []Parameter `json:"parameters,omitempty"`
}

// Parameter is an argument of a Form.
type Parameter struct {
	Name string `json:"name"`
	// In is PATH, QUERY, HEADER or BODY. The variables of a GraphQL document come back as BODY.
	In string `json:"in"`
	// Type is STRING, INTEGER, NUMBER, BOOLEAN or JSON.
	Type        string `json:"type"`
	Description string `json:"description,omitempty"`
	Required    bool   `json:"required,omitempty"`
}

// FormError is a mistake in one field of a Form: name, method, path, graphql or parameters.
type FormError struct{ Field, Message string }

func (e *FormError) Error() string { return e.Message }

func mistake(field, format string, values ...any) error {
	return &FormError{Field: field, Message: fmt.Sprintf(format, values...)}
}

var operationName = regexp.MustCompile(`^[\pL\pN_.-]+$`)

// Define makes the operation that a form describes. Its errors are *FormError.
func Define(form Form) (operation.Definition, error) {
	form.Name, form.GraphQL = strings.TrimSpace(form.Name), strings.TrimSpace(form.GraphQL)
	form.Title, form.Description = cleanText(form.Title, 200), cleanText(form.Description, 4000)
	form.Method, form.Path = strings.ToUpper(strings.TrimSpace(form.Method)), strings.TrimSpace(form.Path)
	if !isName(operationName, form.Name) {
		return operation.Definition{}, mistake("name", "Use up to 100 letters, digits, dots, dashes and underscores for the name, such as get_order.")
	}
	template, err := ParseTemplate(form.Path)
	if err != nil {
		return operation.Definition{}, mistake("path", "%s", refused(err).Problem)
	}
	if form.Parameters, err = cleanParameters(form.Parameters); err != nil {
		return operation.Definition{}, err
	}
	def := operation.Definition{Name: form.Name, Title: cmp.Or(form.Title, form.Name), Description: form.Description, Path: template.Path}
	binding := Binding{Query: template.Query, Form: &form}
	if form.GraphQL != "" {
		def.ResultFields, err = bindGraphQL(&form, template, &binding)
	} else {
		err = bindRequest(&form, template, &binding)
	}
	if err != nil {
		return operation.Definition{}, err
	}
	def.Method, def.HintsDestructive = form.Method, form.Method == http.MethodDelete
	def.HintsReadOnly = form.Method == http.MethodGet || form.GraphQL != "" && !binding.Mutation
	def.Schema, def.Binding = json.RawMessage(jsonText(schemaOf(form.Parameters))), json.RawMessage(jsonText(binding))
	return def, nil
}

// FormOf gives the form of an operation that Define made, with what Define has added to it.
func FormOf(def operation.Definition) (Form, bool) {
	binding, err := bindingOf(def)
	if err != nil || binding.Form == nil {
		return Form{}, false
	}
	return *binding.Form, true
}

func cleanText(text string, limit int) string {
	text = strings.TrimSpace(strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), ""))
	if len(text) > limit {
		return schema.Shorten(text, limit)
	}
	return text
}

func bindRequest(form *Form, template Template, binding *Binding) error {
	if !slices.Contains(Methods, form.Method) {
		return mistake("method", "Choose one of these methods: %s.", strings.Join(Methods, ", "))
	}
	if form.Path == "" {
		return mistake("path", "Enter a path, such as /orders/{id}.")
	}
	for _, name := range template.Names {
		if !isName(parameterName, name) {
			return mistake("path", "Write a placeholder without spaces, as in /orders/{id}.")
		}
		if !slices.ContainsFunc(form.Parameters, func(p Parameter) bool { return p.Name == name }) {
			form.Parameters = append(form.Parameters, Parameter{Name: name, In: "PATH", Type: "STRING"})
		}
	}
	for i := range form.Parameters {
		p := &form.Parameters[i]
		in := strings.ToLower(p.In)
		switch {
		case !slices.Contains([]string{"PATH", "QUERY", "HEADER", "BODY"}, p.In):
			return mistake("parameters", "Say whether %s goes in the path, the query, a header or the body.", p.Name)
		case (in == InPath) != slices.Contains(template.Names, p.Name):
			return mistake("parameters", "%s must be a path parameter exactly if the path holds {%[1]s}.", p.Name)
		case Reserved(in, p.Name):
			return mistake("parameters", "%s cannot be a parameter, since it could change who calls or what is called.", p.Name)
		case p.In != "BODY":
			p.Required = p.Required || in == InPath
			binding.Slots = append(binding.Slots, Slot{Argument: p.Name, Name: p.Name, In: in, JSON: p.Type == "JSON"})
		case form.Method == http.MethodGet || form.Method == http.MethodHead:
			return mistake("parameters", "A %s request has no body: put %s in the query.", form.Method, p.Name)
		case form.FormBody:
			binding.Body = cmp.Or(binding.Body, &Body{MediaType: FormType, Required: true})
			binding.Body.Fields = append(binding.Body.Fields, Slot{Argument: p.Name, Name: p.Name, Style: "deepObject"})
		default:
			binding.Body = &Body{MediaType: JSONType, Required: true}
		}
	}
	return nil
}
