package chatapp

import (
	"errors"
	"time"
)

// Why a request to an app's public address is refused.
var (
	ErrForged    = errors.New("the request does not prove that it comes from the chat")
	ErrForeign   = errors.New("the request is for another organisation or app")
	ErrMalformed = errors.New("the request cannot be read")
)

// Failure is how a call to a chat has gone wrong.
type Failure int

// The failures. Only after Unknown may something have been posted.
const (
	// Unknown is a timeout, a dropped connection or a server's error, after the request has left.
	Unknown Failure = iota
	// Busy is a rate limit or a failed connect. The same call may be made again.
	Busy
	// Refused is a final no to this call.
	Refused
	// Denied is a no to the app's credentials or permissions, which an administrator has to mend.
	Denied
)

// Error is a failed call to a chat.
type Error struct {
	Failure Failure
	// Detail is the chat's own code, or a few words. It holds no secret.
	Detail string
	// RetryAfter is how long a Busy chat has asked to be left alone, if it has.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Detail }

// ErrorOf reads any error as a failed call. One of another type is Unknown.
func ErrorOf(err error) *Error {
	if failed, ok := errors.AsType[*Error](err); ok || err == nil {
		return failed
	}
	return &Error{Detail: err.Error()}
}

// Repeatable turns an unknown outcome into Busy, for a call that does no harm if it is made twice.
func Repeatable(err error) error {
	if failed := ErrorOf(err); failed != nil && failed.Failure == Unknown {
		return &Error{Failure: Busy, Detail: failed.Detail, RetryAfter: failed.RetryAfter}
	}
	return err
}
