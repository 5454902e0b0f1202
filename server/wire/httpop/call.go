package httpop

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"tenure/server/wire/operation"
)

const defaultTimeout = 30 * time.Second

// Target is a system and the way in.
type Target struct {
	BaseURL    string
	Credential operation.Credential
	// Timeout covers the whole call. Zero means 30 seconds.
	Timeout time.Duration
}

// transport sends each request once. Go repeats one when a connection that it kept alive turns out
// dead, and on several errors of HTTP/2, so every call gets a new HTTP/1.1 connection.
var transport = func() *http.Transport {
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	return &http.Transport{
		Proxy:                  http.ProxyFromEnvironment,
		DialContext:            (&net.Dialer{Timeout: defaultTimeout}).DialContext,
		TLSHandshakeTimeout:    defaultTimeout,
		Protocols:              &protocols,
		DisableKeepAlives:      true,
		MaxResponseHeaderBytes: 256 << 10,
	}
}()

// Call sends at most one request, and follows no redirect. The arguments are those that
// operation.Check gave. A call with an idempotency key is taken to be an effect.
func Call(ctx context.Context, target Target, def operation.Definition, args operation.Arguments, idempotencyKey string) operation.Result {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(target.Timeout, defaultTimeout))
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})

	built, err := build(def, args)
	if err != nil {
		return refused(err)
	}
	outgoing, err := built.to(ctx, target, def.Method, idempotencyKey)
	if err != nil {
		return refused(err)
	}
	response, err := transport.RoundTrip(outgoing)
	if err != nil {
		return unanswered(ctx, err, connected.Load())
	}
	defer response.Body.Close()

	result := byStatus(response, idempotencyKey != "")
	answer := readAnswer(response)
	if built.GraphQL != "" {
		result = byGraphQL(result, response.StatusCode, answer, built.Mutation)
	}
	result.Body, result.Cut = answer.text(target.Credential)
	return result
}

func (r *request) to(ctx context.Context, target Target, method, idempotencyKey string) (*http.Request, error) {
	address, err := CleanBaseURL(target.BaseURL)
	if err != nil {
		return nil, err
	}
	// The address of a GraphQL system often is its endpoint.
	if r.GraphQL == "" || r.path != "/" {
		address += r.path
	}
	outgoing, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(r.body))
	if err != nil {
		return nil, errors.New("the system's address and the operation's path make no valid address")
	}
	outgoing.URL.RawQuery = r.query
	outgoing.Header = r.header
	outgoing.Header.Set("Accept", cmp.Or(r.Accept, "application/json, */*;q=0.5"))
	outgoing.Header.Set("User-Agent", cmp.Or(r.header.Get("User-Agent"), "Tenure"))
	if idempotencyKey != "" {
		outgoing.Header.Set("Idempotency-Key", idempotencyKey)
	}
	if credential := target.Credential; credential.Header != "" {
		if !headerName.MatchString(credential.Header) || strings.ContainsFunc(credential.Value, unicode.IsControl) {
			return nil, errors.New("the credential does not fit in a header: enter it again, on one line")
		}
		outgoing.Header.Set(credential.Header, credential.Value)
	}
	return outgoing, nil
}

func refused(err error) operation.Result {
	problem := err.Error()
	return operation.Result{Outcome: operation.Failed, Problem: strings.ToUpper(problem[:1]) + problem[1:] + "."}
}

// unanswered takes the request as sent from the moment that a connection was there for it.
func unanswered(ctx context.Context, err error, connected bool) operation.Result {
	stopped := errors.Is(ctx.Err(), context.Canceled)
	switch {
	case connected && stopped:
		return operation.Result{Outcome: operation.Unknown, Problem: "The call was stopped before the system answered."}
	case connected && ctx.Err() != nil:
		return operation.Result{Outcome: operation.Unknown, Problem: "The system did not answer in time."}
	case connected:
		return operation.Result{Outcome: operation.Unknown, Problem: "The connection broke before the system answered."}
	case stopped:
		return operation.Result{Outcome: operation.Failed, Problem: "The call was stopped before it was sent."}
	}
	result := operation.Result{Outcome: operation.Failed, Unreachable: true, Problem: "No connection to the system came about."}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		result.Problem = "The system's TLS certificate is not trusted."
	} else if _, ok := errors.AsType[*net.DNSError](err); ok {
		result.Problem = "The system's host name was not found."
	}
	return result
}
