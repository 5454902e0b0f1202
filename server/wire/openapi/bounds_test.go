package openapi_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/openapi"
	"tenure/server/wire/operation"
)

func repeat(count int, line func(i int) string) string {
	lines := make([]string, count)
	for i := range lines {
		lines[i] = line(i)
	}
	return strings.Join(lines, ",")
}

// sharing gives operations that all take and return the schema s0.
func sharing(operations int, schemas string) string {
	const content = `{"content":{"application/json":{"schema":{"$ref":"#/s0"}}}}`
	return `{"openapi":"3.1.0",` + schemas + `,"paths":{` + repeat(operations, func(i int) string {
		return fmt.Sprintf(`"/p%d":{"post":{"requestBody":%s,"responses":{"200":%[2]s}}}`, i, content)
	}) + `}}`
}

func TestSchemasThatMultiplyAreCutToTheSameSizeForEveryOperation(t *testing.T) {
	t.Parallel()
	schemas := repeat(40, func(level int) string {
		return fmt.Sprintf(`"s%d":{"properties":{"amount":{"type":"integer"},%s}}`, level,
			repeat(9, func(i int) string { return fmt.Sprintf(`"f%d":{"$ref":"#/s%d"}`, i, level+1) }))
	})
	alone, many := imported(t, sharing(1, schemas)).Operations[0], imported(t, sharing(100, schemas)).Operations
	require.Len(t, many, 100)
	require.Less(t, len(alone.Schema), 64<<10)
	require.Equal(t, alone.Schema, many[99].Schema)
	require.Equal(t, alone.ResultFields, many[99].ResultFields)
	require.Contains(t, alone.ResultFields, "amount")
	_, err := operation.Check(alone, operation.Arguments{"f1": map[string]any{"amount": "much"}})
	require.ErrorContains(t, err, "f1.amount")
}

func TestBombsAreRefused(t *testing.T) {
	t.Parallel()
	aliases := "openapi: 3.1.0\na0: &a0 [x]\n"
	for level := range 40 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [%s]\n", level+1, repeat(9, func(int) string { return fmt.Sprintf("*a%d", level) }))
	}
	references := repeat(40, func(level int) string {
		return fmt.Sprintf(`"s%d":{"allOf":[%s]}`, level, repeat(2000, func(int) string { return fmt.Sprintf(`{"$ref":"#/s%d"}`, level+1) }))
	})
	for _, text := range []string{aliases, sharing(1000, references)} {
		_, err := openapi.Import([]byte(text))
		require.ErrorContains(t, err, "expand to too much")
	}
}
