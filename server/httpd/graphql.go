package httpd

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"tenure/server/base/actor"
	"tenure/server/base/fault"
	"tenure/server/base/throttle"
	"tenure/server/org/auth"
)

const (
	maxQueryBytes = 1 << 20
	// An OpenAPI document of 20 MB, with room for its escapes as a JSON string; or a mail of 23 MB in base64.
	maxDocumentQueryBytes = 32 << 20
)

// Operations limits a caller's use of /graphql and /mcp together. An open page reads again up to twice
// a second, with several queries each time.
var Operations = throttle.Limit{Name: "api", Count: 12_000, Period: time.Minute}

var (
	errQueryTooLarge = fault.Invalid("query", "A request can have at most 1 MB, an OpenAPI document 20 MB, and a mail 23 MB. Send files to /files.")
	errNoQuery       = fault.Invalid("query", "Send one JSON object with “query” and “variables”, as application/json.")
)

// query checks the envelope itself, since the transport would quote a broken one with its secrets.
func (s *Server) query(w http.ResponseWriter, r *http.Request) {
	limit, leave := s.queryLimit(r)
	defer leave()
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	switch mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case tooLarge:
		s.refuseQuery(w, r, http.StatusRequestEntityTooLarge, errQueryTooLarge)
	case err != nil || mediaType != "application/json" || json.Unmarshal(body, &graphql.RawParams{}) != nil:
		s.refuseQuery(w, r, http.StatusBadRequest, errNoQuery)
	default:
		r.Body = io.NopCloser(bytes.NewReader(body))
		s.GraphQL.ServeHTTP(w, r)
	}
}

// queryLimit lets only those who connect systems send a large request, and only in turn with uploads.
func (s *Server) queryLimit(r *http.Request) (limit int64, leave func()) {
	if r.ContentLength >= 0 && r.ContentLength <= maxQueryBytes {
		return maxQueryBytes, func() {}
	}
	who, _ := auth.Identify(r.Context(), s.DB.Read(), CallerOf(r.Context()).Token) // On an error, the usual limit applies.
	if who != nil && slices.ContainsFunc(who.BrandIDs(), func(id string) bool { return who.Holds(id, actor.ConnectionsManage) }) {
		if leave, err := s.uploading.enter(r.Context(), who.ID); err == nil {
			return maxDocumentQueryBytes, leave
		}
	}
	return maxQueryBytes, func() {}
}

func (s *Server) refuseQuery(w http.ResponseWriter, r *http.Request, status int, err error) {
	refusal := fault.From(err)
	s.answerJSON(w, status, map[string]any{"errors": []any{map[string]any{
		"message":    refusal.Text.In(CallerOf(r.Context()).Language),
		"extensions": map[string]any{"code": refusal.Code, "field": refusal.Field},
	}}})
}

// socket serves subscriptions. No GET runs an operation; a browser is led to the explorer instead.
func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		http.Redirect(w, r, "/explorer", http.StatusFound)
		return
	}
	CallerOf(r.Context()).cookies = nil
	s.GraphQL.ServeHTTP(w, r)
}
