package llm

import "time"

// Failure is a kind of failed call, chosen by what the caller should do next.
type Failure string

// The kinds of failure. Only OutcomeUnknown may have cost money.
const (
	// Unavailable is a failed connect, an overload, a rate limit or a server error: try again later.
	Unavailable Failure = "UNAVAILABLE"
	// OutcomeUnknown is a request that was sent and got no readable answer.
	OutcomeUnknown Failure = "OUTCOME_UNKNOWN"
	// BadKey is a key that is missing, wrong or not entitled.
	BadKey Failure = "BAD_KEY"
	// AccountExhausted is a provider account without credit or past its spend limit.
	AccountExhausted Failure = "ACCOUNT_EXHAUSTED"
	// UnknownModel is a model name or address that the server does not know.
	UnknownModel Failure = "UNKNOWN_MODEL"
	// ContextFull is a prompt that is too large for the model.
	ContextFull Failure = "CONTEXT_FULL"
	// Rejected is any other refusal of this very request: sending it again would not help.
	Rejected Failure = "REJECTED"
)

// Error is a failed call. Its message is short and never holds the API key.
type Error struct {
	Failure Failure
	Message string
	// RetryAfter is how long the provider asked us to wait, or zero.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Message }
