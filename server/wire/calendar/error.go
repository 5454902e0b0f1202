package calendar

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"

	"tenure/server/wire/operation"
)

// Every error of Find, Events and Read is one of these by errors.Is. Its own text is a sentence for people.
var (
	ErrUnauthorized = errors.New("the calendar refused the sign-in")
	ErrUnreachable  = errors.New("the calendar cannot be reached")
	ErrNotCalendar  = errors.New("there is no calendar at the address")
	ErrTooLarge     = errors.New("the calendar is too large")
	ErrPartial      = errors.New("some events could not be read")
)

var (
	errTooLarge   = problem(ErrTooLarge, "The calendar is too large to read.")
	errNoCalendar = problem(ErrNotCalendar, "No calendar was found at this address.")
	errOtherSite  = problem(ErrNotCalendar, "The server points to another site, which is not given your sign-in. Enter the calendar's own address.")
)

// problemError never wraps an error of net/http, which would quote the address.
type problemError struct {
	kind     error
	sentence string
	status   int
}

func (e *problemError) Error() string { return e.sentence }
func (e *problemError) Unwrap() error { return e.kind }

func problem(kind error, sentence string) error { return &problemError{kind: kind, sentence: sentence} }

// statusOf is 0 for an error that is no answer of the server.
func statusOf(err error) int {
	if known, ok := errors.AsType[*problemError](err); ok {
		return known.status
	}
	return 0
}

func isGone(err error) bool {
	return statusOf(err) == http.StatusNotFound || statusOf(err) == http.StatusGone
}

func statusError(status int) error {
	kind, format := ErrNotCalendar, "No calendar was found at this address (HTTP %d)."
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		kind, format = ErrUnauthorized, "The calendar refused the sign-in (HTTP %d)."
	case status == http.StatusRequestTimeout, status == http.StatusTooManyRequests, status >= http.StatusInternalServerError:
		kind, format = ErrUnreachable, "The calendar's server cannot answer at present (HTTP %d)."
	}
	return &problemError{kind: kind, sentence: fmt.Sprintf(format, status), status: status}
}

func networkError(ctx context.Context, err error) error {
	sentence := "The calendar's server could not be reached."
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		sentence = "The TLS certificate of the calendar's server is not trusted."
	} else if ctx.Err() != nil || errors.Is(err, context.DeadlineExceeded) {
		sentence = "The calendar's server did not answer in time."
	} else if _, ok := errors.AsType[*net.DNSError](err); ok {
		sentence = "The calendar's host name was not found."
	}
	return problem(ErrUnreachable, sentence)
}

const (
	changedProblem = "The event has changed since it was read. Read it again."
	goneProblem    = "The calendar holds no such event."
	invitedProblem = "Someone else organises this event, so only they can move it."
)

func failed(sentence string) operation.Result {
	return operation.Result{Outcome: operation.Failed, Problem: sentence}
}

// unsent is the result of an error that came before the write left.
func unsent(err error) operation.Result {
	result := failed(err.Error())
	result.Unauthorized = statusOf(err) == http.StatusUnauthorized
	result.Unreachable = errors.Is(err, ErrUnreachable) && statusOf(err) == 0
	if statusOf(err) == http.StatusTooManyRequests {
		result.RetryAfter = retryAfter
	}
	return result
}

func written(status int) operation.Result {
	switch {
	case status/100 == 2:
		return operation.Result{Outcome: operation.Done}
	case status == http.StatusUnauthorized, status == http.StatusTooManyRequests:
		return unsent(statusError(status))
	case status == http.StatusPreconditionFailed:
		return failed(changedProblem)
	case status/100 == 4, status == http.StatusTemporaryRedirect, status == http.StatusPermanentRedirect:
		return failed(fmt.Sprintf("The calendar refused the change (HTTP %d).", status))
	}
	return operation.Result{
		Outcome: operation.Unknown,
		Problem: fmt.Sprintf("The calendar's answer does not say whether the change was made (HTTP %d).", status),
	}
}
