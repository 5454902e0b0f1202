// Package mcp lists and calls the tools of an MCP server, over streamable HTTP or stdio, in the
// protocol's revisions with a handshake and in those without. Each use has a session of its own.
package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"tenure/server/wire/operation"
)

const (
	defaultTimeout = time.Minute
	// maxMessage bounds one answer of a server, and maxSession all of them together.
	maxMessage = 16 << 20
	maxSession = 64 << 20
)

// ErrUnauthorized marks a credential that the server refused.
var ErrUnauthorized = errors.New("the MCP server refused the credential")

// Server is reached at URL or by starting Command, never both.
type Server struct {
	URL string
	// Credential's header goes to URL alone. Its secrets are removed from all that a server says.
	Credential operation.Credential
	// Command is a program and its arguments. It must come from the operator's configuration.
	Command []string
	// Env holds NAME=value entries. Beside them, the program gets our PATH and an empty HOME.
	Env []string
	// Timeout covers a whole List or Call. It is a minute by default.
	Timeout time.Duration
}

// List gives the server's tools in the order of their names.
func List(ctx context.Context, server Server) ([]operation.Definition, error) {
	session, err := open(ctx, server)
	if err != nil {
		return nil, err
	}
	defer session.close()
	return session.list()
}

// Call calls a tool once, and only if the server still defines it as given. Otherwise the result is
// Failed, and changed is true.
func Call(ctx context.Context, server Server, tool operation.Definition, args operation.Arguments) (result operation.Result, changed bool) {
	session, err := open(ctx, server)
	if err != nil {
		return notSent(err), false
	}
	defer session.close()
	offered, err := session.list()
	if err != nil {
		return notSent(err), false
	}
	at := slices.IndexFunc(offered, func(other operation.Definition) bool { return other.Name == tool.Name })
	if at < 0 {
		return notSent(problem("The server no longer offers this tool.")), true
	}
	if !same(offered[at], tool) {
		return notSent(problem("The server has changed this tool, so it needs a fresh review.")), true
	}
	return session.call(nameOnServer(offered[at]), args), false
}

// same ignores the spacing and the order of keys, which a database may not keep.
func same(a, b operation.Definition) bool {
	left, errLeft := json.Marshal(a)
	right, errRight := json.Marshal(b)
	return errLeft == nil && errRight == nil && bytes.Equal(encode(decode(left)), encode(decode(right)))
}
