package mcp_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/wire/mcp"
	"tenure/server/wire/operation"
	"tenure/test/mcpserver"
)

const secret = "sk-live-4f9a/c2+e7"

var credential = operation.Credential{Header: "Authorization", Value: "Bearer " + secret, Secrets: []string{secret}}

// turn is one request to a scripted server.
type turn struct {
	http.ResponseWriter
	request *http.Request
	message gjson.Result
}

func (t turn) reply(status int, member, value string) {
	t.Header().Set("Content-Type", "application/json")
	t.WriteHeader(status)
	fmt.Fprintf(t, `{"jsonrpc":"2.0","id":%s,%q:%s}`, t.message.Get("id").Raw, member, value)
}

func (t turn) stream(events string) {
	t.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(t, events)
	t.ResponseWriter.(http.Flusher).Flush()
}

func result(value string) func(turn) {
	return func(t turn) { t.reply(http.StatusOK, "result", value) }
}

func rpcError(status, code int) func(turn) {
	return func(t turn) { t.reply(status, "error", fmt.Sprintf(`{"code":%d,"message":"no, %s"}`, code, secret)) }
}

func status(code int) func(turn) { return func(t turn) { t.WriteHeader(code) } }

// script is a server that says what no well-made one would.
type script struct {
	handshake          bool
	list, call, answer func(turn)

	calls, resumptions, farewells atomic.Int32
}

func (s *script) start(t *testing.T) mcp.Server {
	if s.list == nil {
		s.list = result(`{"tools":[{"name":"refund","inputSchema":{"type":"object"}}]}`)
	}
	web := httptest.NewServer(s)
	t.Cleanup(web.Close)
	return mcp.Server{URL: web.URL, Credential: credential}
}

func (s *script) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	t := turn{w, r, gjson.ParseBytes(body)}
	switch method := t.message.Get("method").Str; {
	case method == "server/discover" && !s.handshake:
		result(`{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}`)(t)
	case method == "initialize":
		w.Header().Set("Mcp-Session-Id", "one")
		result(`{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"script","version":"1"}}`)(t)
	case s.handshake && (r.Header.Get("Mcp-Session-Id") != "one" || r.Header.Get("Mcp-Protocol-Version") != "2025-06-18"):
		w.WriteHeader(http.StatusBadRequest)
	case r.Method == http.MethodGet:
		s.resumptions.Add(1)
	case r.Method == http.MethodDelete:
		s.farewells.Add(1)
	case method == "tools/list":
		s.list(t)
	case method == "tools/call":
		s.calls.Add(1)
		s.call(t)
	case method == "":
		s.answer(t)
	default:
		w.WriteHeader(http.StatusAccepted)
	}
}

func inBothEras(t *testing.T, test func(t *testing.T, handshake bool)) {
	for name, handshake := range map[string]bool{"with handshake": true, "without": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, handshake)
		})
	}
}

func standIn(t *testing.T, options mcpserver.Options, tools ...mcpserver.Tool) (*mcpserver.Server, mcp.Server) {
	running := mcpserver.Start(options, tools...)
	t.Cleanup(running.Close)
	return running, mcp.Server{URL: running.URL, Credential: credential}
}

func list(t *testing.T, server mcp.Server) []operation.Definition {
	t.Helper()
	tools, err := mcp.List(t.Context(), server)
	require.NoError(t, err)
	return tools
}

func callFirst(t *testing.T, server mcp.Server, args operation.Arguments) operation.Result {
	t.Helper()
	outcome, changed := mcp.Call(t.Context(), server, list(t, server)[0], args)
	require.False(t, changed)
	return outcome
}

func names(tools []operation.Definition) (all []string) {
	for _, tool := range tools {
		all = append(all, tool.Name)
	}
	return all
}
