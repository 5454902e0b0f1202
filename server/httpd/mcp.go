package httpd

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"tenure/server/base/fault"
	"tenure/server/httpd/mcpd"
)

var (
	errNoMCPToken     = fault.Unauthenticated("Send a valid token as “Authorization: Bearer”. Make one under Settings > API tokens.")
	errOneMCPMessage  = fault.Invalid("body", "Send one JSON-RPC message in each request.")
	errMCPMessageSize = fault.Invalid("body", "A request can have at most %d MB.", maxQueryBytes>>20)
)

type mcpServerKey struct{}

// mcpHandler keeps no session, so that any server can answer any request, and rights are read for each.
func (s *Server) mcpHandler() http.HandlerFunc {
	chosen := func(r *http.Request) *mcp.Server { return r.Context().Value(mcpServerKey{}).(*mcp.Server) }
	transport := mcp.NewStreamableHTTPHandler(chosen, &mcp.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true, PropagateRequestCancellation: true,
		// It would refuse a proxy on the same machine. A page that rebinds its name has no token to send.
		DisableLocalhostProtection: true,
	})
	return func(w http.ResponseWriter, r *http.Request) {
		guest, err := s.admit(r)
		if err != nil {
			if errors.Is(err, errNoMCPToken) {
				w.Header().Set("WWW-Authenticate", `Bearer realm="Tenure"`)
			}
			s.refuse(w, r, err)
			return
		}
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxQueryBytes))
		switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
		case tooLarge:
			s.refuseWith(w, r, http.StatusRequestEntityTooLarge, fault.From(errMCPMessageSize))
		case err != nil || bytes.HasPrefix(bytes.TrimSpace(body), []byte("[")): // A batch would count once against the rate.
			s.refuseWith(w, r, http.StatusBadRequest, fault.From(errOneMCPMessage))
		default:
			r.Body = io.NopCloser(bytes.NewReader(body))
			transport.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), mcpServerKey{}, guest.Server)))
		}
	}
}

// admit lets the bearer credential choose the tools. It never looks at the cookie.
func (s *Server) admit(r *http.Request) (*mcpd.Guest, error) {
	ctx, caller := r.Context(), CallerOf(r.Context())
	knock := mcpd.Knock{Bearer: Bearer(r.Header.Get("Authorization")), Origin: caller.Origin}
	for _, door := range s.MCP {
		guest, err := door.Admit(ctx, knock)
		if err != nil {
			return nil, err
		}
		if guest != nil {
			return guest, s.Throttle.Use(ctx, Operations, guest.ID)
		}
	}
	if err := s.Throttle.Use(ctx, Operations, caller.Address); err != nil {
		return nil, err
	}
	return nil, errNoMCPToken
}
