package search

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"tenure/server/wire/backoff"
	"tenure/server/wire/llm"
)

const (
	// maxCallTime ends a call whose context has no earlier deadline.
	maxCallTime    = 2 * time.Minute
	connectTimeout = 10 * time.Second
	maxAnswerBytes = 4 << 20
)

// transport takes no proxy from the environment and follows no redirect, so a key reaches one address
// only. It reuses no connection, since net/http repeats a GET that a reused one drops, at a second fee.
var transport = &http.Transport{
	DialContext:            (&net.Dialer{Timeout: connectTimeout}).DialContext,
	TLSHandshakeTimeout:    connectTimeout,
	DisableKeepAlives:      true,
	MaxResponseHeaderBytes: 256 << 10,
}

// call is one request. It is a POST if it has a body.
type call struct {
	address *url.URL
	header  http.Header
	body    []byte
	// classify picks out the refusals whose status alone would mislead, and gives "" for the others.
	classify func(status int, complaint string) llm.Failure
}

// addressOf reads an address as people type it, with or without a part of the call's path, and ends it with that path.
func addressOf(typed, path string) (*url.URL, *llm.Error) {
	address, err := llm.Endpoint{BaseURL: typed}.Address()
	if err != nil {
		return nil, failed(llm.UnknownModel, "%v", err)
	}
	// Address has added the /v1 that model servers have.
	prefix := strings.TrimSuffix(address.Path, "/v1")
	for part := path; part != ""; part = part[:strings.LastIndex(part, "/")] {
		prefix = strings.TrimSuffix(prefix, part)
	}
	return &url.URL{Scheme: address.Scheme, Host: address.Host, Path: prefix + path}, nil
}

func (c call) send(ctx context.Context) (gjson.Result, *llm.Error) {
	var none gjson.Result
	var sent atomic.Bool
	ctx, cancel := context.WithTimeout(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { sent.Store(true) }}), maxCallTime)
	defer cancel()
	request := &http.Request{Method: http.MethodGet, URL: c.address, Header: c.header}
	if c.body != nil {
		request.Method, request.Body, request.ContentLength = http.MethodPost, io.NopCloser(bytes.NewReader(c.body)), int64(len(c.body))
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("User-Agent", "Tenure/1.0")

	response, err := transport.RoundTrip(request.WithContext(ctx))
	if err != nil && !sent.Load() {
		return none, failed(llm.Unavailable, "could not reach %s: %v", c.address.Host, err)
	}
	if err != nil {
		return none, failed(llm.OutcomeUnknown, "no answer from %s: %v", c.address.Host, err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return none, c.refusal(response, body)
	case err == nil && json.Valid(body):
		return gjson.ParseBytes(body), nil
	case bytes.HasPrefix(bytes.TrimSpace(body), []byte("<")):
		return none, failed(llm.UnknownModel, "%s answered with a web page: check the address", c.address.Host)
	}
	return none, failed(llm.OutcomeUnknown, "the answer from %s broke off, is too large or is not JSON", c.address.Host)
}

func (c call) refusal(response *http.Response, body []byte) *llm.Error {
	status := response.StatusCode
	if status < http.StatusBadRequest {
		return failed(llm.UnknownModel, "%s redirects: enter the final address", c.address.Host)
	}
	var complaint gjson.Result
	if json.Valid(body) {
		complaint = gjson.GetBytes(body, "error")
	}
	words := cmp.Or(complaint.Get("message").Str, complaint.Get("detail").Str, complaint.Str, http.StatusText(status))
	failure := failed(cmp.Or(c.classify(status, strings.ToLower(complaint.Raw)), byStatus(status)), "HTTP %d: %s", status, words)
	failure.RetryAfter = backoff.Asked(response.Header, 0)
	return failure
}

func byStatus(status int) llm.Failure {
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return llm.BadKey
	case status == http.StatusPaymentRequired:
		return llm.AccountExhausted
	case status == http.StatusNotFound, status == http.StatusMethodNotAllowed:
		return llm.UnknownModel
	case status == http.StatusTooManyRequests, status == http.StatusRequestTimeout, status >= http.StatusInternalServerError:
		return llm.Unavailable
	}
	return llm.Rejected
}

func failed(failure llm.Failure, format string, args ...any) *llm.Error {
	return &llm.Error{Failure: failure, Message: fmt.Sprintf(format, args...)}
}
