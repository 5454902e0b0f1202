package session

import (
	"context"

	"tenure/ent"
	"tenure/server/agent/planner"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
	"tenure/server/work/recall"
)

// Desk is all that a session knows of one kind of subject and of the tools that go with it.
type Desk interface {
	// Equip prepares a member's work. It is called again whenever the member's situation has changed.
	Equip(ctx context.Context, conn db.Conn, situation *planner.Situation, work *ent.Entry) (Workplace, error)
	// Prepare makes the network calls that a step can use, since none belongs in its transaction. It is
	// called without calls when a session begins, and with those of each reply.
	Prepare(ctx context.Context, conn db.Conn, work *ent.Entry, calls []llm.Call) (Meanings, error)
}

// Meanings are the embeddings of texts. A text without one is searched for by its words.
type Meanings map[string]recall.Meaning

// Workplace is a desk as one member has it.
type Workplace interface {
	Preamble() transcript.Preamble
	// Sit locks the entry's subject, and then the entry.
	Sit(ctx context.Context, tx *db.Tx, work *ent.Entry, meanings Meanings) (Seat, error)
}

// Seat is a member's hold on a subject for one transaction. Texts keep to about room bytes a part.
type Seat interface {
	Entry() *ent.Entry
	// Permitted reports whether the member's rights still cover the subject.
	Permitted() bool
	Briefing(ctx context.Context, room int) (string, error)
	News(ctx context.Context, inputs []*ent.Entry, room int) (string, error)
	// Lessons is a message with what the member has learned since it was briefed, or empty.
	Lessons(ctx context.Context, room int) (string, error)
	// IsFinal reports whether a tool does what cannot be taken back: it ends the turn, or reaches outside.
	IsFinal(tool string) bool
	// Run runs a call, or proposes the effect or starts the sub-run behind it. A mistake that the model can mend is a failed
	// result that changed nothing.
	Run(ctx context.Context, call llm.Call, room int) (result llm.Result, effectID string, err error)
	// Follow gives the result of an effect that has ended. For any other it gives nil, and parks the entry
	// unless the session is to perform it. If overtaken by news, such an effect is withdrawn instead.
	Follow(ctx context.Context, effectID string, overtaken bool, room int) (*llm.Result, error)
	// TakeProse takes a reply without a call where that has a plain meaning, and says what it made of it.
	// Otherwise it gives the empty text.
	TakeProse(ctx context.Context, text string) (remark string, err error)
	// HasUsedShare reports whether the work is for a stranger who has had their share of the member's budget.
	HasUsedShare(ctx context.Context) (bool, error)
	// Brake stops the work, since its chain has cost this much.
	Brake(ctx context.Context, spent money.Amount) error
	// Fail ends the entry, and tells a person why.
	Fail(ctx context.Context, cause inbox.Cause) error
	TellOfOutage(ctx context.Context) error
	// SeeOutsideContent marks the work for good as carrying a stranger's words.
	SeeOutsideContent(ctx context.Context) error
}
