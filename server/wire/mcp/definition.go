package mcp

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/server/wire/operation"
)

const (
	maxName        = 128
	maxTitle       = 200
	maxDescription = 16 << 10
)

var unfitInName = regexp.MustCompile(`[^A-Za-z0-9_.-]+`)

// A schema with none of these says nothing about its arguments, and so takes any.
var argumentKeywords = []string{"properties", "additionalProperties", "unevaluatedProperties", "patternProperties", "$ref", "allOf", "anyOf", "oneOf"}

type binding struct {
	Tool string `json:"tool"`
}

// define reads one tool. It takes a field of the wrong type for a missing one, and needs only the name.
func define(raw json.RawMessage, secrets []string) (operation.Definition, bool) {
	tool, _ := decode(raw).(object)
	name := textAt(tool, "name")
	if name == "" {
		return operation.Definition{}, false
	}
	// One search of the whole is far cheaper than one of each text.
	if whole := string(raw); operation.Scrub(whole, secrets) == whole {
		secrets = nil
	}
	tool = rewrite(tool, func(text string) string { return clean(text, secrets) }).(object)
	hints, _ := tool["annotations"].(object)
	schema, ok := tool["inputSchema"].(object)
	if !ok {
		schema = object{}
	}
	if !slices.ContainsFunc(argumentKeywords, func(keyword string) bool { return schema[keyword] != nil }) {
		schema["additionalProperties"] = true
	}
	schema["type"] = "object"

	fitting := fit(name, textAt(tool, "name"))
	title := cmp.Or(oneLine(textAt(tool, "title")), oneLine(textAt(hints, "title")), oneLine(textAt(tool, "name")), fitting)
	readOnly := hints["readOnlyHint"] == true
	return operation.Definition{
		Name:          fitting,
		Title:         cut(title, maxTitle),
		Description:   cut(strings.TrimSpace(textAt(tool, "description")), maxDescription),
		Schema:        encode(schema),
		ResultFields:  resultFields(tool["outputSchema"]),
		Binding:       encode(binding{Tool: name}),
		HintsReadOnly: readOnly,
		// The protocol takes a tool for destructive unless it says otherwise.
		HintsDestructive: !readOnly && hints["destructiveHint"] != false,
	}, true
}

// fit keeps a plain name. Any other gets a mark from its real spelling, so that it stays unique and
// does not depend on the server's other tools.
func fit(name, cleaned string) string {
	fitting := unfitInName.ReplaceAllString(cleaned, "_")
	if fitting == name && len(name) <= maxName {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	mark := fmt.Sprintf("_%x", sum[:4])
	return cut(fitting, maxName-len(mark)) + mark
}

func nameOnServer(tool operation.Definition) string { return gjson.GetBytes(tool.Binding, "tool").Str }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
