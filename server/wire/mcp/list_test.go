package mcp_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/mcp"
	"tenure/server/wire/operation"
	"tenure/test/mcpserver"
)

func TestAToolBecomesADefinition(t *testing.T) {
	t.Parallel()
	server := &script{list: result(`{"tools":[
		{"name":"orders.get","annotations":{"title":" Get an\norder ","readOnlyHint":true},"description":"Use ` + secret + `\u0000.",
		 "inputSchema":{"type":"object", "properties":{"id":{"maximum":9223372036854775807}}},
		 "outputSchema":{"properties":{"lines":{"items":{"$ref":"#/$defs/line"}},"buyer":{"anyOf":[{"properties":{"name":{}}},{"type":"null"}]}},
		   "$defs":{"line":{"properties":{"sku":{},"part":{"$ref":"#/$defs/line"}}}}}},
		{"name":"bare","annotations":"none","inputSchema":null},
		{"name":"bare","description":"A second of that name."},
		{"description":"No name."}, null]}`)}

	require.Equal(t, []operation.Definition{{
		Name: "bare", Title: "bare", Schema: json.RawMessage(`{"additionalProperties":true,"type":"object"}`), Binding: json.RawMessage(`{"tool":"bare"}`), HintsDestructive: true,
	}, {
		Name: "orders.get", Title: "Get an order", Description: "Use [secret].",
		Schema:       json.RawMessage(`{"properties":{"id":{"maximum":9223372036854775807}},"type":"object"}`),
		ResultFields: []string{"buyer.name", "lines.part", "lines.sku"},
		Binding:      json.RawMessage(`{"tool":"orders.get"}`), HintsReadOnly: true,
	}}, list(t, server.start(t)))
}

func TestAnUnfitNameIsCalledByItsRealOne(t *testing.T) {
	t.Parallel()
	scripted := &script{
		list: result(`{"tools":[{"name":"shop:refund"},{"name":"shop refund"},{"name":"shop_refund"}]}`),
		call: func(t turn) { result(`{"structuredContent":` + t.message.Get("params.name").Raw + `}`)(t) },
	}
	server := scripted.start(t)
	var called []string
	for _, tool := range list(t, server) {
		require.Regexp(t, `^shop_refund(_[0-9a-f]{8})?$`, tool.Name)
		got, _ := mcp.Call(t.Context(), server, tool, nil)
		called = append(called, got.Body)
	}
	require.ElementsMatch(t, []string{`"shop:refund"`, `"shop refund"`, `"shop_refund"`}, called)
}

func TestEveryPageIsRead(t *testing.T) {
	t.Parallel()
	page := func(name, cursor string) func(turn) {
		return result(fmt.Sprintf(`{"ttlMs":60000,"tools":[{"name":%q}],"nextCursor":%s}`, name, cursor))
	}
	for name, pages := range map[string]map[string]func(turn){
		"an empty cursor that leads on":     {``: page("b", `""`), `""`: page("a", `null`)},
		"an empty cursor that starts again": {``: page("b", `"2"`), `"2"`: page("a", `""`), `""`: page("b", `"2"`)},
		"an empty cursor that is refused":   {``: page("b", `"2"`), `"2"`: page("a", `""`), `""`: rpcError(200, -32602)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inBothEras(t, func(t *testing.T, handshake bool) {
				server := &script{handshake: handshake, list: func(t turn) { pages[t.message.Get("params.cursor").Raw](t) }}
				require.Equal(t, []string{"a", "b"}, names(list(t, server.start(t))))
			})
		})
	}
}

func TestAListHasALimit(t *testing.T) {
	t.Parallel()
	offering := func(count int) mcp.Server {
		tools := make([]string, count)
		for i := range tools {
			tools[i] = fmt.Sprintf(`{"name":"tool%d"}`, i)
		}
		return (&script{list: result(`{"tools":[` + strings.Join(tools, ",") + `]}`)}).start(t)
	}
	require.Len(t, list(t, offering(5000)), 5000)
	_, err := mcp.List(t.Context(), offering(5001))
	require.ErrorContains(t, err, "more than 5,000 tools")

	endless := &script{list: func(t turn) { result(`{"tools":[],"nextCursor":"` + t.message.Get("id").Raw + `"}`)(t) }}
	_, err = mcp.List(t.Context(), endless.start(t))
	require.ErrorContains(t, err, "does not end")
}

func TestARefusedCredential(t *testing.T) {
	t.Parallel()
	inBothEras(t, func(t *testing.T, handshake bool) {
		running, server := standIn(t, mcpserver.Options{Handshake: handshake, Authorized: func(r *http.Request) bool {
			return r.Header.Get("Authorization") == credential.Value
		}}, mcpserver.Tool{Name: "refund"})
		tool := list(t, server)[0]
		server.Credential.Value = "Bearer old"

		_, err := mcp.List(t.Context(), server)
		require.ErrorIs(t, err, mcp.ErrUnauthorized)
		got, changed := mcp.Call(t.Context(), server, tool, nil)
		require.Equal(t, operation.Result{Outcome: operation.Failed, Problem: err.Error(), Unauthorized: true}, got)
		require.False(t, changed)
		require.Empty(t, running.Calls())
	})
}

func TestWrongSettingsAreExplained(t *testing.T) {
	t.Parallel()
	website := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") }))
	missing, untrusted := httptest.NewServer(http.NotFoundHandler()), httptest.NewTLSServer(http.NotFoundHandler())
	for _, web := range []*httptest.Server{website, missing, untrusted} {
		t.Cleanup(web.Close)
	}
	for want, server := range map[string]mcp.Server{
		"either an address or a command": {},
		"starts with https://":           {URL: "mcp"},
		"does not fit in a header":       {URL: website.URL, Credential: operation.Credential{Header: "X-Key", Value: secret + "\n"}},
		"known version of MCP":           {URL: website.URL + "?key=" + secret},
		"status 404":                     {URL: missing.URL},
		"certificate is not trusted":     {URL: untrusted.URL},
		"Check the command":              {Command: []string{t.TempDir() + "/missing"}},
		"ended with an error":            {Command: []string{"false"}},
		"NAME=value":                     {Command: []string{"true"}, Env: []string{secret}},
	} {
		_, err := mcp.List(t.Context(), server)
		require.ErrorContains(t, err, want)
		require.NotErrorIs(t, err, mcp.ErrUnauthorized)
		require.NotContains(t, err.Error(), secret)
	}
}
