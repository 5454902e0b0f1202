package httpop_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/httpop"
	"tenure/server/wire/operation"
)

var order = bound("GET", "/orders/{id}", httpop.Binding{Slots: []httpop.Slot{{Argument: "id", Name: "id", In: httpop.InPath}}})

func arguments(t *testing.T, text string) (args operation.Arguments) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &args))
	return args
}

func echo(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	_, _ = io.WriteString(w, strings.TrimSpace(strings.TrimPrefix(r.RequestURI, "/api")+" "+r.Header.Get("V")+string(body)))
}

func TestParametersAreWrittenInTheirStyles(t *testing.T) {
	t.Parallel()
	target := serve(t, echo)
	const list, object = `["a,b","c d"]`, `{"x":1,"y":true}`
	for _, each := range []struct {
		in, style   string
		explode     bool
		value, want string
	}{
		{"path", "simple", false, list, "/p/a%2Cb,c%20d"},
		{"path", "simple", false, object, "/p/x,1,y,true"},
		{"path", "simple", true, object, "/p/x=1,y=true"},
		{"path", "label", true, list, "/p/.a%2Cb.c%20d"},
		{"path", "matrix", false, list, "/p/;v=a%2Cb,c%20d"},
		{"path", "matrix", true, list, "/p/;v=a%2Cb;v=c%20d"},
		{"path", "matrix", true, object, "/p/;x=1;y=true"},
		{"query", "form", true, `"a&b=c#"`, "/p?v=a%26b%3Dc%23"},
		{"query", "form", true, `null`, "/p"},
		{"query", "form", true, list, "/p?v=a%2Cb&v=c%20d"},
		{"query", "form", false, list, "/p?v=a%2Cb,c%20d"},
		{"query", "form", true, object, "/p?x=1&y=true"},
		{"query", "spaceDelimited", false, `[1,2]`, "/p?v=1%202"},
		{"query", "pipeDelimited", false, `[1,2]`, "/p?v=1%7C2"},
		{"query", "deepObject", true, object, "/p?v%5Bx%5D=1&v%5By%5D=true"},
		{"header", "simple", true, object, "/p x=1,y=true"},
	} {
		template := map[bool]string{true: "/p/{v}", false: "/p"}[each.in == "path"]
		def := bound("GET", template, httpop.Binding{Slots: []httpop.Slot{{Argument: "v", Name: "v", In: each.in, Style: each.style, Explode: each.explode}}})
		require.Equal(t, each.want, httpop.Call(t.Context(), target, def, arguments(t, `{"v":`+each.value+`}`), "").Body)
	}
}

func TestFormsNestWithBrackets(t *testing.T) {
	t.Parallel()
	def := bound("POST", "/charges", httpop.Binding{Query: "v=2", Body: &httpop.Body{MediaType: httpop.FormType}})
	result := httpop.Call(t.Context(), serve(t, echo), def, arguments(t, `{"items":[{"price":5,"tags":["a"]}],"note":null,"taxes":[]}`), "")
	plain, err := url.QueryUnescape(result.Body)
	require.NoError(t, err)
	require.Equal(t, "/charges?v=2 items[0][price]=5&items[0][tags][0]=a&note=&taxes=", plain)
}

func TestVetRefusesPathValuesThatCouldLeave(t *testing.T) {
	t.Parallel()
	for _, id := range []any{
		nil, "", " ", ".", "..", ".. ", "a/b", `a\b`, "%2e%2E", "a%2Fb", "a%252fb", "a%2525252525252f", "%u002f", "%c0%af", "a;b", "a%3Bb",
		"a?b", "a#b", "a\nb", "a%00", "a\uff0fb", "\uff0e\uff0e", []any{}, []any{"a", ".."},
	} {
		require.ErrorContains(t, httpop.Vet(order, operation.Arguments{"id": id}, nil), `"id" is part of the path`, "%q", id)
	}
	for _, id := range []any{"A-1.2", "ann@example.org", "50% off", "Müller & Söhne", "urn:x:1", json.Number("7")} {
		require.NoError(t, httpop.Vet(order, operation.Arguments{"id": id}, nil), id)
	}
	require.ErrorContains(t, httpop.Vet(bound("GET", "/{a}{b}", httpop.Binding{}), arguments(t, `{"a":"%2","b":"f"}`), nil), "together")
}

func TestVetRefusesThePathOfAMoreSpecificOperation(t *testing.T) {
	t.Parallel()
	siblings := []operation.Definition{
		order,
		{Name: "drop", Method: "DELETE", Path: "/orders/{number}"},
		{Name: "any", Method: "GET", Path: "/{kind}/{id}"},
		{Name: "export", Method: "GET", Path: "/orders/export/"},
		{Name: "cancel", Method: "POST", Path: "/orders/{id}:cancel"},
		{Name: "deep", Method: "GET", Path: "/orders/7/notes"},
	}
	for id, want := range map[string]string{"export": "export", "EXPORT": "export", "%65xport": "export", "export.csv": "export", "export ": "export", "7:cancel": "cancel"} {
		require.ErrorContains(t, httpop.Vet(order, operation.Arguments{"id": id}, siblings), "another operation, "+want, id)
	}
	for _, id := range []string{"7", "exports", "cancel"} {
		require.NoError(t, httpop.Vet(order, operation.Arguments{"id": id}, siblings))
	}
	require.NoError(t, httpop.Vet(siblings[3], nil, siblings))
}

func TestVetKeepsValuesInTheirOwnFields(t *testing.T) {
	t.Parallel()
	def := bound("POST", "/p", httpop.Binding{Query: "mode=test", Body: &httpop.Body{MediaType: httpop.FormType}, Slots: []httpop.Slot{
		{Argument: "filter", Name: "filter", In: "query", Style: "form", Explode: true},
		{Argument: "to", Name: "to", In: "query"},
		{Argument: "trace", Name: "Trace", In: "header"},
	}})
	for given, want := range map[string]string{
		`{"trace":"a\r\nHost: b"}`:                     "one line",
		`{"filter":{"To":"x"}}`:                        "not its own",
		`{"filter":{"mode":"live"}}`:                   "not its own",
		`{"filter":{"amount":9},"amount":1}`:           "not its own",
		`{"filter":{"_method":"DELETE"}}`:              "not its own",
		`{"_method":"DELETE"}`:                         "method",
		`{"line":{"a":1},"line[a]":9}`:                 "square bracket",
		`{"line":{"a][b":1}}`:                          "square bracket",
		`{"to":"` + strings.Repeat("x", 17<<10) + `"}`: "16 KB",
	} {
		require.ErrorContains(t, httpop.Vet(def, arguments(t, given), nil), want)
	}
}

func TestReservedHeaders(t *testing.T) {
	t.Parallel()
	for name := range strings.FieldsSeq(`Authorization Proxy-Authorization cookie Host X-HTTP-Method-Override X_HTTP_Method X-Original-URL
		X-Forwarded-For Idempotency-Key X-Api-Key X-Auth-Token PRIVATE-TOKEN Transfer-Encoding Content-Length Sudo a:b`) {
		require.True(t, httpop.Reserved(httpop.InHeader, name), name)
	}
	for name := range strings.FieldsSeq(`Accept-Language If-Match Shop-Version X-Request-Id X-Author X-Page-Token Prefer`) {
		require.False(t, httpop.Reserved(httpop.InHeader, name), name)
	}
}

func FuzzPathValue(f *testing.F) {
	for _, seed := range []string{"7", "..", "%2e%2e", "a%252Fb", "export", "ü x", "%"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if httpop.Vet(order, operation.Arguments{"id": id}, []operation.Definition{{Path: "/orders/export"}}) != nil {
			return
		}
		for seen := "/orders/" + id; ; {
			require.Equal(t, "/orders", path.Dir(path.Clean(seen)))
			require.Equal(t, seen, path.Clean(seen))
			require.NotEqual(t, "/orders/export", strings.ToLower(seen))
			require.False(t, strings.ContainsAny(seen, "\\;?#\x00\r\n"))
			decoded, err := url.PathUnescape(seen)
			if err != nil || decoded == seen {
				return
			}
			seen = decoded
		}
	})
}

func TestCleanBaseURL(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		" Shop.Example.org/API/v1/ ":  "https://shop.example.org/API/v1",
		"HTTP://example.org:81/a b#c": "http://example.org:81/a%20b",
		"localhost:8080":              "http://localhost:8080",
	} {
		got, err := httpop.CleanBaseURL(typed)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
	for _, typed := range []string{
		"", "/v1", "ftp://example.org", "https://u:hush@example.org", "https://example.org?key=hush", "https://example.org/{v}",
		"https://{shop}.example.org", "https://example.org/a/../b",
	} {
		_, err := httpop.CleanBaseURL(typed)
		require.Error(t, err, typed)
		require.NotContains(t, err.Error(), "hush")
	}
}
