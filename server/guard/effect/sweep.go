package effect

import (
	"context"
	"time"

	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/guard/permit"
	"tenure/server/org/decision"
	"tenure/server/org/event"
	"tenure/server/org/notify"
)

const (
	sweepBatch = 100
	// A read changes nothing, so it is simply made again when its sender dies.
	maxReadTries = 3
)

// SweepSending offers held-back effects again, and deals with those whose senders have gone silent.
func SweepSending(ctx context.Context, tx *db.Tx) error {
	return each(ctx, tx, tx.Effect.Query().Where(enteffect.DueAtLTE(tx.Now)).Limit(sweepBatch), func(h *held) error {
		lost := phrase.New("The server stopped while it was sending.").String()
		switch {
		case !isDue(h.DueAt, tx.Now):
			return nil
		case h.State == enteffect.StateReady:
			if err := h.update().SetDueAt(tx.Now.Add(offerEvery)).Exec(ctx); err != nil {
				return err
			}
			return outbox.Add(ctx, tx, Job, h.ID)
		case h.Type != string(permit.Read):
			return h.becomeUnknown(ctx, h.update().SetProblem(lost))
		case h.Tries < maxReadTries && h.Approval != nil:
			return h.save(ctx, h.update().SetState(enteffect.StateReady).SetDueAt(tx.Now))
		case h.Tries < maxReadTries:
			return h.save(ctx, h.update().SetState(enteffect.StateReady).ClearDueAt())
		default:
			return h.save(ctx, h.update().SetState(enteffect.StateFailed).SetProblem(lost).ClearDueAt())
		}
	})
}

// OfferApproved has the approved effects that were held back look again, after a pause or a switch
// has ended.
func OfferApproved(ctx context.Context, tx *db.Tx) error {
	ids, err := tx.Effect.Query().Where(enteffect.DueAtNotNil(), enteffect.StateEQ(enteffect.StateReady)).IDs(ctx)
	for _, id := range ids {
		if err := outbox.Add(ctx, tx, Job, id); err != nil {
			return err
		}
	}
	return err
}

// SweepApprovals reminds of, passes on and expires the approvals that have been left lying.
func SweepApprovals(ctx context.Context, tx *db.Tx) error {
	due := tx.Effect.Query().Where(
		enteffect.StateEQ(enteffect.StateWaiting),
		enteffect.Or(enteffect.RemindAtLTE(tx.Now), enteffect.EscalateAtLTE(tx.Now), enteffect.ExpiresAtLTE(tx.Now)),
	).Limit(sweepBatch)
	return each(ctx, tx, due, func(h *held) error {
		switch {
		case h.State != enteffect.StateWaiting:
			return nil
		case isDue(h.ExpiresAt, tx.Now):
			update := h.update().SetApproval(enteffect.ApprovalExpired).SetProblem(phrase.New("Nobody decided in time.").String())
			if err := h.drop(ctx, nil, update, decision.Lapsed, "effect.expired"); err != nil {
				return err
			}
			return event.EmitApproval(ctx, tx, h.Effect)
		case isDue(h.EscalateAt, tx.Now) || isDue(h.RemindAt, tx.Now):
			return h.nudge(ctx)
		}
		return nil
	})
}

// nudge passes an approval on when that is due and someone is there to take it, and otherwise reminds.
func (h *held) nudge(ctx context.Context) error {
	by, err := doerOf(ctx, h.tx.Conn, h.Effect)
	if err != nil {
		return err
	}
	update := h.update().ClearRemindAt()
	if isDue(h.EscalateAt, h.tx.Now) {
		next, err := approverOrReferee(ctx, h.tx.Conn, by, *h.InChargeID)
		if err != nil {
			return err
		}
		if update.ClearEscalateAt(); next != nil {
			if err := update.SetEscalated(true).Exec(ctx); err != nil {
				return err
			}
			return h.passTo(ctx, by, next.ID, notify.ApprovalEscalated)
		}
	}
	if err := update.Exec(ctx); err != nil {
		return err
	}
	return tell(ctx, h.tx, notify.ApprovalReminder, by, h.Effect)
}

func isDue(deadline *time.Time, now time.Time) bool { return deadline != nil && !now.Before(*deadline) }
