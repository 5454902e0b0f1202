package view

import (
	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/money"
)

// MessageConnection is a page of the list.
type MessageConnection struct{ db.List[*ent.Post] }

// Chain is all work that follows from one task or message.
type Chain struct {
	ID            string
	Cost, BrakeAt money.Amount
}

// Consultation is a quick question to an AI colleague.
type Consultation struct {
	Question string
	Answer   *string
	Run      *ent.Entry
}
