package fetch

import "fmt"

// Problem is a stable code for why an address could not be read.
type Problem string

// The reasons why an address could not be read.
const (
	// BadAddress is text that is no http(s) address.
	BadAddress Problem = "BAD_ADDRESS"
	// Private is a host in a private or special network that is not allowed.
	Private Problem = "PRIVATE"
	// Blocked is a host that Request.Refuses names.
	Blocked Problem = "BLOCKED"
	// Robots is a page that the site's robots.txt forbids.
	Robots Problem = "ROBOTS"
	// RobotsUnreachable is a server that fails on its robots.txt, which forbids everything for now.
	RobotsUnreachable Problem = "ROBOTS_UNREACHABLE"
	// TooLarge is a body of more than MaxBytes.
	TooLarge Problem = "TOO_LARGE"
	// Timeout is a fetch that outlasted its time or its context.
	Timeout Problem = "TIMEOUT"
	// Unreachable is an unknown name, a bad certificate or a connection that failed.
	Unreachable Problem = "UNREACHABLE"
	// Login is a page that the server shows only to those it knows: 401, 403 or 407.
	Login Problem = "LOGIN"
	// Status is any other answer that is no success.
	Status Problem = "STATUS"
	// Redirects is a loop, a long chain, or a redirect to something that is no http(s) address.
	Redirects Problem = "REDIRECTS"
	// Unsupported is a kind of content that the reader does not take.
	Unsupported Problem = "UNSUPPORTED"
	// Unreadable is content of the right kind that is broken or holds no text.
	Unreadable Problem = "UNREADABLE"
)

// Error is a failed fetch or read. It holds no words of the remote server.
type Error struct {
	Problem Problem
	// Status is the HTTP status behind the problem, or zero.
	Status int
}

func (e *Error) Error() string {
	if e.Status != 0 {
		return fmt.Sprintf("fetch: %s (HTTP %d)", e.Problem, e.Status)
	}
	return "fetch: " + string(e.Problem)
}
