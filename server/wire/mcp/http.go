package mcp

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"golang.org/x/net/http/httpguts"

	"tenure/server/wire/backoff"
	"tenure/server/wire/operation"
)

const (
	versionHeader     = "Mcp-Protocol-Version"
	maxErrorBody      = 64 << 10
	defaultRetryAfter = time.Minute
)

func linkByHTTP(_ context.Context, server Server, wire *tap) (sdk.Transport, func() error, error) {
	if _, err := parseAddress(server.URL); err != nil {
		return nil, nil, err
	}
	credential := server.Credential
	if credential.Header != "" && (!httpguts.ValidHeaderFieldName(credential.Header) || !httpguts.ValidHeaderFieldValue(credential.Value)) {
		return nil, nil, problem("The credential does not fit in a header. Check it for spaces and line breaks.")
	}
	life, end := context.WithCancel(context.Background())
	// Connections of its own spare a call the doubt of one that went stale in a pool.
	pool := http.DefaultTransport.(*http.Transport).Clone()
	transport := &sdk.StreamableClientTransport{
		Endpoint:             server.URL,
		HTTPClient:           &http.Client{Transport: courier{life, pool, credential, wire}, CheckRedirect: stay},
		MaxRetries:           -1,
		DisableStandaloneSSE: true,
	}
	return transport, func() error {
		end()
		pool.CloseIdleConnections()
		return nil
	}, nil
}

func parseAddress(address string) (*url.URL, error) {
	parsed, err := url.Parse(address)
	if err != nil || (parsed.Scheme != "https" && parsed.Scheme != "http") || parsed.Hostname() == "" {
		return nil, problem("The server's address must be a full address that starts with https:// or http://.")
	}
	return parsed, nil
}

// stay follows no redirect, so every request of a session goes to the one address.
func stay(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// courier carries a session's requests, and tells the tap how far each one got.
type courier struct {
	life       context.Context
	pool       *http.Transport
	credential operation.Credential
	tap        *tap
}

func (c courier) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancel(request.Context())
	context.AfterFunc(c.life, cancel)
	note := func(func(*exchange)) {}
	if ctx.Value(exchangeKey{}) != nil {
		note = c.tap.note
	}
	request = request.Clone(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { note(func(e *exchange) { e.sent = true }) },
	}))
	request.GetBody = nil // Without it, net/http cannot send the request again.
	if c.credential.Header != "" {
		request.Header.Set(c.credential.Header, c.credential.Value)
	}
	// Behind the tap, the SDK's transport does not hear of the handshake.
	if version := c.tap.handshakeVersion(); version != "" {
		request.Header.Set(versionHeader, version)
	}

	response, err := c.pool.RoundTrip(request)
	if err != nil {
		note(func(e *exchange) { e.failure = err })
		return nil, err
	}
	var refusal *jsonrpc.Error
	if response.StatusCode >= http.StatusMultipleChoices {
		refusal = takeRefusal(response)
	}
	note(func(e *exchange) {
		e.status, e.refusal, e.retryAfter = response.StatusCode, refusal, max(backoff.Asked(response.Header, defaultRetryAfter), time.Second)
	})
	response.Body = bounded{response.Body, c.tap}
	return response, nil
}

// takeRefusal finds the JSON-RPC error in an HTTP error, and leaves the body to be read again.
func takeRefusal(response *http.Response) *jsonrpc.Error {
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorBody)) // The status says enough without it.
	response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(body))
	code := gjson.GetBytes(body, "error.code")
	if code.Type != gjson.Number || !gjson.ValidBytes(body) {
		return nil
	}
	return &jsonrpc.Error{Code: code.Int(), Message: gjson.GetBytes(body, "error.message").Str}
}
