// Package httpd is the server's HTTP face: routes, headers, cookies, uploads and the interface.
package httpd

import (
	"context"
	"io/fs"
	"log/slog"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"tenure/server/admin/monitor"
	"tenure/server/admin/privacy"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/throttle"
	"tenure/server/httpd/mcpd"
	"tenure/server/work/bridge"
	"tenure/server/work/routine"
)

// Model and user text can load nothing from elsewhere, so it cannot carry data out either.
const contentPolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Server has what the routes need.
type Server struct {
	DB        *db.DB
	Throttle  *throttle.Throttle
	Routines  routine.Service
	Chats     bridge.Exchange
	Privacy   privacy.Office
	GraphQL   http.Handler
	Interface fs.FS
	// MCP has a door for each kind of credential that /mcp takes.
	MCP []mcpd.Door
	// PublicURL is the origin under which people reach the server. If empty, each request says.
	PublicURL string
	Probes    Probes
	Log       *slog.Logger

	uploading *turnstile
}

// Handler serves every route.
func (s *Server) Handler() (http.Handler, error) {
	crossSite := http.NewCrossOriginProtection()
	if s.PublicURL != "" {
		if err := crossSite.AddTrustedOrigin(s.PublicURL); err != nil {
			return nil, err
		}
	}
	s.uploading = &turnstile{all: make(chan struct{}, uploadsAtOnce)}
	routes := http.NewServeMux()
	routes.Handle("POST /graphql", gzhttp.GzipHandler(http.HandlerFunc(s.query)))
	routes.HandleFunc("GET /graphql", s.socket)
	routes.HandleFunc("POST /mcp", s.mcpHandler())
	routes.HandleFunc("GET /mcp", s.mcpHandler())
	routes.Handle("POST /files", s.signedIn(s.upload))
	routes.Handle("GET /files/{id}", s.signedIn(s.download))
	routes.Handle("GET /pictures/{id}", s.signedIn(s.picture))
	routes.Handle("POST /exports/audit", s.signedIn(s.exportAudit))
	routes.Handle("GET /archives/{id}", s.signedIn(s.archive))
	routes.Handle("GET /chat/{id}/package", s.signedIn(s.teamsPackage))
	routes.HandleFunc("POST /hooks/{id}", s.hook)
	routes.HandleFunc("POST /hooks/{id}/{token...}", s.hook)
	routes.HandleFunc("POST /chat/{id}", s.chat)
	routes.HandleFunc("GET /chat/{id}/pictures/{picture}/{proof}", s.chatPicture)
	s.Probes.route(routes, true)
	routes.Handle("GET /", gzhttp.GzipHandler(http.HandlerFunc(s.page)))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		r = r.WithContext(context.WithValue(r.Context(), callerKey{}, s.newCaller(w, r)))
		if crossSite.Check(asSent(r)) != nil {
			s.refuse(w, r, fault.Forbidden("This request came from another site. Behind a proxy, set TENURE_PUBLIC_URL to the address that people use."))
			return
		}
		began := time.Now()
		routes.ServeHTTP(w, r)
		if r.Pattern != "" && r.Header.Get("Upgrade") == "" { // A WebSocket lasts as long as its tab.
			monitor.CountRequest(s.Log, r.Pattern, began)
		}
	}), nil
}

// asSent is the request for the cross-site check: under the name that the browser used, and with a
// WebSocket's opening as a POST, since it is a GET that can change things.
func asSent(r *http.Request) *http.Request {
	sent := *r
	if sent.Host = host(r); r.Header.Get("Upgrade") != "" {
		sent.Method = http.MethodPost
	}
	return &sent
}
