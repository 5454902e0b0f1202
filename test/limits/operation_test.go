//go:build linux

package limits_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
)

func spaced(count int, format string) string { return strings.Join(numbered(count, format), " ") }

// tryOperations sends operations that are small, and would be costly to check or to answer.
func (c *caller) tryOperations(t *testing.T) {
	visitor := client.New(c.URL)
	post := func(t *testing.T, by *client.Client, operation string, variables vars) (answer client.Response) {
		c.cheaply(t, func() {
			var err error
			answer, err = by.Post(t.Context(), operation, variables)
			require.NoError(t, err)
		})
		return answer
	}
	currencies := func(tokens int) string { return "{ installation { " + strings.Repeat("currency ", tokens-5) + "} }" }
	aliased := func(length int) string { return "{ " + strings.Repeat("a", length) + ": __typename }" }
	var doubling strings.Builder
	for i := range 100 {
		fmt.Fprintf(&doubling, " fragment F%d on __Type { a: ofType { ...F%d } b: ofType { ...F%[2]d } }", i, i+1)
	}

	requireStated(t, "API: An operation", 5000)
	requireStated(t, "API: An operation", 100)
	for _, atTheLimit := range []string{currencies(5000), aliased(100)} {
		require.Nil(t, post(t, visitor, atTheLimit, nil).Refusal())
	}
	for name, tried := range map[string]struct{ operation, told string }{
		"one token more":          {currencies(5001), "5000 tokens"},
		"far more tokens":         {currencies(100_000), "5000 tokens"},
		"one letter more":         {aliased(101), "100 characters"},
		"a long unknown field":    {"mutation { " + strings.Repeat("a", 1_000_000) + " }", "100 characters"},
		"many unknown fields":     {"mutation { " + spaced(4900, strings.Repeat("a", 90)+"%d") + " }", "Cannot query field"},
		"a long text for an enum": {`mutation { saveRole(input: {brandId: 1, name: "a", rights: "` + strings.Repeat("a", 1_000_000) + `"}) { id } }`, "Right"},
		"fields that conflict":    {"{ viewer { " + strings.Repeat("a: id a: name ", 800) + "} }", "another alias"},
		"a fragment in many operations": {
			spaced(400, "query Q%d { ...F }") + " fragment F on Query { " + strings.Repeat("__typename ", 2500) + "}", "too much",
		},
		"fragments that double":      {`{ __type(name: "Task") { ...F0 } } fragment F100 on __Type { name }` + doubling.String(), "too much"},
		"nested fragments":           {"{ " + strings.Repeat("... { ", 1600) + "__typename" + strings.Repeat(" }", 1601), "too deeply"},
		"nested lists":               {"{ task(id: " + strings.Repeat("[", 2400) + strings.Repeat("]", 2400) + ") { id } }", "too deeply"},
		"the schema many times over": {"{ __schema { types { fields { " + spaced(1600, "a%d: description") + " } } } }", "too much"},
	} {
		t.Run(name, func(t *testing.T) {
			require.Contains(t, requireRefusal(t, post(t, visitor, tried.operation, nil), "INVALID", "GRAPHQL_VALIDATION_FAILED"), tried.told)
		})
	}

	t.Run("a long text many times over", func(t *testing.T) {
		requireStated(t, "API: An answer", 32)
		const length = 50_000
		long := c.send(t, "createTask", "input.description", key.of(length), "id").Get("data.*.id").String()
		ask := func(tasks, copies int) client.Response {
			return post(t, c.Client, "query($id: ID!) { "+spaced(tasks, "t%d: task(id: $id) { ...F }")+" } fragment F on Task { "+
				spaced(copies, "a%d: description")+" }", vars{"id": long})
		}
		const most = 32 << 20 / length
		require.Len(t, ask(1, most).Get(fmt.Sprint("data.t0.a", most-1)).String(), length)
		require.Contains(t, requireRefusal(t, ask(1, most+1), "INVALID"), "32 MB")
		require.Contains(t, requireRefusal(t, ask(20, 1000), "INVALID"), "32 MB")
	})
}
