package mcp

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzADefinitionKeepsTheContract(f *testing.F) {
	f.Add(`{"name":"a b:ü","title":" ","inputSchema":{"enum":[1e400,"\u0000"]}}`)
	f.Add(`{"name":"hunter22","outputSchema":{"properties":{"a":{"$ref":"#"},"b":{"allOf":[{"$ref":"#/properties/a"}]}}}}`)
	f.Add(`{"name":"\u0000"}`)
	f.Fuzz(func(t *testing.T, raw string) {
		secrets := []string{"hunter22"}
		tool, ok := define(json.RawMessage(raw), secrets)
		if !ok {
			return
		}
		require.Regexp(t, `^[\w.-]{1,128}$`, tool.Name)
		require.NotEmpty(t, tool.Title)
		require.True(t, json.Valid(tool.Schema))
		require.NotContains(t, tool.Title+" "+tool.Description+string(tool.Schema), "hunter22")
		again, _ := define(json.RawMessage(raw), secrets)
		require.Equal(t, tool, again)
		require.True(t, same(tool, again))
	})
}
