// Package provider calls models over the wire. It is the only package that imports the makers' SDKs.
//
// The SDKs write the requests. Answers are read here, leniently, because compatible servers stray
// from the SDKs' types. Nothing comes from the environment: no key, no address and no proxy.
package provider

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
)

const (
	// maxCallTime ends a call whose context has no earlier deadline. Local models can be this slow.
	maxCallTime = 30 * time.Minute
	// defaultOutputTokens stands in for a missing limit, so that no call is unbounded.
	defaultOutputTokens = 4096
)

// protocol is one wire format.
type protocol interface {
	// send makes the call through the exchange, which keeps the outcome.
	send(ctx context.Context, via *exchange, request llm.Request) error
	read(answer gjson.Result, ids callIDs) (llm.Reply, *llm.Error)
}

var protocols = map[llm.Protocol]protocol{
	llm.Anthropic:       anthropicMessages{},
	llm.OpenAIResponses: openAIResponses{},
	llm.OpenAIChat:      openAIChat{},
}

type client struct{ transport *http.Transport }

// New returns a client for every protocol. It is safe for concurrent use, and should be shared,
// since it keeps connections open.
func New() llm.Client { return client{newTransport()} }

func (c client) Complete(ctx context.Context, endpoint llm.Endpoint, request llm.Request) (llm.Reply, error) {
	endpoint.APIKey, endpoint.Model = strings.TrimSpace(endpoint.APIKey), strings.TrimSpace(endpoint.Model)
	reply, failure := c.complete(ctx, endpoint, request)
	if failure != nil {
		failure.Message = presentable(failure.Message, endpoint.APIKey)
		return llm.Reply{}, failure
	}
	return readable(reply), nil
}

func (c client) complete(ctx context.Context, endpoint llm.Endpoint, request llm.Request) (llm.Reply, *llm.Error) {
	wire, known := protocols[endpoint.Protocol]
	if !known {
		return llm.Reply{}, failed(llm.UnknownModel, "unknown protocol %q", endpoint.Protocol)
	}
	answer, failure := c.call(ctx, endpoint, func(ctx context.Context, via *exchange) error { return wire.send(ctx, via, replayable(request)) })
	if failure != nil {
		return llm.Reply{}, failure
	}
	return wire.read(answer, usedCallIDs(request))
}

// call lets an SDK send one request, and returns the answer unread.
func (c client) call(ctx context.Context, endpoint llm.Endpoint, send func(context.Context, *exchange) error) (gjson.Result, *llm.Error) {
	var none gjson.Result
	address, err := endpoint.Address()
	if err != nil {
		return none, failed(llm.UnknownModel, "%v", err)
	}
	if strings.ContainsFunc(endpoint.APIKey, func(r rune) bool { return r < ' ' || r >= unicode.MaxASCII }) {
		return none, failed(llm.BadKey, "the API key holds a line break or another character that no key has")
	}

	ctx, cancel := context.WithTimeout(ctx, maxCallTime)
	defer cancel()
	via := &exchange{transport: c.transport, endpoint: endpoint, address: address}
	err = send(ctx, via)
	switch {
	case via.failure != nil, via.answer.Exists():
		return via.answer, via.failure
	case ctx.Err() != nil:
		return none, failed(llm.Unavailable, "the call ended before it was sent: %v", ctx.Err())
	}
	return none, failed(llm.Rejected, "the request could not be written: %v", err)
}

func failed(failure llm.Failure, format string, args ...any) *llm.Error {
	return &llm.Error{Failure: failure, Message: fmt.Sprintf(format, args...)}
}
