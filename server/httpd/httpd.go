// Package httpd is the server's HTTP face: routes, headers, cookies, uploads and the interface.
package httpd

import (
	"context"
	"io/fs"
	"log/slog"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/throttle"
)

// Model and user text can load nothing from elsewhere, so it cannot carry data out either.
const contentPolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

const (
	maxQueryBytes = 1 << 20
	readyTimeout  = 2 * time.Second
)

// Server has what the routes need.
type Server struct {
	DB        *db.DB
	Throttle  *throttle.Throttle
	GraphQL   http.Handler
	Interface fs.FS
	// PublicURL is the origin under which people reach the server. If empty, each request says.
	PublicURL string
	// Ready fails while a store is away.
	Ready func(context.Context) error
	Log   *slog.Logger
}

// Handler serves every route.
func (s *Server) Handler() (http.Handler, error) {
	crossSite := http.NewCrossOriginProtection()
	if s.PublicURL != "" {
		if err := crossSite.AddTrustedOrigin(s.PublicURL); err != nil {
			return nil, err
		}
	}
	routes := http.NewServeMux()
	routes.Handle("POST /graphql", gzhttp.GzipHandler(http.HandlerFunc(s.query)))
	routes.HandleFunc("GET /graphql", s.socket)
	routes.Handle("POST /files", s.signedIn(s.upload))
	routes.Handle("GET /files/{id}", s.signedIn(s.download))
	routes.Handle("GET /pictures/{id}", s.signedIn(s.picture))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { answerPlain(w, http.StatusOK, "ok") })
	routes.HandleFunc("GET /readyz", s.ready)
	routes.Handle("GET /", gzhttp.GzipHandler(http.HandlerFunc(s.page)))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		r = r.WithContext(context.WithValue(r.Context(), callerKey{}, s.newCaller(w, r)))
		if crossSite.Check(asUnsafe(r)) != nil {
			s.refuse(w, r, fault.Forbidden("This request came from another site. Behind a proxy, set TENURE_PUBLIC_URL to the address that people use."))
			return
		}
		routes.ServeHTTP(w, r)
	}), nil
}

// asUnsafe has a WebSocket's opening checked like a POST: it is a GET, but it can change things.
func asUnsafe(r *http.Request) *http.Request {
	if r.Header.Get("Upgrade") == "" {
		return r
	}
	posted := r.Clone(r.Context())
	posted.Method = http.MethodPost
	return posted
}

func (s *Server) query(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxQueryBytes)
	if r.ContentLength > maxQueryBytes {
		s.answerJSON(w, http.StatusRequestEntityTooLarge, map[string]any{"errors": []any{map[string]any{
			"message":    fault.From(errQueryTooLarge).Text.In(CallerOf(r.Context()).Language),
			"extensions": map[string]any{"code": fault.CodeInvalid, "field": "query"},
		}}})
		return
	}
	s.GraphQL.ServeHTTP(w, r)
}

var errQueryTooLarge = fault.Invalid("query", "A request can have at most 1 MB. Send files to /files.")

// socket serves subscriptions. No GET runs an operation; a browser is led to the explorer instead.
func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		http.Redirect(w, r, "/explorer", http.StatusFound)
		return
	}
	CallerOf(r.Context()).cookies = nil
	s.GraphQL.ServeHTTP(w, r)
}

func (s *Server) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	if err := s.Ready(ctx); err != nil {
		s.Log.Warn("not ready", "error", err)
		answerPlain(w, http.StatusServiceUnavailable, "PostgreSQL or Redis does not answer")
		return
	}
	answerPlain(w, http.StatusOK, "ok")
}
