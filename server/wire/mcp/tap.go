package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
)

const (
	methodInitialize = "initialize"
	methodList       = "tools/list"
	methodCall       = "tools/call"
)

// exchange is what is known of one request.
type exchange struct {
	id     jsonrpc.ID
	method string
	// sent says that the server may have the request, and failure why no HTTP answer came.
	sent       bool
	failure    error
	status     int
	retryAfter time.Duration
	received   int
	tooLarge   bool
	result     json.RawMessage
	refusal    *jsonrpc.Error
}

// exchangeKey marks the context of a request, as against that of a notification or a farewell.
type exchangeKey struct{}

// tap sits between the SDK and its transport, and follows a session's requests, which go one at a
// time. The SDK alone rounds long numbers, takes an empty cursor for none, and does not say whether
// a request has left.
type tap struct {
	sdk.Connection
	transport sdk.Transport

	mu      sync.Mutex
	current exchange
	// cursor is that of the next page, and version the one that a handshake settled on.
	cursor   *string
	version  string
	called   bool
	received int
}

func (t *tap) Connect(ctx context.Context) (_ sdk.Connection, err error) {
	t.Connection, err = t.transport.Connect(ctx)
	return t, err
}

func (t *tap) Write(ctx context.Context, message jsonrpc.Message) error {
	request, ok := message.(*jsonrpc.Request)
	if !ok || !request.IsCall() {
		return t.Connection.Write(ctx, message)
	}
	if err := t.begin(request); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if _, isPipe := t.transport.(*sdk.IOTransport); isPipe {
		t.note(func(e *exchange) { e.sent = true })
	}
	return t.Connection.Write(context.WithValue(ctx, exchangeKey{}, true), request)
}

func (t *tap) begin(request *jsonrpc.Request) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.called {
		return errors.New("a session makes no request after its call")
	}
	t.called = request.Method == methodCall
	t.current = exchange{id: request.ID, method: request.Method}
	if request.Method == methodList && t.cursor != nil {
		request.Params, err = sjson.SetBytes(request.Params, "cursor", *t.cursor)
	}
	return err
}

func (t *tap) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := t.Connection.Read(ctx)
	if response, ok := message.(*jsonrpc.Response); ok {
		t.note(func(e *exchange) {
			if response.ID != e.id || e.result != nil || e.refusal != nil {
				return
			}
			if response.Error != nil {
				e.refusal, _ = errors.AsType[*jsonrpc.Error](response.Error)
				return
			}
			e.result = response.Result
			if e.method == methodInitialize {
				t.version = gjson.GetBytes(e.result, "protocolVersion").Str
			}
		})
	}
	return message, err
}

func (t *tap) note(change func(*exchange)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change(&t.current)
}

func (t *tap) latest() exchange {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.current
}

// prepare forgets the last request, so that its answer cannot pass for that of one that never left.
func (t *tap) prepare(method string, cursor *string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.current, t.cursor = exchange{method: method}, cursor
}

func (t *tap) handshakeVersion() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.version
}

// bounded reads what a server says, up to the limits of one request and of the session.
type bounded struct {
	io.ReadCloser
	tap *tap
}

func (b bounded) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.tap.note(func(e *exchange) {
		e.received += n
		b.tap.received += n
		if e.received >= maxMessage || b.tap.received >= maxSession {
			e.tooLarge = true
			n, err = 0, errors.New("the server says too much")
		}
	})
	return n, err
}
