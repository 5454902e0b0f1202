package operation_test

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/operation"
)

func TestOutlineShowsRequiredArgumentsFirst(t *testing.T) {
	t.Parallel()
	require.Equal(t, `amount: integer, required, minimum 1, maximum 5000000
order: string, required. The order's number.
lines: [object]
  sku: string, required
  parts: [object]
  price: number
notify: boolean
owner: integer|null
reason: "late"|"broken"`, operation.Outline(defined(refund), 1000))
	require.Equal(t, "amount: integer, required\norder: string, required\n(more left out)", operation.Outline(defined(refund), 70))
	require.Equal(t, "No arguments.", operation.Outline(defined(`{}`), 70))
	require.Equal(t, "a: any\nb: any\n(also needs a, or b)", operation.Outline(defined(`{"oneOf":[{"required":["a"]},{"required":["b"]}]}`), 70))
}

func TestOutlineKeepsEveryLimit(t *testing.T) {
	t.Parallel()
	for limit := range 250 {
		outline := operation.Outline(defined(refund), limit)
		require.LessOrEqual(t, len(outline), limit)
		require.True(t, utf8.ValidString(outline))
	}
}

func TestLeavesPassThroughListsAndStopAtCycles(t *testing.T) {
	t.Parallel()
	require.Equal(t, []operation.Argument{
		{Path: "amount", Type: "integer", Title: "Cents", Required: true},
		{Path: "lines.parts", Type: "object"},
		{Path: "lines.price", Type: "number"},
		{Path: "lines.sku", Type: "string"},
		{Path: "notify", Type: "boolean"},
		{Path: "order", Type: "string", Description: "The order's number.", Required: true},
		{Path: "owner", Type: "integer"},
		{Path: "reason", Type: "string"},
	}, operation.Leaves(defined(refund)))
	require.Equal(t, []operation.Argument{{Path: "to", Type: "string"}, {Path: "to.email", Type: "string"}}, operation.Leaves(defined(
		`{"properties":{"to":{"anyOf":[{"type":"string"},{"type":"array","items":{"properties":{"email":{"type":"string"}}}}]}}}`)))
}
