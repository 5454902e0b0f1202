package api_test

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/base/throttle"
	. "tenure/test/scenario"
)

func aliases(count int, field string) string {
	var all strings.Builder
	for i := range count {
		fmt.Fprintf(&all, "a%d: %s ", i, field)
	}
	return all.String()
}

func nested(rounds int) string {
	return `{ brands { ` + strings.Repeat(`colleagues(first: 1) { nodes { member { brand { `, rounds) + `id` + strings.Repeat(` } } } }`, rounds) + ` } }`
}

func TestAnOperationThatIsTooDeepOrTooCostlyDoesNotRun(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	pages := `query($brand: ID!, $n: Int) { tasks(brandId: $brand, first: $n) { nodes { comments(first: $n) { nodes { mentions { id name } } } } } }`
	doubling := `{ viewer { ...F0 } } fragment F40 on Account { id }`
	for i := range 40 {
		doubling += fmt.Sprintf(" fragment F%d on Account { ...F%d ...F%[2]d }", i, i+1)
	}

	co.Owner.Do(nested(2))
	require.Contains(t, co.Owner.Refused("INVALID", nested(3)).Message, "12 levels")
	require.Equal(t, "INVALID", ending(t, co.Owner.Follow(nested(3))))
	co.Owner.Do(pages, Vars{"brand": co.BrandID, "n": 20})
	require.Contains(t, co.Owner.Refused("INVALID", pages, Vars{"brand": co.BrandID, "n": 100}).Message, "smaller pages")
	co.Owner.Refused("INVALID", doubling)
	co.Owner.Refused("INVALID", `mutation($in: CreateTaskInput!) { `+aliases(200, `createTask(input: $in) { id }`)+` }`, newTask(co, nil))
	require.Empty(t, titles(co, co.Owner, ""))
}

func TestARequestThatIsTooLargeIsRefused(t *testing.T) {
	t.Parallel()
	visitor := Install(t).Visitor()
	large := `{"query": "` + strings.Repeat(" ", 1<<20) + `{ __typename }"}`

	require.Equal(t, http.StatusRequestEntityTooLarge, postRaw(visitor, "application/json", large).Status)
	unannounced, err := visitor.HTTP.Post(visitor.URL+"/graphql", "application/json", io.MultiReader(strings.NewReader(large)))
	require.NoError(t, err)
	require.NoError(t, unannounced.Body.Close())
	require.Equal(t, http.StatusRequestEntityTooLarge, unannounced.StatusCode)

	require.Contains(t, post(visitor, "{ "+aliases(2000, "__typename")+"}").Refusal().Message, "5000 tokens")
	require.NotNil(t, postRaw(visitor, "application/json", `{"variables": {"a": `+strings.Repeat("[", 20_000)+strings.Repeat("]", 20_000)+`}}`).Refusal())
	_, err = visitor.Follow(strings.Repeat(" ", 1<<20) + whoAmI).Next(Patience)
	require.ErrorContains(t, err, "1009")
}

func TestACallerPastTheRateIsRefusedBeforeParsingAndAlone(t *testing.T) {
	t.Parallel()
	var config app.Config
	co := WithoutModel(t, func(used *app.Config) { config = *used })
	kim := co.Invite("Kim Lee", "hr")
	// Another process uses up Kim's next hour in one go, since a real flood would race the refill.
	other, err := app.Open(t.Context(), config, co.Clock, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	require.NoError(t, other.Door.Throttle.Use(t.Context(), throttle.Limit{Name: "api", Count: 1, Period: time.Hour}, kim.ID))
	require.NoError(t, other.Close())

	require.Contains(t, kim.Refused("RATE_LIMITED", whoAmI).Message, "seconds")
	kim.Refused("RATE_LIMITED", "{")
	require.Equal(t, "RATE_LIMITED", ending(t, kim.Follow(followChanges, Vars{"brand": co.BrandID})))
	co.Owner.Do(whoAmI)
}

func TestTheSchemaCanBeReadAsTheExplorerAsks(t *testing.T) {
	t.Parallel()
	visitor := Install(t).Visitor()
	typeRef := "kind name" + strings.Repeat(" ofType { kind name", 9) + strings.Repeat(" }", 9)

	schema := visitor.Do(`query IntrospectionQuery { __schema {
			description queryType { name kind } mutationType { name kind } subscriptionType { name kind } types { ...FullType }
			directives { name description isRepeatable locations args(includeDeprecated: true) { ...InputValue } } } }
		fragment FullType on __Type {
			kind name description specifiedByURL isOneOf
			fields(includeDeprecated: true) { name description args(includeDeprecated: true) { ...InputValue } type { ...TypeRef } isDeprecated deprecationReason }
			inputFields(includeDeprecated: true) { ...InputValue } interfaces { ...TypeRef } possibleTypes { ...TypeRef }
			enumValues(includeDeprecated: true) { name description isDeprecated deprecationReason } }
		fragment InputValue on __InputValue { name description type { ...TypeRef } defaultValue isDeprecated deprecationReason }
		fragment TypeRef on __Type { ` + typeRef + ` }`)

	require.Contains(t, Strings(schema.Get(`types.#(name=="Subscription").fields.#.name`)), "taskCard")
	cycle := `{ __schema { types { ` + strings.Repeat("fields { type { ", 6) + "name" + strings.Repeat(" } }", 6) + ` } } }`
	require.NotNil(t, post(visitor, cycle).Refusal())
}
