//go:build linux

package limits_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/test/client"
)

type vars = client.Vars

// caller makes the calls of validCalls, with one value changed.
type caller struct {
	*server
	schema *ast.Schema
	ids    map[string]string
	// made counts the calls, so that each has names of its own.
	made int
}

func newCaller(t *testing.T, s *server) *caller {
	paths, err := filepath.Glob("../../schema/*.graphql")
	require.NoError(t, err)
	var sources []*ast.Source
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		sources = append(sources, &ast.Source{Name: path, Input: string(text)})
	}
	c := &caller{server: s, schema: gqlparser.MustLoadSchema(sources...), ids: map[string]string{}}
	c.furnish(t)
	return c
}

// send calls a root field with a value at a path such as "input.title", and reads back a path of its answer.
func (c *caller) send(t *testing.T, call, path string, value any, back string) client.Response {
	t.Helper()
	c.forgetRates(t)
	c.made++
	arguments, known := c.validCalls(fmt.Sprint("Sample ", c.made))[call]
	require.True(t, known, "add %s to validCalls", call)
	if path != "" {
		place, names := arguments, strings.Split(path, ".")
		for _, name := range names[:len(names)-1] {
			place = place[name].(vars)
		}
		place[names[len(names)-1]] = value
	}
	answer, err := c.Post(t.Context(), c.operation(call, arguments, back), arguments)
	require.NoError(t, err)
	return answer
}

// operation takes the field's name from the first word of call.
func (c *caller) operation(call string, arguments vars, back string) string {
	name := strings.Fields(call)[0]
	kind, field := "mutation", c.schema.Mutation.Fields.ForName(name)
	if field == nil {
		kind, field = "query", c.schema.Query.Fields.ForName(name)
	}
	var declared, passed []string
	for argument := range arguments {
		declared = append(declared, "$"+argument+": "+field.Arguments.ForName(argument).Type.String())
		passed = append(passed, argument+": $"+argument)
	}
	var selection string
	if back == "" && !c.schema.Types[field.Type.Name()].IsLeafType() {
		back = "__typename"
	}
	if back != "" {
		selection = "{" + strings.ReplaceAll(back, ".", "{") + strings.Repeat("}", 1+strings.Count(back, "."))
	}
	return fmt.Sprintf("%s(%s) { %s(%s) %s }", kind, strings.Join(declared, " "), name, strings.Join(passed, " "), selection)
}

// do makes a valid call as it stands, and returns a path of its answer.
func (c *caller) do(t *testing.T, call, back string) string {
	t.Helper()
	answer := c.send(t, call, "", nil, back)
	require.Nil(t, answer.Refusal(), call)
	return answer.Get("data.*." + back).String()
}
