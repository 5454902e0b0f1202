// Package lease names what Tenure and an outside runtime say to each other over MCP.
package lease

// The beginnings of a runtime's key, and of the key to one lease.
const (
	RuntimeKeyPrefix = "tenure_runtime"
	KeyPrefix        = "tenure_lease"
)

// The one tool of a runtime's key, and those that a lease's key has besides the member's.
const (
	NextTool   = "lease_next"
	NewsTool   = "lease_news"
	RenewTool  = "lease_renew"
	StepTool   = "lease_step"
	CostTool   = "lease_cost"
	GiveUpTool = "lease_give_up"
	ReturnTool = "lease_return"
)

// The names in `_meta`: of a call's id, and of the Standing in its result.
const (
	CallIDMeta   = "tenure/callId"
	StandingMeta = "tenure/lease"
)

// MaxWaitSeconds keeps a request for work shorter than the patience of proxies and clients.
const MaxWaitSeconds = 25

// Wish asks for work.
type Wish struct {
	WaitSeconds int `json:"waitSeconds,omitempty" jsonschema:"How long to wait for work, from 0 to 25."`
}

// Offer answers a Wish.
type Offer struct {
	Lease *Lease `json:"lease,omitempty" jsonschema:"Missing if there is no work to take now."`
	Hold  string `json:"hold,omitempty" jsonschema:"Why the member may not work now, if that is so."`
}

// Lease is one entry that a runtime now has.
type Lease struct {
	Key      string `json:"key" jsonschema:"The bearer token, at this same address, for this lease's tools."`
	EntryID  string `json:"entryId"`
	Seconds  int    `json:"seconds" jsonschema:"How long the lease lasts after each of its calls."`
	System   string `json:"system" jsonschema:"The system prompt for the model."`
	Briefing string `json:"briefing" jsonschema:"The first message for the model."`
}

// Standing is how a lease stands after a call.
type Standing struct {
	Ended  bool   `json:"ended"`
	ByCall bool   `json:"byCall,omitempty" jsonschema:"Whether one of its own calls ended it, such as a report or a question."`
	Reason string `json:"reason,omitempty" jsonschema:"Why it has ended."`
	News   bool   `json:"news,omitempty" jsonschema:"Whether lease_news has something unread."`
}

// News is what has arrived during a lease.
type News struct {
	Standing
	Text string `json:"text"`
}

// Step is something that a runtime does by its own means.
type Step struct {
	Text string `json:"text" jsonschema:"What you are doing, in a sentence or two."`
}

// Cost is what a lease has cost the runtime.
type Cost struct {
	Total    float64 `json:"total" jsonschema:"All that this lease has cost so far, such as 0.42."`
	Currency string  `json:"currency,omitempty" jsonschema:"Such as USD. Defaults to the installation's."`
}

// Surrender ends a lease without a result.
type Surrender struct {
	Reason string `json:"reason" jsonschema:"Why, for the people who wait for the work."`
	Retry  bool   `json:"retry,omitempty" jsonschema:"Whether another attempt may succeed."`
}
