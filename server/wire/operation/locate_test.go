package operation_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/operation"
)

func TestLocateReadsAPathAsTheSchemaSpellsIt(t *testing.T) {
	t.Parallel()
	const (
		nested = `{"properties":{"refund":{"properties":{"amount":{}}}},"additionalProperties":true}`
		dotted = `{"properties":{"refund.amount":{}},"additionalProperties":true}`
		open   = `{"additionalProperties":true}`
	)
	for _, c := range []struct {
		schema, given    string
		values           []any
		partial, refused bool
	}{
		{schema: nested, given: `{"refund":{"amount":"5"}}`, values: []any{"5"}},
		{schema: dotted, given: `{"refund.amount":"5"}`, values: []any{"5"}},
		{schema: open, given: `{"refund":[{"amount":"5"},{"amount":["6"]}],"refunds":1}`, values: []any{"5", "6"}},
		{schema: open, given: `{"refund":[{"amount":"5"},{}]}`, values: []any{"5"}, partial: true},
		{schema: open, given: `{"refund":"all"}`, values: []any{"all"}, partial: true},
		{schema: open, given: `{}`, partial: true},
		{schema: nested, given: `{"refund":{},"refund.amount":"1"}`, refused: true},
		{schema: dotted, given: `{"refund":{"amount":"1"}}`, refused: true},
		{schema: open, given: `{"refund":{"amount":"1","Amount":"900"}}`, refused: true},
		{schema: open, given: `{"REFUND":{"amount":"900"}}`, refused: true},
	} {
		var args operation.Arguments
		require.NoError(t, json.Unmarshal([]byte(c.given), &args))
		found, err := operation.Locate(defined(c.schema), args, "refund.amount")
		if c.refused {
			require.ErrorContains(t, err, "could be mistaken", c.given)
			continue
		}
		require.NoError(t, err, c.given)
		require.Equal(t, operation.Located{Values: c.values, Partial: c.partial}, found, c.given)
	}
}

func TestMayHoldKnowsArgumentsAndOpenPlaces(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]bool{"amount": true, "lines": true, "lines.price": true, "amout": false, "amount.cents": false, "lines.cost": false} {
		require.Equal(t, want, operation.MayHold(defined(refund), path), path)
	}
	require.True(t, operation.MayHold(defined(`{"properties":{"input":{}}}`), "input.amount"))
	require.True(t, operation.MayHold(defined(`{"additionalProperties":true}`), "amount"))
}
