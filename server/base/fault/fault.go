// Package fault describes the refusals that a caller can understand and mend. Any other error is
// internal, and its text never reaches a caller.
package fault

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"

	"github.com/lib/pq"

	"tenure/server/base/lang"
	"tenure/server/base/phrase"
)

// Code is the stable kind of a refusal.
type Code string

// The codes of the API.
const (
	CodeUnauthenticated Code = "UNAUTHENTICATED"
	CodeForbidden       Code = "FORBIDDEN"
	CodeNotFound        Code = "NOT_FOUND"
	CodeInvalid         Code = "INVALID"
	CodeConflict        Code = "CONFLICT"
	CodeRateLimited     Code = "RATE_LIMITED"
	CodeInternal        Code = "INTERNAL"
)

// Error is a refusal. Its text names the cause and the remedy.
type Error struct {
	Code Code
	// Field is the API's name of the input at fault, for CodeInvalid.
	Field string
	Text  phrase.Text
}

func (e *Error) Error() string { return e.Text.In(lang.English) }

// From returns the refusal in err, or nil.
func From(err error) *Error {
	refusal, _ := errors.AsType[*Error](err)
	return refusal
}

// Shown is what a caller is told of an error. An internal one is logged, under a reference that the
// caller gets.
func Shown(ctx context.Context, log *slog.Logger, err error) *Error {
	if refusal := From(err); refusal != nil {
		return refusal
	}
	// Texts are cleaned before they are stored, so only an id can have bytes that PostgreSQL refuses.
	if refused, _ := errors.AsType[*pq.Error](err); refused != nil && refused.Code == "22021" {
		return From(NotFound())
	}
	reference := rand.Text()[:8]
	if ctx.Err() == nil {
		log.ErrorContext(ctx, "a request failed", "reference", reference, "error", err)
	}
	return &Error{Code: CodeInternal, Text: phrase.New("Something went wrong on the server. Try again, or give the operator the reference %s.", reference)}
}

// Unauthenticated refuses a caller who is not signed in.
func Unauthenticated(format string, args ...any) error {
	return &Error{Code: CodeUnauthenticated, Text: phrase.New(format, args...)}
}

// Forbidden refuses a caller who lacks a right.
func Forbidden(format string, args ...any) error {
	return &Error{Code: CodeForbidden, Text: phrase.New(format, args...)}
}

// NotFound answers alike for what does not exist and for what the caller must not know of.
func NotFound() error {
	return &Error{Code: CodeNotFound, Text: phrase.New("This does not exist, or you have no access to it.")}
}

// Invalid refuses the value of one input field.
func Invalid(field, format string, args ...any) error {
	return &Error{Code: CodeInvalid, Field: field, Text: phrase.New(format, args...)}
}

// Conflict refuses what the present state does not allow.
func Conflict(format string, args ...any) error {
	return &Error{Code: CodeConflict, Text: phrase.New(format, args...)}
}

// RateLimited refuses a caller who asks too often.
func RateLimited(format string, args ...any) error {
	return &Error{Code: CodeRateLimited, Text: phrase.New(format, args...)}
}
