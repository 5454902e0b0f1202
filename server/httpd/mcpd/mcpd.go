// Package mcpd holds the tools that /mcp serves. Each kind of credential has a door, and tools of its own.
package mcpd

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"tenure/server/agent/tool"
	"tenure/server/base/fault"
)

// Knock is what a request to /mcp says of its caller. None of it has been checked.
type Knock struct {
	// Bearer is the credential, or empty.
	Bearer string
	// Origin is where the caller reaches this installation.
	Origin string
}

// Guest is a caller who has been let in, with the server that answers this one request.
type Guest struct {
	// ID is whom the request counts against.
	ID     string
	Server *mcp.Server
}

// Door knows one kind of credential.
type Door interface {
	// Admit gives nil for a credential that it does not know, and the next door is tried. An error ends the request.
	Admit(ctx context.Context, knock Knock) (*Guest, error)
}

// A server is made for each request, so the schemas of its tools are worked out only once.
var schemas = mcp.NewSchemaCache()

// NewServer makes a server without tools, for one request.
func NewServer(log *slog.Logger, version, instructions string) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "tenure", Title: "Tenure", Version: version}, &mcp.ServerOptions{
		Instructions: instructions, SchemaCache: schemas,
		// It announces no changes, so no client can hold a stream open.
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
		SetCacheable: func(_ context.Context, _ mcp.Request, answer *mcp.Cacheable) { answer.CacheScope = "private" },
	})
	// The SDK calls handlers on goroutines of its own, where a panic would end the process.
	server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (result mcp.Result, err error) {
			defer func() {
				if cause := recover(); cause != nil {
					shown := fault.Shown(ctx, log, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
					result, err = nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: shown.Error()}
				}
			}()
			return next(ctx, method, request)
		}
	})
	return server
}

// Add gives a server a tool whose schemas come from its types. A fault or a tool.Mistake becomes a
// failed result, and any other error only a reference to the log.
func Add[In, Out any](server *mcp.Server, log *slog.Logger, described *mcp.Tool, run func(context.Context, In) (Out, error)) {
	mcp.AddTool(server, described, func(ctx context.Context, _ *mcp.CallToolRequest, in In) (*mcp.CallToolResult, Out, error) {
		out, err := run(ctx, in)
		if _, mendable := errors.AsType[tool.Mistake](err); err == nil || mendable {
			return nil, out, err
		}
		refusal := fault.Shown(ctx, log, err)
		if refusal.Field != "" {
			return nil, out, fmt.Errorf("%s: %w", refusal.Field, refusal)
		}
		return nil, out, refusal
	})
}
