package view

import (
	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/work/ticket"
)

// TicketConnection is a page of tickets.
type TicketConnection struct{ db.List[*ent.Ticket] }

// LetterConnection is a page of letters.
type LetterConnection struct{ db.List[*ent.Letter] }

// Hold is why a letter is held.
type Hold struct {
	Code ticket.Hold
	Text string
	Sign *string
}

// ReceivedMail is what Tenure made of a message.
type ReceivedMail struct {
	Subject, Text   string
	From            *string
	Automatic       bool
	AttachmentNames []string
	Letter          *ent.Letter
}

// PoolAgent is someone in a category's pool.
type PoolAgent struct {
	Account  *ent.Account
	Obstacle *string
}
