// Package session does a member's work, one model call at a time.
//
// Between two calls lies one transaction. It books the last call, stores its reply, runs its tools and
// reserves the next call, or it does none of that. A process may therefore die at any moment: the
// lease runs out, and another worker goes on from the last commit. An effect leaves between two such
// transactions, and the next one takes its result.
package session

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"sync/atomic"
	"time"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/agent/planner"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/budget"
	"tenure/server/guard/effect"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

const (
	renewEvery = inbox.LeaseLife / 4
	// A paid reply is worth waiting out a restart of the database, but not the whole lease.
	commitTries    = 20
	commitPause    = 300 * time.Millisecond
	commitDeadline = time.Minute
)

// Runner runs sessions.
type Runner struct {
	DB    *db.DB
	Meter meter.Meter
	Gate  effect.Gate
	Desks map[entry.SubjectKind]Desk
	Log   *slog.Logger

	planner  planner.Planner
	draining atomic.Bool
	running  atomic.Int32
}

// Running counts the sessions that are under way.
func (r *Runner) Running() int { return int(r.running.Load()) }

// Drain makes every session give its entry back after the call that is under way.
func (r *Runner) Drain() { r.draining.Store(true) }

// answer is a call with its outcome. It is cutOff if this process ended it.
type answer struct {
	ticket *meter.Ticket
	meter.Outcome
	cutOff bool
}

// Run answers a wake-up with at most one session. Ending ctx ends the call that is under way.
func (r *Runner) Run(ctx context.Context, wake outbox.Job) error {
	if r.draining.Load() {
		return nil // The job stays in the outbox for another worker.
	}
	claim, err := db.Write(ctx, r.DB, func(tx *db.Tx) (*planner.Claimed, error) { return r.planner.Claim(ctx, tx, wake) })
	if err != nil || claim == nil {
		return err
	}
	claimed := claim.Entry
	r.running.Add(1)
	defer r.running.Add(-1)
	lasting, release := context.WithCancel(context.WithoutCancel(ctx))
	defer release()
	go r.keepLease(lasting, claimed)

	kept := memory{stamp: claim.Stamp, situation: *claim.Situation, meanings: Meanings{}}
	r.prepare(ctx, claimed, &kept, nil)
	var last *answer
	for {
		ticket, taken, err := r.commit(lasting, claimed, &kept, last)
		if err == nil && taken.effectID != "" {
			last, err = nil, r.perform(ctx, taken)
		}
		switch {
		case err != nil:
			return errors.Join(err, r.abandon(lasting, claimed, last))
		case ticket != nil:
			last = &answer{ticket: ticket, Outcome: r.Meter.Call(ctx, ticket)}
			if last.cutOff = ctx.Err() != nil; len(last.Reply.Calls) > 0 {
				r.prepare(ctx, claimed, &kept, last.Reply.Calls)
			}
		case taken.effectID == "":
			return nil
		}
	}
}

func (r *Runner) perform(ctx context.Context, taken *step) error {
	if taken.departure != nil {
		return r.Gate.Send(ctx, taken.departure)
	}
	return r.Gate.Perform(ctx, taken.effectID)
}

// prepare adds to what a session knows. The work goes on without it.
func (r *Runner) prepare(ctx context.Context, claimed *ent.Entry, kept *memory, calls []llm.Call) {
	if kept.situation.Settings.ModelIDs[string(model.Embedding)] == "" {
		return
	}
	found, err := r.Desks[claimed.SubjectKind].Prepare(ctx, r.DB.Read(), claimed, calls)
	if err != nil && ctx.Err() == nil {
		r.Log.Warn("could not prepare a step", "entry", claimed.ID, "error", err)
	}
	maps.Copy(kept.meanings, found)
}

// commit runs one step. Memory changes only with a commit, and a repeat of a step whose commit went
// through unheard finds its call already booked.
func (r *Runner) commit(ctx context.Context, claimed *ent.Entry, kept *memory, last *answer) (*meter.Ticket, *step, error) {
	ctx, cancel := context.WithTimeout(ctx, commitDeadline)
	defer cancel()
	for try := 1; ; try++ {
		var taken *step
		ticket, err := db.Write(ctx, r.DB, func(tx *db.Tx) (*meter.Ticket, error) {
			taken = &step{memory: *kept, tx: tx, draining: r.draining.Load()}
			return taken.run(ctx, r.Desks[claimed.SubjectKind], claimed, last)
		})
		if err == nil {
			*kept = taken.memory
			return ticket, taken, nil
		}
		if last == nil || try == commitTries || ctx.Err() != nil {
			return nil, nil, err
		}
		time.Sleep(commitPause)
	}
}

// abandon books a call whose step cannot be committed, and frees the member sooner than the sweep would.
func (r *Runner) abandon(ctx context.Context, claimed *ent.Entry, last *answer) error {
	return r.DB.Write(ctx, func(tx *db.Tx) error {
		work, err := inbox.Lock(ctx, tx, claimed.ID)
		if err != nil {
			return err
		}
		if last != nil {
			if _, err := meter.Book(ctx, tx, last.ticket, last.Outcome); err != nil {
				return err
			}
		}
		if err := budget.ReleaseShare(ctx, tx, work.MemberID); err != nil || work.Lease != claimed.Lease {
			return err
		}
		if work.Interruptions >= maxInterruptions { // Even giving up has failed.
			return inbox.Delay(ctx, tx, work, inbox.Cause{Code: inbox.Interrupted}, tx.Now.Add(longestBackOff))
		}
		return inbox.Interrupt(ctx, tx, work)
	})
}

func (r *Runner) keepLease(ctx context.Context, claimed *ent.Entry) {
	ticker := time.NewTicker(renewEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if err := inbox.Renew(ctx, r.DB.Read(), claimed.ID, claimed.Lease); err != nil && ctx.Err() == nil {
				r.Log.Warn("could not renew a lease", "entry", claimed.ID, "error", err)
			}
		}
	}
}

// Reclaim gives the entries of workers that have gone silent back to the queue.
func Reclaim(ctx context.Context, tx *db.Tx) error {
	expired, err := inbox.ReclaimExpired(ctx, tx)
	for _, work := range expired {
		if err := errors.Join(budget.ReleaseShare(ctx, tx, work.MemberID), noteLoss(ctx, tx, work)); err != nil {
			return err
		}
	}
	return err
}
