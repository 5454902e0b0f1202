package session

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/entry"
	entstep "tenure/ent/step"
	"tenure/server/agent/planner"
	"tenure/server/agent/prompt"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/guard/budget"
	"tenure/server/org/inbox"
)

const (
	// guestModel is the model key of a runtime's conversations. No model shares it, so none goes on with one.
	guestModel = "outside runtime"
	// A runtime that waits for an effect's answer may be unable to renew meanwhile.
	effectLease = 3 * time.Minute
	// Renewals alone keep a lease no longer than this.
	maxIdle = 30 * time.Minute
)

// Guest is a step that an outside runtime takes: one transaction at the member's own seat, fenced by
// the lease. The runtime stands where the model would, so its calls run as a reply's do.
type Guest struct {
	step
	lease string
	// held says that the lease was alive when the transaction began.
	held bool
}

// Host locks an entry for the holder of a lease, which may have ended. It ends one that may not go on.
func (r *Runner) Host(ctx context.Context, tx *db.Tx, entryID, lease string, meanings Meanings) (*Guest, error) {
	work, err := tx.Entry.Get(ctx, entryID)
	if err != nil {
		return nil, err
	}
	g := &Guest{step: step{tx: tx, memory: memory{meanings: meanings}}, lease: lease}
	if err := g.situate(ctx, r.Desks[work.SubjectKind], work); err != nil {
		return nil, err
	}
	switch g.held = g.Holds(); {
	case !g.held:
	case g.situation.Head == nil || g.situation.KeyLock() != nil:
		err = inbox.Queue(ctx, tx, g.work)
	case !g.seat.Permitted():
		err = g.fail(ctx, inbox.NotPermitted)
	}
	return g, err
}

// Holds reports whether the lease is still the entry's.
func (g *Guest) Holds() bool { return g.work.State == entry.StateWorking && g.work.Lease == g.lease }

// Work is the locked entry.
func (g *Guest) Work() *ent.Entry { return g.work }

// Situation is the member's, with the cost that this step has booked.
func (g *Guest) Situation() *planner.Situation { return &g.situation }

// Briefing is how a lease begins.
type Briefing struct {
	ConversationID string
	System, Task   string
}

// Brief opens the conversation of a new lease, once the calls that earlier ones left open have their
// results. It gives nil while an effect has to be performed, and where the lease has ended.
func (g *Guest) Brief(ctx context.Context) (*Briefing, error) {
	if !g.Holds() {
		return nil, nil
	}
	if failed, err := g.failIfLost(ctx, ""); failed || err != nil {
		return nil, err
	}
	if err := g.finishOpenCalls(ctx); err != nil || g.effectID != "" {
		return nil, err
	}
	if err := g.checkLimits(ctx); err != nil || !g.Holds() {
		return nil, err
	}
	// Tenure cannot know what else the runtime reads.
	if err := g.seat.SeeOutsideContent(ctx); err != nil {
		return nil, err
	}
	opening, err := g.seat.Briefing(ctx, maxPageSize)
	if err != nil {
		return nil, err
	}
	history, err := transcript.History(ctx, g.tx.Conn, g.work.ID, maxPageSize)
	if err != nil {
		return nil, err
	}
	if len(history) > 0 {
		opening += "\n\n" + prompt.Retell(history)
	}
	preamble := g.workplace.Preamble()
	if g.conversation, err = transcript.Open(ctx, g.tx, g.work.ID, preamble, guestModel, maxPageSize, opening); err != nil {
		return nil, err
	}
	g.work.ConversationID = &g.conversation.ID
	g.work.Sessions++
	return &Briefing{g.conversation.ID, preamble.System, opening}, inbox.MarkRead(ctx, g.tx, g.work)
}

// BookCost books what the runtime says that it has spent, even after its lease.
func (g *Guest) BookCost(ctx context.Context, cost money.Amount) error {
	member := g.situation.Member
	if err := budget.BookReported(ctx, g.tx, member, g.work.ID, cost); err != nil {
		return err
	}
	purses, err := budget.Purses(ctx, g.tx.Conn, []*ent.Member{member})
	if err != nil {
		return err
	}
	g.situation.Purse = purses[member.ID]
	return g.situation.Purse.Warn(ctx, g.tx, g.situation.Tariff())
}

// GiveBack ends the lease for another to go on. It costs a session, so that it cannot happen for ever.
func (g *Guest) GiveBack(ctx context.Context) error {
	if !g.Holds() {
		return nil
	}
	return g.endSession(ctx)
}

// GiveUp fails the work, with the runtime's reason.
func (g *Guest) GiveUp(ctx context.Context, reason string) error {
	if !g.Holds() {
		return nil
	}
	return g.seat.Fail(ctx, inbox.Cause{Code: inbox.RuntimeGaveUp, Detail: reason})
}

// Depart ends the step: it renews the lease if the work may go on. An effect that it returns has to be
// performed once the transaction has committed.
func (g *Guest) Depart(ctx context.Context) (effectID string, err error) {
	if err := g.checkLimits(ctx); err != nil || !g.held {
		return "", err
	}
	if !g.Holds() {
		return "", g.closeBooks(ctx)
	}
	if g.work.LeaseUntil = new(g.tx.Now.Add(planner.RuntimeLease)); g.effectID != "" {
		g.work.LeaseUntil = new(g.tx.Now.Add(effectLease))
	}
	return g.effectID, inbox.Save(ctx, g.tx, g.work)
}

// checkLimits is what a session checks before its next model call. A new session needs no new lease,
// since that would start the runtime's program afresh.
func (g *Guest) checkLimits(ctx context.Context) error {
	settings := g.situation.Settings
	switch {
	case !g.Holds():
		return nil
	case !g.seat.Permitted():
		return g.fail(ctx, inbox.NotPermitted)
	case g.situation.Bar() != nil:
		return inbox.Queue(ctx, g.tx, g.work)
	case g.effectID != "": // The step is not over until its effect is.
		return nil
	case g.work.SessionSteps >= settings.SessionSteps && g.spendSession():
		return g.fail(ctx, inbox.SessionLimit)
	}
	if _, asked, err := g.askAboutCost(ctx); asked || err != nil || g.tx.Now.Sub(g.work.Since) < maxIdle {
		return err
	}
	moves, err := g.tx.Step.Query().Where(entstep.EntryID(g.work.ID), entstep.CreatedAtGT(g.tx.Now.Add(-maxIdle))).Exist(ctx)
	if moves || err != nil {
		return err
	}
	return g.Lose(ctx, "")
}

// Lose ends the lease as one of the entry's attempts.
func (g *Guest) Lose(ctx context.Context, reason string) error {
	if !g.Holds() {
		return nil
	}
	g.work.Interruptions++
	if failed, err := g.failIfLost(ctx, reason); failed || err != nil {
		return err
	}
	return awaitRetry(ctx, g.tx, g.work, reason)
}

// failIfLost ends work that has used up its attempts, unless a person has given it a fresh start.
func (g *Guest) failIfLost(ctx context.Context, reason string) (failed bool, err error) {
	inputs, err := inbox.Unread(ctx, g.tx.Conn, g.work)
	if inbox.Instructs(inputs) {
		inbox.Refresh(g.work)
	}
	if err != nil || g.work.Interruptions < g.situation.Head.Attempts {
		return false, err
	}
	return true, g.seat.Fail(ctx, inbox.Cause{Code: inbox.RuntimeLost, Detail: reason})
}
