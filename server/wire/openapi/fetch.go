package openapi

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"tenure/server/wire/httpop"
)

const (
	fetchTimeout = time.Minute
	maxRedirects = 5
)

var errRedirects = errors.New("the address redirects too often, or to one that is less safe: enter the document's own address")

// Fetch downloads a document without any credential. The address is an admin's, so it may be private.
// Errors never repeat it, since it may hold a secret.
func Fetch(ctx context.Context, address string) ([]byte, error) {
	parsed, err := httpop.ParseAddress(address)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, parsed.String(), nil)
	if err != nil {
		return nil, errors.New("the address must look like https://example.org/openapi.json")
	}
	request.Header.Set("Accept", "application/json, application/yaml, */*;q=0.5")
	request.Header.Set("User-Agent", "Tenure")
	response, err := (&http.Client{CheckRedirect: checkRedirect}).Do(request)
	if err != nil {
		return nil, explain(ctx, err)
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return nil, fmt.Errorf("the address asks for a sign-in (HTTP %d): download the document and upload it", status)
	case status != http.StatusOK:
		return nil, fmt.Errorf("the address answered with HTTP %d: check it, or upload the document", status)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, MaxBytes+1))
	if err != nil {
		return nil, explain(ctx, err)
	}
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	return data, nil
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	if len(via) > maxRedirects || next.URL.User != nil || via[len(via)-1].URL.Scheme == "https" && next.URL.Scheme != "https" {
		return errRedirects
	}
	// It would tell the next host the query of the last address.
	next.Header.Del("Referer")
	return nil
}

func explain(ctx context.Context, err error) error {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, errRedirects):
		return errRedirects
	case untrusted:
		return errors.New("the address has a TLS certificate that is not trusted: upload the document instead")
	case ctx.Err() != nil:
		return errors.New("the document did not arrive in time: try again, or upload it")
	}
	return errors.New("the document could not be downloaded: check the address, or upload it")
}
