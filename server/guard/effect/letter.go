package effect

import (
	"context"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/letter"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
)

// requireSeen refuses an approver who has not been shown the mail that has overtaken the step.
func (h *held) requireSeen(ctx context.Context, letterID string) error {
	if letterID != "" {
		if _, err := db.Found(h.tx.Letter.Query().Where(letter.ID(letterID), letter.BrandID(h.BrandID)).OnlyID(ctx)); err != nil {
			return err
		}
	}
	if h.OvertakerID != nil && *h.OvertakerID != letterID {
		return fault.Conflict("A newer mail has come in since this was proposed. Read it, then decide again.")
	}
	return nil
}

// Overtake flags what waits for approval in a chain, since it was proposed without a letter that has come in.
// A reply that only waits for its turn is withdrawn, and so is a step whose approver may not read the letter.
func Overtake(ctx context.Context, tx *db.Tx, chainID, letterID string) error {
	return each(ctx, tx, Unsent(tx.Conn).Where(enteffect.HasTaskWith(enttask.ChainID(chainID))), func(h *held) error {
		switch {
		case h.State == enteffect.StateWaiting:
			return h.overtake(ctx, letterID)
		case h.State == enteffect.StateReady && h.Executor == ByReply:
			return h.withdraw(ctx, phrase.New("A newer mail came in before this reply left."))
		}
		return nil
	})
}

// WithdrawOfTask ends what a task has waiting for one executor.
func WithdrawOfTask(ctx context.Context, tx *db.Tx, taskID, executor string, problem phrase.Text) error {
	return withdraw(ctx, tx, problem, enteffect.And(enteffect.TaskID(taskID), enteffect.Executor(executor)))
}

// NoteBounce records why a mail came back.
func NoteBounce(ctx context.Context, tx *db.Tx, id, reason string) error {
	return tx.Effect.Update().Where(enteffect.ID(id)).SetBounce(reason).Exec(ctx)
}

func (h *held) overtake(ctx context.Context, letterID string) error {
	approver, err := auth.Actor(ctx, h.tx.Conn, input.Or(h.InChargeID, ""))
	if err != nil {
		return err
	}
	on, err := h.tx.Task.Get(ctx, h.TaskID)
	if err != nil {
		return err
	}
	if !audience.CanSee(approver, on) {
		return h.withdraw(ctx, unseenMail)
	}
	return h.save(ctx, h.update().SetOvertakerID(letterID))
}

var unseenMail = phrase.New("A newer mail came in while this waited for an approval.")

// hidesMailFrom reports whether a mail has overtaken the step that the approver may not read, and so could not approve it.
func (h *held) hidesMailFrom(approver *actor.Actor, on *ent.Task) bool {
	return h.OvertakerID != nil && !audience.CanSee(approver, on)
}
