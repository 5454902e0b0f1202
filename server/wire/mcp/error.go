package mcp

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"time"

	"tenure/server/wire/operation"
)

// problemError is a sentence for a person. It quotes neither a server's words nor its address,
// since both may hold secrets.
type problemError struct {
	sentence                  string
	unauthorized, unreachable bool
	retryAfter                time.Duration
}

func problem(sentence string) *problemError { return &problemError{sentence: sentence} }

func unreachable(sentence string) *problemError {
	return &problemError{sentence: sentence, unreachable: true}
}

func (p *problemError) Error() string        { return p.sentence }
func (p *problemError) Is(target error) bool { return p.unauthorized && target == ErrUnauthorized }

func notSent(err error) operation.Result {
	result := operation.Result{Outcome: operation.Failed, Problem: err.Error()}
	if p, ok := errors.AsType[*problemError](err); ok {
		result.Unauthorized, result.Unreachable, result.RetryAfter = p.unauthorized, p.unreachable, p.retryAfter
	}
	return result
}

// explain says why a request has no result.
func explain(ctx context.Context, request exchange) *problemError {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](request.failure)
	switch status := request.status; {
	case status == http.StatusUnauthorized, status == http.StatusForbidden && request.method != methodCall:
		return &problemError{sentence: "The server refused the credential. Check it, or connect again.", unauthorized: true}
	case status == http.StatusForbidden:
		return problem("The server does not allow this call. Check the rights of the credential.")
	case status == http.StatusTooManyRequests:
		return &problemError{sentence: "The server asks to be called less often. Try again later.", retryAfter: request.retryAfter}
	case status >= http.StatusInternalServerError:
		return problem(fmt.Sprintf("The server failed with status %d.", status))
	case request.refusal != nil:
		return problem(fmt.Sprintf("The server answered with the MCP error %d.", request.refusal.Code))
	case status >= http.StatusBadRequest && request.method == methodCall:
		return problem(fmt.Sprintf("The server answered with status %d.", status))
	case status >= http.StatusBadRequest:
		return problem(fmt.Sprintf("The server answered with status %d. Check that the address is that of its streamable HTTP endpoint.", status))
	case status >= http.StatusMultipleChoices:
		return problem("The server redirects to another address. Enter that address instead.")
	case request.tooLarge:
		return problem("The server sent more than 16 MB in one answer, or 64 MB in all.")
	case untrusted:
		return unreachable("The server's certificate is not trusted. Check the address and the certificate.")
	case errors.Is(ctx.Err(), context.Canceled):
		return problem("The request was stopped before the server answered.")
	case request.failure != nil && !request.sent:
		return unreachable("The server could not be reached. Check its address, or try again later.")
	case ctx.Err() != nil:
		return problem("The server did not answer in time.")
	case request.method == methodCall:
		return problem("The server's answer broke off or could not be read.")
	}
	return problem("The server gave no answer in a known version of MCP. Check its address or its command.")
}
