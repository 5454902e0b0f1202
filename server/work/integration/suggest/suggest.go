// Package suggest proposes how to classify an operation, for a manager to confirm. It goes by plain
// rules on English and German names, and in doubt proposes the stricter class.
package suggest

import (
	"tenure/server/wire/operation"
)

// The effect types.
const (
	Internal          = "INTERNAL"
	External          = "EXTERNAL"
	Money             = "MONEY"
	PermanentDeletion = "PERMANENT_DELETION"
	Shipping          = "SHIPPING"
	BulkMessage       = "BULK_MESSAGE"
	AccessChange      = "ACCESS_CHANGE"
)

// Suggestion is a proposed class. All paths are dotted, and lists add nothing to them.
type Suggestion struct {
	Read bool
	// Effect is empty if the operation reads.
	Effect                           string
	RecipientArguments               []string
	AmountArgument, CurrencyArgument string
	AmountInCents                    bool
	// MessageArgument holds the text that outsiders read.
	MessageArgument string
	// Hidden, Pay and Absence are among the operation's ResultFields.
	Hidden, Pay, Absence []string
}

// For proposes a class for an operation.
func For(def operation.Definition) Suggestion {
	var s Suggestion
	name := nameOf(def)
	s.sortFields(name, def.ResultFields)
	if s.Read = reads(def, name); s.Read {
		return s
	}
	arguments := operation.Leaves(def)
	s.findAmount(arguments)
	s.RecipientArguments = recipients(name, arguments)
	s.Effect = s.effect(def, name, arguments)
	s.findMessage(name, arguments)
	return s
}
