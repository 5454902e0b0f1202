package provider

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
)

const (
	maxRequestBytes = 32 << 20
	// maxAnswerBytes is about ten times the longest reply that any listed model can write.
	maxAnswerBytes = 8 << 20
	maxIdlePerHost = 256
	connectTimeout = 15 * time.Second
)

func newTransport() *http.Transport {
	return &http.Transport{
		DialContext:            (&net.Dialer{Timeout: connectTimeout, KeepAlive: 30 * time.Second}).DialContext,
		TLSHandshakeTimeout:    connectTimeout,
		ForceAttemptHTTP2:      true,
		HTTP2:                  &http.HTTP2Config{SendPingTimeout: time.Minute},
		MaxIdleConnsPerHost:    maxIdlePerHost,
		IdleConnTimeout:        90 * time.Second,
		MaxResponseHeaderBytes: 256 << 10,
	}
}

// exchange is the HTTP client that an SDK gets for one call. It keeps the answer or the failure,
// since an SDK's error does not tell whether the request left. It follows no redirect, so the key
// reaches one address only.
type exchange struct {
	transport *http.Transport
	endpoint  llm.Endpoint
	address   *url.URL

	answer  gjson.Result
	failure *llm.Error
}

// baseURL lacks the address's query, which the SDKs would drop and Do adds.
func (x *exchange) baseURL() string {
	base := *x.address
	base.RawQuery = ""
	return base.String() + "/"
}

func (x *exchange) isAzure() bool { return strings.HasSuffix(x.address.Hostname(), ".azure.com") }

// Do sends the request. The response that the SDK gets back has no body.
func (x *exchange) Do(request *http.Request) (*http.Response, error) {
	if x.answer, x.failure = x.roundTrip(request); x.failure != nil {
		return nil, x.failure
	}
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: http.NoBody, Request: request}, nil
}

func (x *exchange) roundTrip(request *http.Request) (gjson.Result, *llm.Error) {
	var none gjson.Result
	if request.ContentLength > maxRequestBytes {
		return none, failed(llm.ContextFull, "the request is larger than %d MB", maxRequestBytes>>20)
	}
	var sent atomic.Bool
	request = request.Clone(httptrace.WithClientTrace(request.Context(), &httptrace.ClientTrace{
		// The transport takes a second connection only if the first one carried nothing.
		GetConn:      func(string) { sent.Store(false) },
		WroteHeaders: func() { sent.Store(true) },
	}))
	request.URL.RawQuery = x.address.RawQuery

	response, err := x.transport.RoundTrip(request)
	if err != nil && !sent.Load() {
		return none, failed(llm.Unavailable, "could not reach %s: %v", x.address.Host, err)
	}
	if err != nil {
		return none, failed(llm.OutcomeUnknown, "no answer from %s: %v", x.address.Host, err)
	}
	defer func() { _ = response.Body.Close() }()

	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	body, tooLarge := bytes.ToValidUTF8(body, nil), len(body) > maxAnswerBytes
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return none, refusal(response, body)
	case err != nil:
		return none, failed(llm.OutcomeUnknown, "the answer from %s broke off: %v", x.address.Host, err)
	case tooLarge:
		return none, failed(llm.OutcomeUnknown, "the answer is larger than %d MB", maxAnswerBytes>>20)
	case json.Valid(body):
		return gjson.ParseBytes(body), nil
	case isWebPage(body):
		return none, failed(llm.UnknownModel, "%s answered with a web page: check the address", x.address.Host)
	}
	return none, failed(llm.OutcomeUnknown, "the answer from %s is not JSON", x.address.Host)
}

func isWebPage(body []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(body), []byte("<")) }
