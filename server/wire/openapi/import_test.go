package openapi_test

import (
	_ "embed"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"tenure/server/wire/httpop"
	"tenure/server/wire/openapi"
	"tenure/server/wire/operation"
)

//go:embed testdata/shop.yaml
var shop string

const tiny = `{"openapi":"3.1.0","info":{"title":"Bü\u0000ro \\u0000"},"paths":{"\/a":{"get":{}}}}`

func imported(t *testing.T, text string) openapi.Document {
	t.Helper()
	document, err := openapi.Import([]byte(text))
	require.NoError(t, err)
	return document
}

func find(t *testing.T, document openapi.Document, route string) operation.Definition {
	t.Helper()
	i := slices.IndexFunc(document.Operations, func(def operation.Definition) bool { return def.Method+" "+def.Path == route })
	require.GreaterOrEqual(t, i, 0, route)
	return document.Operations[i]
}

func TestImportTakesWhatIsUsable(t *testing.T) {
	t.Parallel()
	document := imported(t, shop)
	require.Equal(t, "Corner shop", document.Title)
	require.Equal(t, "https://eu.shop.example/v1", document.BaseURL)
	var names []string
	for _, def := range document.Operations {
		names = append(names, def.Name)
	}
	require.Regexp(t, `^addCustomer invite orders_list save_\w{8} save_\w{8} post_orders_id_refunds$`, strings.Join(names, " "))
	require.Len(t, document.Warnings, 3)
	for i, want := range []string{"GET /../admin was left out", "photos was left out: it needs a body of type multipart/form-data", "parameters/gone"} {
		require.Contains(t, document.Warnings[i], want)
	}
	list := find(t, document, "GET /orders")
	require.Equal(t, "Shop-Version: string\npage: integer\n"+`status: ["open"|"2024-01-01"|"7"]`, operation.Outline(list, 500))
	require.Equal(t, []string{"carrier", "id", "note", "parent"}, list.ResultFields)
}

func TestImportedOperationsAreCheckedAndCalled(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		_, _ = io.WriteString(w, strings.Join(strings.Fields(r.RequestURI+" "+r.Header.Get("Content-Type")+" "+string(body)), " "))
	}))
	defer server.Close()
	document := imported(t, shop)
	for _, each := range []struct{ route, given, want string }{
		{"GET /orders", `{"page":"2","status":["open",7]}`, "/orders?page=2&status=open,7"},
		{"PUT /orders/{id}", `{"id":1,"note":"n","carrier":null}`, `/orders/1 application/json {"carrier":null,"note":"n"}`},
		{"PUT /orders/{id}", `{"id":1}`, `the argument "note" is required`},
		{"PUT /orders/{id}", `{"id":1,"note":"n","parent":{"note":"m","id":2}}`, `the argument "parent.id" cannot be set: leave it out`},
		{"PATCH /orders/{id}", `{"id":1,"body":[{"op":"test"}]}`, `/orders/1 application/json-patch+json [{"op":"test"}]`},
		{"POST /orders/{id}/refunds", `{"id":1,"query_id":2}`, "/orders/1/refunds?id=2"},
		{"POST /orders/{id}/refunds", `{"id":1,"tags":["a"]}`, `the argument "amount" is required`},
		{"POST /orders/{id}/refunds", `{"id":1,"amount":0}`, `the argument "amount" must be more than 0`},
		{
			"POST /orders/{id}/refunds", `{"id":1,"amount":2,"tags":["a","b"],"expand":["c"]}`,
			"/orders/1/refunds application/x-www-form-urlencoded amount=2&expand%5B0%5D=c&tags=a&tags=b",
		},
		{"POST /customers/{note}", `{"note":"a","body":{"note":null}}`, `/customers/a application/json {"note":null}`},
		{"POST /invites", `{"phone":123}`, `/invites application/json {"phone":"123"}`},
		{"POST /invites", `{}`, `the argument "email" is required, or else the argument "phone" is required`},
	} {
		var given operation.Arguments
		require.NoError(t, json.Unmarshal([]byte(each.given), &given))
		def := find(t, document, each.route)
		if args, err := operation.Check(def, given); err != nil {
			require.EqualError(t, err, each.want)
		} else {
			require.Equal(t, each.want, httpop.Call(t.Context(), httpop.Target{BaseURL: server.URL}, def, args, "").Body)
		}
	}
}

func TestImportReadsFilesAsTheyAreSaved(t *testing.T) {
	t.Parallel()
	require.Equal(t, `Büro \u0000`, imported(t, tiny).Title)
	for _, text := range []string{shop, tiny} {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		for _, saved := range []string{wide, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n")} {
			require.Equal(t, imported(t, text), imported(t, saved))
		}
	}
}

func TestChangingOneOperationLeavesTheOthersAlone(t *testing.T) {
	t.Parallel()
	before := imported(t, shop).Operations
	after := imported(t, strings.Replace(shop, `{note: {type: [string, "null"]}}`, `{first: {$ref: "#/components/schemas/Order"}}`, 1)).Operations
	require.NotEqual(t, before[0], after[0])
	require.Equal(t, before[1:], after[1:])
}

func TestImportSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"":                                      "not an OpenAPI 3 document",
		`{"swagger":"2.0"}`:                     "Swagger 2",
		"<!doctype html>":                       "web page",
		"a: b\nc: [":                            "neither JSON nor YAML (line 2",
		"openapi: 3.1.0":                        "no operation",
		strings.Repeat(" ", openapi.MaxBytes+1): "20 MB",
		strings.Repeat("[1,", 2_000_000):        "3 million values",
	} {
		_, err := openapi.Import([]byte(text))
		require.ErrorContains(t, err, want)
	}
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(shop))
	f.Add([]byte(tiny))
	f.Fuzz(func(t *testing.T, data []byte) {
		document, err := openapi.Import(data)
		if err != nil {
			return
		}
		again, _ := openapi.Import(data)
		require.Equal(t, document, again)
		names := map[string]bool{}
		for _, def := range document.Operations {
			require.Regexp(t, `^[^:\s]+$`, def.Name)
			require.False(t, names[def.Name])
			names[def.Name] = true
			require.NotEmpty(t, def.Title)
			require.True(t, json.Valid(def.Schema))
			if _, err := operation.Check(def, nil); err != nil {
				require.ErrorContains(t, err, "is required")
			}
		}
	})
}
