// Package operation describes what a connected system can be asked to do, whatever its protocol.
package operation

import (
	"encoding/json"
	"time"
)

// Definition is one operation. Its JSON is stored and hashed, so the same source must always give
// the same bytes.
type Definition struct {
	// Name is unique in its system, and has no colon and no space.
	Name string `json:"name"`
	// Title says in a few words what it does. It is never empty.
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
	// Method and Path are empty for a tool of an MCP server. Path is a template: /orders/{id}.
	Method string `json:"method,omitempty"`
	Path   string `json:"path,omitempty"`
	// Schema is a self-contained JSON Schema of the arguments, which are one object.
	Schema json.RawMessage `json:"schema"`
	// ResultFields are the dotted paths of a result's values, as far as they are declared. A list
	// adds nothing to a path.
	ResultFields []string `json:"resultFields,omitempty"`
	// Binding is whatever else the protocol's client needs to make the call.
	Binding json.RawMessage `json:"binding,omitempty"`
	// The hints are the system's own claims. They may suggest a class, and never decide one.
	HintsReadOnly    bool `json:"hintsReadOnly,omitempty"`
	HintsDestructive bool `json:"hintsDestructive,omitempty"`
}

// Arguments hold numbers as json.Number, so that no id or amount loses a digit.
type Arguments = map[string]any

// Credential is the header that authenticates a call, if any. Secrets are the texts that must never
// come back in a result.
type Credential struct {
	Header, Value string
	Secrets       []string
}

// Outcome says what is known of a call's effect.
type Outcome string

// The outcomes of a call.
const (
	// Done means that the system accepted the call.
	Done Outcome = "DONE"
	// Failed means that the call never left, or that the system refused it.
	Failed Outcome = "FAILED"
	// Unknown means that the call left, and no answer says whether it took effect.
	Unknown Outcome = "UNKNOWN"
)

// Result is how a call ended.
type Result struct {
	Outcome Outcome
	// Problem is one short English sentence of ours on why it is not Done. It quotes no body.
	Problem string
	// Body is the system's answer as valid UTF-8 without NUL, with every secret removed.
	Body string
	// Cut says that the answer went on beyond Body.
	Cut bool
	// Unauthorized says that the credential was refused, so the call had no effect.
	Unauthorized bool
	// Unreachable says that no connection came about.
	Unreachable bool
	// RetryAfter is set when the system asks to be called less often.
	RetryAfter time.Duration
}
