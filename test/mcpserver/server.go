// Package mcpserver is a stand-in for a company's MCP server, on streamable HTTP.
package mcpserver

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/auth"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"
)

const (
	// Scope is the scope that the server asks for, if it has an authorisation server.
	Scope = "tools"

	path         = "/mcp"
	metadataPath = "/.well-known/oauth-protected-resource" + path
)

// Options say how the server behaves. With none, it lets everyone in and speaks the newest revision.
type Options struct {
	// Authorized decides on each request. One that it turns down gets 401.
	Authorized func(*http.Request) bool
	// AuthorizationServer is the issuer that the server's metadata names.
	AuthorizationServer string
	// Handshake keeps to the revisions with initialize and a session.
	Handshake bool
	// PageSize is the number of tools on a page of the list.
	PageSize int
}

// Server is a running stand-in. URL is its MCP endpoint.
type Server struct {
	URL string

	options Options
	web     *httptest.Server
	mcp     *sdk.Server
	life    context.Context
	end     context.CancelFunc

	mu    sync.Mutex
	names []string
	calls []Call
}

// Start runs a server with these tools.
func Start(options Options, tools ...Tool) *Server {
	s := &Server{options: options}
	s.life, s.end = context.WithCancel(context.Background())
	settings := &sdk.ServerOptions{PageSize: options.PageSize, Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}}}
	if options.Handshake {
		settings.SupportedProtocolVersions = []string{"2025-11-25"}
	}
	s.mcp = sdk.NewServer(&sdk.Implementation{Name: "stand-in", Version: "1"}, settings)
	s.mcp.AddReceivingMiddleware(s.record)
	s.SetTools(tools...)

	routes := http.NewServeMux()
	s.web = httptest.NewUnstartedServer(routes)
	s.URL = "http://" + s.web.Listener.Addr().String() + path
	routes.Handle(path, s.guard(sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return s.mcp },
		&sdk.StreamableHTTPOptions{Stateless: !options.Handshake, PropagateRequestCancellation: true})))
	if options.AuthorizationServer != "" {
		routes.Handle(metadataPath, auth.ProtectedResourceMetadataHandler(&oauthex.ProtectedResourceMetadata{
			Resource: s.URL, AuthorizationServers: []string{options.AuthorizationServer}, ScopesSupported: []string{Scope},
		}))
	}
	s.web.Start()
	return s
}

// Calls gives every call that was let in so far, whether or not its tool exists.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Close stops the server, and ends the context of each tool that still runs.
func (s *Server) Close() {
	s.end()
	s.web.CloseClientConnections()
	s.web.Close()
}

func (s *Server) guard(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s.options.Authorized == nil || s.options.Authorized(r) {
			next.ServeHTTP(w, r)
			return
		}
		if s.options.AuthorizationServer != "" {
			w.Header().Set("WWW-Authenticate", fmt.Sprintf(`Bearer resource_metadata="http://%s%s"`, r.Host, metadataPath))
		}
		http.Error(w, "The credential is not valid.", http.StatusUnauthorized)
	}
}
