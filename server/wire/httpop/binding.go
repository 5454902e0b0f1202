// Package httpop calls an operation over HTTP, and defines operations for systems that describe none.
package httpop

import (
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"tenure/server/wire/operation"
)

// The places of a parameter, in the words of OpenAPI.
const (
	InPath   = "path"
	InQuery  = "query"
	InHeader = "header"
)

// The media types of a body.
const (
	JSONType = "application/json"
	FormType = "application/x-www-form-urlencoded"
)

// Methods are those that an operation may have.
var Methods = []string{
	http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodHead, http.MethodOptions,
}

// Binding says where in a request each argument goes. It is what Definition.Binding holds.
type Binding struct {
	Slots []Slot `json:"slots,omitempty"`
	// Query is the fixed query that was written after the path.
	Query  string `json:"query,omitempty"`
	Accept string `json:"accept,omitempty"`
	Body   *Body  `json:"body,omitempty"`
	// GraphQL is a stored document, whose variables are the arguments.
	GraphQL  string `json:"graphql,omitempty"`
	Mutation bool   `json:"mutation,omitempty"`
	// Form is what a person entered, if the operation came about that way.
	Form *Form `json:"form,omitempty"`
}

// Slot is the place of one argument. Style and Explode mean what they do in OpenAPI.
type Slot struct {
	Argument string `json:"argument"`
	Name     string `json:"name"`
	In       string `json:"in,omitempty"`
	Style    string `json:"style,omitempty"`
	Explode  bool   `json:"explode,omitempty"`
	// JSON says that the value is written as JSON instead.
	JSON bool `json:"json,omitempty"`
}

// Body is one argument, or else an object of all the arguments that have no slot.
type Body struct {
	MediaType string `json:"mediaType"`
	Argument  string `json:"argument,omitempty"`
	// Required says that it is sent even when it is empty.
	Required bool `json:"required,omitempty"`
	// Fields are the fields of a form that declare a style.
	Fields []Slot `json:"fields,omitempty"`
}

func bindingOf(def operation.Definition) (Binding, error) {
	var binding Binding
	if !slices.Contains(Methods, def.Method) || len(def.Binding) > 0 && json.Unmarshal(def.Binding, &binding) != nil {
		return binding, errors.New("this operation is not defined as an HTTP request: define or import it again")
	}
	return binding, nil
}

var (
	headerName = regexp.MustCompile("^[A-Za-z0-9!#$%&'*+.^_`|~-]{1,100}$")
	// reservedHeader is matched against a name in lower case, with dashes for other punctuation.
	reservedHeader = regexp.MustCompile(`^(host|accept|accept-encoding|connection|keep-alive|te|trailer|upgrade|expect|via|origin|` +
		`destination|max-forwards|transfer-encoding|content-(type|length|encoding|location)|stripe-(account|context)|x-amz-target|soapaction)$` +
		`|(^|-)(o?auth|jwt|bearer|sudo|proxy|host|method|url|uri|(run|act)-as|real-ip|client-ip|remote-(user|addr))(-|$)` +
		`|authoriz|authentic|cookie|forwarded|override|rewrite|idempoten|impersonat|on-?behalf|secret|password|credential|signature|[cx]srf` +
		`|(api|app|application|access|auth|subscription|license)-?key|(api|app|access|auth|session|security|private|user|refresh|id|^x)-?token|^token$|session-?id`)
	headerPunctuation = strings.NewReplacer("_", "-", ".", "-")
)

// Reserved reports whether a parameter must never be an argument, since it could change who calls,
// where the request goes, its method or how it is read.
func Reserved(in, name string) bool {
	name = strings.ToLower(name)
	if in == InHeader {
		return !headerName.MatchString(name) || reservedHeader.MatchString(headerPunctuation.Replace(name))
	}
	// PHP reads a leading dot as an underscore.
	return in != InPath && slices.Contains(
		[]string{"_method", ".method", "_httpmethod", "$httpmethod", "x-http-method-override"}, strings.TrimSpace(name))
}
