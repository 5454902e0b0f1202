package routine

import (
	"cmp"
	"encoding/hex"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/secret"
	"tenure/server/wire/hook"
)

const maxConditions = 20

// Proof is how a sender proves itself.
type Proof string

// The proofs, as the API spells them.
const (
	Standard  Proof = "STANDARD"
	HMAC      Proof = "HMAC"
	SecretURL Proof = "SECRET_URL"
)

// Test is how a condition compares.
type Test string

// The tests, as the API spells them.
const (
	Equals   Test = "EQUALS"
	Differs  Test = "DIFFERS"
	Contains Test = "CONTAINS"
	Exists   Test = "EXISTS"
)

// WebhookTrigger is the requests that a routine fires on.
type WebhookTrigger struct {
	Proof        Proof          `json:"proof"`
	Header       *string        `json:"header,omitempty"`
	Encoding     *hook.Encoding `json:"encoding,omitempty"`
	Prefix       *string        `json:"prefix,omitempty"`
	EventIDField *string        `json:"eventIdField,omitempty"`
	Conditions   []*Condition   `json:"conditions,omitempty"`
}

// Condition is one thing that a request has to meet.
type Condition struct {
	Field    string  `json:"field"`
	InHeader bool    `json:"inHeader,omitempty"`
	Test     Test    `json:"test"`
	Value    *string `json:"value,omitempty"`
}

func (t *WebhookTrigger) clean(form *input.Form) {
	if t.Proof == HMAC {
		t.Header, t.Encoding = new(input.Or(t.Header, "")), new(input.Or(t.Encoding, hook.Hex))
		cleanHeader(form, "header", t.Header)
		form.OptionalLine("prefix", &t.Prefix, filterLimit)
	} else {
		t.Header, t.Encoding, t.Prefix = nil, nil, nil
	}
	form.OptionalLine("eventIdField", &t.EventIDField, filterLimit)
	if len(t.Conditions) > maxConditions {
		form.Check(fault.Invalid("conditions", "Keep this to %d entries.", maxConditions))
		return
	}
	for _, condition := range t.Conditions {
		if condition.InHeader {
			cleanHeader(form, "conditions", &condition.Field)
		}
		form.Line("conditions", &condition.Field, filterLimit)
		form.OptionalLine("conditions", &condition.Value, filterLimit)
		if condition.Test == Exists {
			condition.Value = nil
		} else if condition.Value == nil {
			form.Check(fault.Invalid("conditions", "Enter the value to compare “%s” with.", condition.Field))
		}
	}
}

func cleanHeader(form *input.Form, field string, name *string) {
	if *name = strings.TrimSuffix(input.OneLine(*name), ":"); !httpguts.ValidHeaderFieldName(*name) || len(*name) > filterLimit {
		form.Check(fault.Invalid(field, "Enter the name of a header, such as X-Hub-Signature-256."))
	}
}

// verify refuses a request that its sender has not proved. A wrong secret address is like none at all.
func (t *WebhookTrigger) verify(secrets []string, request Request, now time.Time) error {
	switch {
	case t.Proof == SecretURL && hook.VerifyToken(secrets, request.Token):
		return nil
	case t.Proof == SecretURL || request.Token != "":
		return fault.NotFound()
	case t.Proof == HMAC:
		signature := strings.TrimSpace(strings.TrimPrefix(request.Header.Get(*t.Header), input.Or(t.Prefix, "")))
		if !hook.VerifyBody(secrets, signature, *t.Encoding, request.Body) {
			return fault.Unauthenticated("The signature does not fit. Check the secret, the header, its prefix and its encoding.")
		}
	case !hook.Verify(secrets, request.Header, now, request.Body):
		return fault.Unauthenticated("The signature does not fit, or its timestamp is more than five minutes off.")
	}
	return nil
}

func (t *WebhookTrigger) matches(header http.Header, payload hook.Payload) bool {
	return !slices.ContainsFunc(t.Conditions, func(condition *Condition) bool { return !condition.holds(header, payload) })
}

func (c *Condition) holds(header http.Header, payload hook.Payload) bool {
	values := header.Values(c.Field)
	if !c.InHeader {
		values = payload.Values(c.Field)
	}
	wanted := strings.ToLower(input.Or(c.Value, ""))
	found := slices.ContainsFunc(values, func(value string) bool {
		value = strings.ToLower(input.OneLine(value))
		return c.Test == Exists || value == wanted || c.Test == Contains && strings.Contains(value, wanted)
	})
	return found != (c.Test == Differs)
}

// identify is equal for requests of one event. It takes only what the proof covers, so that a replay
// cannot pass for news. A key that lapses is a mere guess: a sender without ids may well say the same twice.
func (t *WebhookTrigger) identify(request Request, payload hook.Payload) (key string, lapses bool) {
	var id string
	if t.EventIDField != nil {
		id = strings.Join(payload.Values(*t.EventIDField), "\n")
	}
	switch t.Proof {
	case Standard:
		id = cmp.Or(id, request.Header.Get(hook.IDHeader))
	case SecretURL:
		id = cmp.Or(id, request.Header.Get("Idempotency-Key"), request.Header.Get(hook.IDHeader))
	case HMAC:
	}
	if id == "" {
		return "body " + hex.EncodeToString(secret.Hash(string(request.Body))), t.Proof == SecretURL
	}
	return "id " + hex.EncodeToString(secret.Hash(id)), false
}
