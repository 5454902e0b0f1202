package session

import (
	"context"

	"tenure/ent"
	"tenure/server/agent/planner"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

// Desk is all that a session knows of one kind of subject and of the tools that go with it.
type Desk interface {
	// Equip prepares a member's work. It is called again whenever the member's situation has changed.
	Equip(ctx context.Context, conn db.Conn, situation *planner.Situation) (Workplace, error)
}

// Workplace is a desk as one member has it.
type Workplace interface {
	Preamble() transcript.Preamble
	// Sit locks the entry's subject, and then the entry.
	Sit(ctx context.Context, tx *db.Tx, work *ent.Entry) (Seat, error)
}

// Seat is a member's hold on a subject for one transaction. Texts keep to about room bytes a part.
type Seat interface {
	Entry() *ent.Entry
	// Permitted reports whether the member's rights still cover the subject.
	Permitted() bool
	Briefing(ctx context.Context, room int) (string, error)
	News(ctx context.Context, inputs []*ent.Entry, room int) (string, error)
	EndsTurn(tool string) bool
	// Run runs a call. A mistake that the model can mend is a failed result that changed nothing.
	Run(ctx context.Context, call llm.Call, room int) (llm.Result, error)
	// Fail ends the entry, and tells a person why.
	Fail(ctx context.Context, cause inbox.Cause) error
	TellOfOutage(ctx context.Context) error
}
