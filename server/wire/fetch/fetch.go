// Package fetch gets web addresses that members and strangers choose. It reaches no private network,
// obeys robots.txt, and takes nothing from the environment: no proxy, no cookies and no credentials.
package fetch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"
)

const (
	// MaxBytes limits a body after decompression.
	MaxBytes = 2 << 20
	// maxTime covers robots.txt, the wait for a connection, every redirect and the body.
	maxTime           = 10 * time.Second
	maxRedirects      = 10
	maxPerHost        = 8
	maxValidatorBytes = 1000
	productToken      = "Tenure"
)

var redirects = []int{http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther, http.StatusTemporaryRedirect, http.StatusPermanentRedirect}

// Client is safe for concurrent use, and should be shared, since it keeps connections and robots.txt files.
type Client struct {
	transport *http.Transport
	robots    *robotsCache
}

// Request names what to get.
type Request struct {
	URL string
	// Refuses is asked about every host before anything is sent to it. Nil refuses none.
	Refuses func(host string) bool
	// ETag and LastModified are those of an earlier Response, and make the request conditional.
	ETag, LastModified string
}

// Response is a success. One that is NotModified has no body.
type Response struct {
	// URL is the cleaned address after all redirects.
	URL, ContentType   string
	Body               []byte
	NotModified        bool
	ETag, LastModified string
}

// New returns a client that reaches public addresses, the allowed ranges and the single ports. The clock ages robots.txt files.
func New(allow []netip.Prefix, now func() time.Time, ports ...netip.AddrPort) *Client {
	dialer := &net.Dialer{Timeout: maxTime, Control: guard(slices.Clone(allow), ports...)}
	return &Client{
		robots: newRobotsCache(now),
		// This speaks HTTP/1.1 only, where a limit on connections is a limit on requests.
		transport: &http.Transport{
			DialContext:            dialer.DialContext,
			TLSHandshakeTimeout:    maxTime,
			MaxConnsPerHost:        maxPerHost,
			MaxIdleConnsPerHost:    maxPerHost,
			MaxIdleConns:           8 * maxPerHost,
			IdleConnTimeout:        30 * time.Second,
			MaxResponseHeaderBytes: 256 << 10,
		},
	}
}

// Get follows redirects, and applies every rule to each of them. Every failure is an *Error.
func (c *Client) Get(ctx context.Context, request Request) (Response, error) {
	ctx, cancel := context.WithTimeout(ctx, maxTime)
	defer cancel()
	address, ok := parseTyped(request.URL)
	if !ok {
		return Response{}, &Error{Problem: BadAddress}
	}
	header := http.Header{"Accept": {"text/html, application/rss+xml, application/atom+xml, application/xml;q=0.9, */*;q=0.8"}}
	for name, value := range map[string]string{"If-None-Match": request.ETag, "If-Modified-Since": request.LastModified} {
		if validator(value) != "" {
			header.Set(name, value)
		}
	}
	answer, failure := c.follow(ctx, address, header, func(hop *url.URL) *Error {
		if failure := request.refusal(hop); failure != nil {
			return failure
		}
		return c.obeyRobots(ctx, hop, request)
	})
	if failure != nil {
		return Response{}, failure
	}
	defer answer.Body.Close()
	return read(answer, request)
}

func (r Request) refusal(hop *url.URL) *Error {
	if r.Refuses != nil && r.Refuses(hop.Hostname()) {
		return &Error{Problem: Blocked}
	}
	return nil
}

// follow returns the first answer that is no redirect. It sends nothing to a hop that check refuses.
func (c *Client) follow(ctx context.Context, address *url.URL, header http.Header, check func(*url.URL) *Error) (*http.Response, *Error) {
	header.Set("User-Agent", productToken+"/1.0")
	for range maxRedirects + 1 {
		if failure := check(address); failure != nil {
			return nil, failure
		}
		answer, err := c.transport.RoundTrip((&http.Request{Method: http.MethodGet, URL: address, Header: header}).WithContext(ctx))
		if err != nil {
			return nil, broken(err)
		}
		location := answer.Header.Get("Location")
		if location == "" || !slices.Contains(redirects, answer.StatusCode) {
			return answer, nil
		}
		_ = answer.Body.Close()
		var ok bool
		if address, ok = resolve(address, location); !ok {
			break
		}
	}
	return nil, &Error{Problem: Redirects}
}

func read(answer *http.Response, request Request) (Response, error) {
	response := Response{
		URL: answer.Request.URL.String(), ContentType: answer.Header.Get("Content-Type"),
		ETag: validator(answer.Header.Get("ETag")), LastModified: validator(answer.Header.Get("Last-Modified")),
	}
	switch status := answer.StatusCode; {
	case status == http.StatusNotModified && request.ETag+request.LastModified != "":
		response.NotModified = true
		response.ETag, response.LastModified = cmp.Or(response.ETag, request.ETag), cmp.Or(response.LastModified, request.LastModified)
		return response, nil
	case status == http.StatusUnauthorized, status == http.StatusForbidden, status == http.StatusProxyAuthRequired:
		return Response{}, &Error{Problem: Login, Status: status}
	case status < http.StatusOK, status >= http.StatusMultipleChoices:
		return Response{}, &Error{Problem: Status, Status: status}
	case answer.ContentLength > MaxBytes:
		return Response{}, &Error{Problem: TooLarge}
	}
	var err error
	if response.Body, err = io.ReadAll(io.LimitReader(answer.Body, MaxBytes+1)); err != nil {
		return Response{}, broken(err)
	}
	if len(response.Body) > MaxBytes {
		return Response{}, &Error{Problem: TooLarge}
	}
	return response, nil
}

// validator drops a value that could not be stored or sent back. The next request then gets the whole body.
func validator(value string) string {
	if len(value) > maxValidatorBytes || strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' }) {
		return ""
	}
	return value
}

func broken(err error) *Error {
	network, isNetwork := errors.AsType[net.Error](err)
	switch {
	case errors.Is(err, errPrivate):
		return &Error{Problem: Private}
	case errors.Is(err, context.Canceled), isNetwork && network.Timeout():
		return &Error{Problem: Timeout}
	}
	return &Error{Problem: Unreachable}
}
