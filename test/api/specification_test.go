package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/test/mcpreal"
	. "tenure/test/scenario"
)

// refusedOnPurpose are the audits that docs/api.md explains. The specification leaves each of them open.
var refusedOnPurpose = map[string]string{
	"5A70": "a query by GET",
	"D6D5": "variables by GET, accepting application/graphql-response+json",
	"6A70": "variables by GET, accepting application/json",
}

func TestTheEndpointPassesTheAuditsOfGraphQLOverHTTP(t *testing.T) {
	t.Parallel()
	in := Install(t)

	audits := mcpreal.AuditGraphQL(t, in.URL+"/graphql")

	require.Len(t, audits, 61)
	for _, audit := range audits {
		if refused := refusedOnPurpose[audit.Get("id").String()]; refused != "" {
			assert.True(t, strings.HasPrefix(audit.Get("name").String(), "MAY "), refused)
			assert.Equal(t, "notice", audit.Get("status").String(), refused)
			continue
		}
		assert.Equal(t, "ok", audit.Get("status").String(), audit.Raw)
	}
	byGet := in.Visitor().Fetch("/graphql?query=%7B__typename%7D")
	require.Equal(t, http.StatusMethodNotAllowed, byGet.Status)
	require.Contains(t, byGet.Refusal().Message, "by POST")
}

func TestFieldsUnderOneNameMustBeTheSame(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	preview := func(schedule string) string {
		return `schedulePreview(brandId: "` + co.BrandID + `", schedule: {` + schedule + `}) { __typename } `
	}

	require.JSONEq(t, `{"id": "`+co.Owner.ID+`", "name": "Olivia Owner"}`,
		co.Owner.Do(`{ viewer { id } viewer { ...Named ... { id } } } fragment Named on Account { id name }`).Raw)
	co.Owner.Do(`{ ` + preview(`kind: DAILY, at: "08:00"`) + preview(`at: "08:00", kind: DAILY`) + `}`)
	for _, operation := range []string{
		`{ viewer { a: id a: name } }`,
		`{ viewer { a: id } viewer { ...Named } } fragment Named on Account { a: name }`,
		`{ ` + preview(`kind: DAILY, at: "08:00"`) + preview(`kind: DAILY, at: "09:00"`) + `}`,
		`{ __type(name: "Task") { fields { name } fields(includeDeprecated: true) { name } } }`,
	} {
		require.Contains(t, co.Owner.Refused("GRAPHQL_VALIDATION_FAILED", operation).Message, "another alias")
	}
	co.Owner.Refused("GRAPHQL_VALIDATION_FAILED", `{ viewer { ...Circle } } fragment Circle on Account { ...Circle }`)
}
