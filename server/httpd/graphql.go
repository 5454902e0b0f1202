package httpd

import (
	"bytes"
	"context"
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
	errOnlyPost      = fault.Invalid("query", "Send an operation by POST. An address would carry its values into logs.")
)

type operationKey struct{}

// OperationOf is what a POST to /graphql asks for, and nil for any other request.
func OperationOf(ctx context.Context) *graphql.RawParams {
	operation, _ := ctx.Value(operationKey{}).(*graphql.RawParams)
	return operation
}

func (s *Server) query(w http.ResponseWriter, r *http.Request) {
	limit, leave := s.queryLimit(r)
	defer leave()
	switch operation, err := readOperation(w, r, limit); {
	case errors.Is(err, errQueryTooLarge):
		s.refuseQuery(w, r, http.StatusRequestEntityTooLarge, err)
	case err != nil:
		s.refuseQuery(w, r, http.StatusBadRequest, err)
	default:
		s.GraphQL.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), operationKey{}, operation)))
	}
}

// readOperation never quotes a broken request, since that may hold a secret.
func readOperation(w http.ResponseWriter, r *http.Request, limit int64) (*graphql.RawParams, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge || len(body) > maxQueryBytes && besidesLongestText(body) > maxQueryBytes {
		return nil, errQueryTooLarge
	}
	var operation graphql.RawParams
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(body, []byte("\uFEFF"))))
	decoder.UseNumber()
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if err != nil || mediaType != "application/json" || decoder.Decode(&operation) != nil || decoder.More() || operation.Query == "" {
		return nil, errNoQuery
	}
	return &operation, nil
}

// besidesLongestText is the size of JSON without its longest string. Small values take thirty times their
// size in memory, so a large request may be large only for the sake of one document.
func besidesLongestText(body []byte) int {
	longest, opened := 0, -1
	for at := 0; at < len(body); at++ {
		switch {
		case body[at] == '\\':
			at++
		case body[at] == '"' && opened < 0:
			opened = at
		case body[at] == '"':
			longest, opened = max(longest, at-opened), -1
		}
	}
	return len(body) - longest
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
	switch {
	case r.Header.Get("Upgrade") != "":
		CallerOf(r.Context()).cookies = nil
		s.GraphQL.ServeHTTP(w, r)
	case r.URL.Query().Has("query"):
		w.Header().Set("Allow", http.MethodPost)
		s.refuseQuery(w, r, http.StatusMethodNotAllowed, errOnlyPost)
	default:
		http.Redirect(w, r, "/explorer", http.StatusFound)
	}
}
