package jobs

import (
	"context"
	"errors"
	"slices"
	"time"

	"tenure/server/admin/backup"
	"tenure/server/admin/exam"
	"tenure/server/admin/privacy"
	"tenure/server/agent/outside"
	"tenure/server/agent/session"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/budget"
	"tenure/server/guard/effect"
	"tenure/server/guard/verdict"
	"tenure/server/org/auth"
	"tenure/server/org/file"
	"tenure/server/org/inbox"
	"tenure/server/work/bridge"
	"tenure/server/work/delegation"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
	"tenure/server/work/recall"
	"tenure/server/work/routine"
	"tenure/server/work/ticket"
	"tenure/server/work/watch"
	"tenure/server/work/webhook"
)

const (
	sweepEvery    = time.Second
	patientEvery  = 20 * time.Second
	tidyEvery     = 10 * time.Minute
	sweepDeadline = 30 * time.Second
)

// chore acts on rows whose deadline has passed. It skips locked ones, so every worker can run it.
type chore func(context.Context, *db.Tx) error

var (
	urgent  = []chore{session.Reclaim, budget.SettleOverdue, inbox.WakeDue, effect.SweepSending, outbox.ResendOverdue}
	patient = []chore{
		effect.SweepApprovals, mail.SweepNotices, verdict.SweepLearning, exam.Sweep, recall.Sweep, watch.Sweep, routine.SweepDue, webhook.SweepDue, backup.Sweep,
		mailbox.Sweep, bridge.SweepDue,
	}
	removals = []chore{
		auth.RemoveExpired, file.RemoveUnused, routine.RemoveOld, webhook.RemoveOld, bridge.RemoveOld, ticket.RemoveHeld, delegation.RemoveOld,
		outside.RemoveOld, privacy.Sweep,
	}
	tidy = append(slices.Clip(removals), ticket.CloseSilent)
)

// Sweep acts once on everything that is due.
func Sweep(ctx context.Context, database *db.DB) error {
	return errors.Join(do(ctx, database, urgent), do(ctx, database, patient), do(ctx, database, tidy))
}

func (w Worker) sweepUntilDone(ctx context.Context) {
	sweeps, rounds, tidyings := time.Tick(sweepEvery), time.Tick(patientEvery), time.Tick(tidyEvery)
	// The first sweep removes too, or workers that never last for tidyEvery would never apply the retention periods.
	// It closes no ticket, since an answer may lie unread in a mailbox.
	for chores := slices.Concat(urgent, removals); ; {
		if err := do(ctx, w.Runner.DB, chores); err != nil && ctx.Err() == nil {
			w.Log.Warn("the sweep failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-sweeps:
			chores = urgent
		case <-rounds:
			chores = patient
		case <-tidyings:
			chores = tidy
		}
	}
}

func do(ctx context.Context, database *db.DB, chores []chore) (err error) {
	ctx, cancel := context.WithTimeout(ctx, sweepDeadline)
	defer cancel()
	for _, next := range chores {
		err = errors.Join(err, database.Write(ctx, func(tx *db.Tx) error { return next(ctx, tx) }))
	}
	return err
}
