package modelserver

import (
	"encoding/json"
	"fmt"

	"tenure/server/wire/llm"
)

func checkSchema(tool llm.Tool) error {
	var schema struct {
		Type                string
		OneOf, AnyOf, AllOf json.RawMessage
	}
	if err := json.Unmarshal(tool.Schema, &schema); err != nil || schema.Type != "object" {
		return fmt.Errorf("the schema of %s must have the type object", tool.Name)
	}
	if schema.OneOf != nil || schema.AnyOf != nil || schema.AllOf != nil {
		return fmt.Errorf("the schema of %s has oneOf, anyOf or allOf at the top level", tool.Name)
	}
	return nil
}
