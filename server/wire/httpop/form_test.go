package httpop_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/httpop"
	"tenure/server/wire/operation"
)

func define(t *testing.T, form httpop.Form) operation.Definition {
	t.Helper()
	def, err := httpop.Define(form)
	require.NoError(t, err)
	edited, ok := httpop.FormOf(def)
	require.True(t, ok)
	again, err := httpop.Define(edited)
	require.NoError(t, err)
	require.Equal(t, def, again)
	return def
}

func TestADefinedRequestCanBeCalled(t *testing.T) {
	t.Parallel()
	form := httpop.Form{Name: " refund ", Method: "post", Path: "orders/{id}/refunds?v=2", Parameters: []httpop.Parameter{
		{Name: "amount", In: "body", Type: "integer", Required: true}, {Name: "dry", In: "QUERY", Type: "BOOLEAN"}, {},
	}}
	for formBody, want := range map[bool]string{false: `{"amount":5}`, true: "amount=5"} {
		form.FormBody = formBody
		def := define(t, form)
		require.Equal(t, "refund", def.Title)
		require.False(t, def.HintsReadOnly)
		args, err := operation.Check(def, arguments(t, `{"id":7,"amount":"5","dry":true}`))
		require.NoError(t, err)
		require.Equal(t, "/orders/7/refunds?v=2&dry=true "+want, httpop.Call(t.Context(), serve(t, echo), def, args, "").Body)
	}
	_, ok := httpop.FormOf(order)
	require.False(t, ok)
}

func TestAGraphQLDocumentGivesItsParametersAndFields(t *testing.T) {
	t.Parallel()
	const document = `query($id: ID!, $n: Int! = 5, $by: [Sort]) { it: order(id: $id) { ...f lines(n: $n, by: $by) { sku } } } fragment f on Order { total }`
	def := define(t, httpop.Form{Name: "order", Method: "GET", GraphQL: document})
	require.Equal(t, "POST", def.Method)
	require.True(t, def.HintsReadOnly)
	require.Equal(t, []string{"data.it.lines.sku", "data.it.total"}, def.ResultFields)
	require.Equal(t, "id: string, required\nby: any. GraphQL type [Sort]\nn: integer", operation.Outline(def, 500))
	require.JSONEq(t, `{"query":"`+document+`","variables":{"id":"7"}}`,
		httpop.Call(t.Context(), serve(t, echo), def, arguments(t, `{"id":"7"}`), "").Body)
}

func TestGraphQLErrorsDecideTheOutcome(t *testing.T) {
	t.Parallel()
	const done, failed, unknown = operation.Done, operation.Failed, operation.Unknown
	query, mutation := define(t, httpop.Form{Name: "q", GraphQL: "{a}"}), define(t, httpop.Form{Name: "m", GraphQL: "mutation {a}"})
	require.False(t, mutation.HintsReadOnly)
	for _, each := range []struct {
		status          int
		body            string
		query, mutation operation.Outcome
	}{
		{200, `{"data":{"a":1},"errors":[]}`, done, done},
		{200, `{"errors":[{"message":"no such field"}]}`, failed, failed},
		{422, `{"errors":[{"message":"no such field"}]}`, failed, failed},
		{200, `{"data":null,"errors":[{"message":"boom"}]}`, failed, unknown},
		{400, `{"errors":[{"message":"boom","path":["a"]}]}`, failed, unknown},
		{294, `{"data":{"a":null},"errors":[{"message":"boom","path":["a"]}]}`, done, unknown},
		{200, `<html>`, failed, unknown},
		{502, `{"errors":[{"message":"gateway"}]}`, unknown, unknown},
	} {
		target := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(each.status)
			_, _ = io.WriteString(w, each.body)
		})
		require.Equal(t, each.query, httpop.Call(t.Context(), target, query, nil, "").Outcome, each.body)
		result := httpop.Call(t.Context(), target, mutation, nil, "key")
		require.Equal(t, each.mutation, result.Outcome, each.body)
		require.Equal(t, each.body, result.Body)
	}
}

func TestDefineNamesTheFieldInError(t *testing.T) {
	t.Parallel()
	get := func(path string, parameters ...httpop.Parameter) httpop.Form {
		return httpop.Form{Name: "a", Method: "GET", Path: path, Parameters: parameters}
	}
	graphql := func(document string, parameters ...httpop.Parameter) httpop.Form {
		return httpop.Form{Name: "a", GraphQL: document, Parameters: parameters}
	}
	x := func(in string) httpop.Parameter { return httpop.Parameter{Name: "x", In: in} }
	for field, forms := range map[string][]httpop.Form{
		"name":   {{}, {Name: "a:b"}, {Name: "a b"}},
		"method": {{Name: "a", Method: "TRACE", Path: "/"}},
		"path":   {get(""), get("https://example.org/a"), get("/a/../b"), get("/a/%2e%2e"), get("/{id"), get("/a?x={x}")},
		"graphql": {
			graphql("{a"), graphql("query a {a} mutation b {b}"), graphql("subscription {a}"), graphql("{...f}"),
			graphql("{...f} fragment f on T {...f}"),
		},
		"parameters": {
			get("/a", x("PATH")), get("/{x}", x("QUERY")), get("/a", x("BODY")), get("/a", x("")), get("/a", x("QUERY"), x("HEADER")),
			get("/a", httpop.Parameter{Name: "Authorization", In: "HEADER"}), get("/a", httpop.Parameter{Name: "x", In: "QUERY", Type: "DATE"}),
			graphql("{a}", x("")), graphql("query($x: Int) {a}", x("")), graphql("query($x: ID, $y: ID) {a}", x("")),
		},
	} {
		for _, form := range forms {
			_, err := httpop.Define(form)
			var mistake *httpop.FormError
			require.ErrorAs(t, err, &mistake, "%+v", form)
			require.Equal(t, field, mistake.Field, mistake.Message)
		}
	}
}
