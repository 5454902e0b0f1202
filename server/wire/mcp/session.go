package mcp

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	// lastHandshakeVersion is the newest revision that begins with initialize.
	lastHandshakeVersion = "2025-11-25"
	// farewell is the time that a finished session has to tell the server so.
	farewell = 2 * time.Second
)

type session struct {
	ctx     context.Context
	client  *sdk.ClientSession
	tap     *tap
	secrets []string
	close   func()
}

func open(ctx context.Context, server Server) (*session, error) {
	timeout := cmp.Or(server.Timeout, defaultTimeout)
	deadline := time.Now().Add(timeout)
	switch {
	case (server.URL == "") == (len(server.Command) == 0):
		return nil, problem("An MCP server needs either an address or a command.")
	case server.URL != "":
		return connect(ctx, server, "", deadline, timeout)
	}
	// Some older programs hang or crash when the first request is not the handshake.
	opened, err := connect(ctx, server, "", deadline, timeout/2)
	if err != nil {
		return connect(ctx, server, lastHandshakeVersion, deadline, timeout)
	}
	return opened, nil
}

// connect begins a session that lasts until the deadline, and waits for the greeting as long as its patience.
func connect(ctx context.Context, server Server, version string, deadline time.Time, patience time.Duration) (*session, error) {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	link := linkByHTTP
	if server.URL == "" {
		link = linkByStdio
	}
	wire := &tap{}
	transport, disconnect, err := link(ctx, server, wire)
	if err != nil {
		cancel()
		return nil, err
	}
	wire.transport = transport
	disconnect = sync.OnceValue(disconnect)
	// The SDK's writes and its Close can wait on the server for longer than the context allows.
	context.AfterFunc(ctx, func() { time.AfterFunc(farewell, func() { _ = disconnect() }) })

	greeting, greeted := context.WithTimeout(ctx, patience)
	defer greeted()
	client, err := newClient().Connect(greeting, wire, &sdk.ClientSessionOptions{ProtocolVersion: version})
	if err != nil {
		defer cancel()
		why := explain(greeting, wire.latest())
		return nil, cmp.Or[error](disconnect(), why)
	}
	return &session{ctx: ctx, client: client, tap: wire, secrets: secretsOf(server), close: func() {
		cancel()
		_ = client.Close() // The outcome is known by now, and no farewell changes it.
		_ = disconnect()
	}}, nil
}

// newClient offers a server nothing, and never repeats a call to answer its questions.
func newClient() *sdk.Client {
	client := sdk.NewClient(&sdk.Implementation{Name: "tenure", Title: "Tenure", Version: "1"}, &sdk.ClientOptions{
		Capabilities:   &sdk.ClientCapabilities{},
		MultiRoundTrip: &sdk.MultiRoundTripOptions{Disabled: true},
	})
	client.AddReceivingMiddleware(func(next sdk.MethodHandler) sdk.MethodHandler {
		return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
			if method == "ping" || strings.HasPrefix(method, "notifications/") {
				return next(ctx, method, request)
			}
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeMethodNotFound, Message: "Tenure answers no questions of a server."}
		}
	})
	return client
}
