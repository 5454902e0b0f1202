package task

import (
	"context"
	"slices"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/presence"
)

// news is something that happened on a task.
type news struct {
	occasion entry.Occasion
	causeID  *string
	// mayInstruct lets it end a wait for a reply, if it comes from a person who has a say.
	mayInstruct bool
	// skipped are the accounts that have heard of it in another way.
	skipped []string
}

// reach gives each member on the task exactly one inbox entry for the news. It starts no work.
func (e *edit) reach(ctx context.Context, n news) error {
	entries, err := e.openEntries(ctx)
	if err != nil {
		return err
	}
	reached := append([]string{e.who.ID}, n.skipped...)
	for _, work := range entries {
		if slices.Contains(reached, work.AccountID) {
			continue
		}
		reached = append(reached, work.AccountID)
		heeded, err := HasSay(ctx, e.tx.Conn, e.who, work)
		if err != nil {
			return err
		}
		if err := e.feed(ctx, work, e.arrival(n.occasion, n.causeID), heeded && n.mayInstruct); err != nil {
			return err
		}
	}
	idle, err := e.tx.Member.Query().
		Where(entmember.AccountIDIn(without(e.followers(), reached...)...), entmember.StandingNEQ(entmember.StandingArchived)).All(ctx)
	if err != nil {
		return err
	}
	for _, follower := range idle {
		if err := inbox.Note(ctx, e.tx, follower, e.arrival(n.occasion, n.causeID)); err != nil {
			return err
		}
	}
	return nil
}

// engage has a member act on an arrival, in its open entry on the task or in a new one.
func (e *edit) engage(ctx context.Context, worker *ent.Member, arrival inbox.Arrival) error {
	if e.fresh {
		return inbox.Start(ctx, e.tx, worker, arrival)
	}
	entries, err := e.openEntries(ctx)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(entries, func(work *ent.Entry) bool { return work.MemberID == worker.ID }); i >= 0 {
		return e.feed(ctx, entries[i], arrival, true)
	}
	err = decision.Close(ctx, e.tx, e.who, decision.Retried, e.ID, entdecision.MemberID(worker.ID), leftUndone)
	if err != nil {
		return err
	}
	return inbox.Start(ctx, e.tx, worker, arrival)
}

func (e *edit) feed(ctx context.Context, work *ent.Entry, arrival inbox.Arrival, instructs bool) error {
	if instructs && inbox.Code(work.Reason) == inbox.AwaitingReply {
		outcome := decision.Answered
		if e.who.IsAI {
			outcome = decision.Lapsed // A hand-over overtakes the question, but only a person answers it.
		}
		if err := decision.Close(ctx, e.tx, e.who, outcome, e.ID, entdecision.EntryID(work.ID)); err != nil {
			return err
		}
		if err := e.judgeAnswer(ctx, work, arrival.CauseID); err != nil {
			return err
		}
	}
	if instructs && e.who.ByAgent {
		return inbox.Relay(ctx, e.tx, work, arrival)
	}
	return inbox.Feed(ctx, e.tx, work, arrival, instructs)
}

// stopWork ends the open entries that match, and withdraws their questions and approvals.
func (e *edit) stopWork(ctx context.Context, cause inbox.Cause, matches func(*ent.Entry) bool) error {
	entries, err := e.openEntries(ctx)
	if err != nil {
		return err
	}
	for _, work := range entries {
		if !matches(work) {
			continue
		}
		if err := e.stop(ctx, work, cause); err != nil {
			return err
		}
	}
	return nil
}

// stop ends one entry, and leaves nothing waiting for it.
func (e *edit) stop(ctx context.Context, work *ent.Entry, cause inbox.Cause) error {
	askedAtBrake := inbox.Code(work.Reason) == inbox.Brake && work.OutcomeID != nil
	err := db.Steps(
		func() error { return inbox.End(ctx, e.tx, work, entry.StateStopped, cause, nil) },
		func() error { return effect.WithdrawOfEntry(ctx, e.tx, work) },
		func() error {
			return decision.Close(ctx, e.tx, e.who, decision.Lapsed, e.ID, entdecision.EntryID(work.ID))
		},
		func() error { return e.stopConsulting(ctx, work, cause) },
	)
	if err == nil && askedAtBrake {
		err = e.queueBraked(ctx, decision.Lapsed)
	}
	if err != nil || !IsAssignee(e.Task, work.AccountID) {
		return err
	}
	return e.releaseQuestions(ctx)
}

// HasSay reports whether a member must heed the actor in this piece of work. An AI never has a say,
// so two members cannot keep each other busy. A deputy has the say of whoever is absent.
func HasSay(ctx context.Context, conn db.Conn, who *actor.Actor, work *ent.Entry) (bool, error) {
	if who.IsAI || who.ID == work.RequesterID {
		return !who.IsAI, nil
	}
	worker, err := conn.Member.Get(ctx, work.MemberID)
	if err != nil {
		return false, err
	}
	if member.MayAddress(who, worker) == nil {
		return true, nil
	}
	supervisorID, err := member.HumanAbove(ctx, conn, worker)
	if err != nil {
		return false, err
	}
	roster, err := presence.RosterOf(ctx, conn, work.BrandID)
	covered := roster.CoveredBy(who.ID)
	return slices.Contains(covered, supervisorID) || slices.Contains(covered, work.RequesterID), err
}
