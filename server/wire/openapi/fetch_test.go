package openapi_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/openapi"
)

func TestFetch(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.Handle("/moved", http.RedirectHandler("/document", http.StatusFound))
	mux.Handle("/loop", http.RedirectHandler("/loop", http.StatusFound))
	mux.HandleFunc("/document", func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, tiny+r.Referer()) })
	mux.HandleFunc("/private", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) })
	mux.HandleFunc("/huge", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, openapi.MaxBytes+1)) })
	server := httptest.NewServer(mux)
	defer server.Close()

	data, err := openapi.Fetch(t.Context(), " "+server.URL+"/moved?key=hush ")
	require.NoError(t, err)
	require.JSONEq(t, tiny, string(data))
	for address, want := range map[string]string{
		server.URL + "/loop":                                "redirects too often",
		server.URL + "/private":                             "sign-in",
		server.URL + "/huge":                                "20 MB",
		server.URL + "/gone":                                "HTTP 404",
		strings.Replace(server.URL, "//", "//ann:hush@", 1): "user name or password",
		strings.Replace(server.URL, "http", "ftp", 1):       "must start with http",
		strings.Replace(server.URL, "http", "https", 1):     "could not be downloaded",
	} {
		_, err := openapi.Fetch(t.Context(), address+"?key=hush")
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "hush")
	}
}

func TestImportFetchesNoReference(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("fetched") }))
	defer server.Close()
	document := imported(t, sharing(1, `"s0":{"$ref":"`+server.URL+`/order.json"}`))
	require.Len(t, document.Warnings, 1)
	require.Contains(t, document.Warnings[0], "order.json leads to nothing")
}
