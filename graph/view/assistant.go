package view

import "tenure/ent"

// AnsweredMail is what a draft on a person's behalf answers.
type AnsweredMail struct {
	*ent.Glimpse

	OtherReplyTo []string
}
