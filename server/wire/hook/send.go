package hook

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"time"
)

// Timeout covers one whole try.
const Timeout = 15 * time.Second

// Why a try got no answer. None names the address, which can hold a key.
var (
	ErrUnknownHost = errors.New("the host name was not found")
	ErrCertificate = errors.New("the certificate is not trusted")
	ErrTimeout     = errors.New("no answer in time")
	ErrUnreachable = errors.New("no connection")
)

var transport = &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true, MaxResponseHeaderBytes: 64 << 10}

// Send posts signed JSON once, and gives the answer's status. It follows no redirect and reads no body.
func Send(ctx context.Context, address string, signed http.Header, body []byte) (status int, err error) {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return 0, ErrUnreachable
	}
	request.Header = signed.Clone()
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Tenure")
	response, err := transport.RoundTrip(request)
	if err == nil {
		_ = response.Body.Close()
		return response.StatusCode, nil
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return 0, ErrCertificate
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return 0, ErrUnknownHost
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return 0, ErrTimeout
	}
	return 0, ErrUnreachable
}
