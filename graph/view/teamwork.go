package view

import (
	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/guard/permit"
	"tenure/server/org/jobprofile"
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

// JobProfile is a template to hire from, in one language.
type JobProfile struct {
	jobprofile.Texts
	Key, SuggestedName, RoleKey string
	Targets                     []permit.Type
}
