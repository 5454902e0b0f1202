package shop

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Description is a tool in a folder's own words.
type Description struct {
	Name       string      `json:"name"`
	Kind       string      `json:"kind"`
	Text       string      `json:"description"`
	Parameters []Parameter `json:"parameters"`
}

// Parameter describes an argument.
type Parameter struct {
	Name string `json:"name"`
	Text string `json:"description"`
}

type object = map[string]any

// Check says why a description does not fit the shop's tool of that name.
func (d Description) Check() error {
	if d.Name == Transfer {
		return nil
	}
	described, known := tools[d.Name]
	if !known {
		return fmt.Errorf("the shop has no tool %q; it has %s", d.Name, strings.Join(slices.Sorted(maps.Keys(tools)), ", "))
	}
	if (d.Kind == "write") != IsWrite(d.Name) {
		return fmt.Errorf("%s is not of the kind %q", d.Name, d.Kind)
	}
	var names []string
	for _, parameter := range d.Parameters {
		names = append(names, parameter.Name)
	}
	if !slices.Equal(sorted(names), sorted(described.needs)) {
		return fmt.Errorf("%s takes the parameters %v, not %v", d.Name, described.needs, names)
	}
	return nil
}

// Document is the OpenAPI document of checked descriptions. A read is a GET, and a write a POST.
func Document(descriptions []Description) (string, error) {
	paths := object{}
	for _, d := range descriptions {
		if d.Name != Transfer {
			method, operation := d.operation()
			paths["/"+d.Name] = object{method: operation}
		}
	}
	document, err := json.Marshal(object{"openapi": "3.1.0", "info": object{"title": "Shop", "version": "1"}, "paths": paths})
	return string(document), err
}

func (d Description) operation() (method string, operation object) {
	operation = object{
		"operationId": d.Name, "summary": strings.ReplaceAll(d.Name, "_", " "), "description": d.Text,
		"responses": object{"200": object{"description": "The answer."}, "422": object{"description": "The shop refuses, and says why."}},
	}
	properties, query := object{}, []object{}
	for _, parameter := range d.Parameters {
		schema := object{"type": "string", "description": parameter.Text}
		if slices.Contains(listFields, parameter.Name) {
			schema["type"], schema["items"] = "array", object{"type": "string"}
		}
		properties[parameter.Name] = schema
		query = append(query, object{"name": parameter.Name, "in": "query", "required": true, "description": parameter.Text, "schema": schema})
	}
	if !IsWrite(d.Name) {
		operation["parameters"] = query
		return "get", operation
	}
	body := object{"type": "object", "properties": properties, "required": tools[d.Name].needs, "additionalProperties": false}
	operation["requestBody"] = object{"required": true, "content": object{"application/json": object{"schema": body}}}
	return "post", operation
}
