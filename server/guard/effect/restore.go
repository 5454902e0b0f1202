package effect

import (
	"context"
	"slices"

	"tenure/ent"
	entchain "tenure/ent/chain"
	entdecision "tenure/ent/decision"
	enteffect "tenure/ent/effect"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/permit"
	"tenure/server/org/decision"
	"tenure/server/org/notify"
)

// PredatesRestore reports whether a task's chain may have gone further before a backup was restored.
func PredatesRestore(ctx context.Context, conn db.Conn, task *ent.Task) (bool, error) {
	return conn.Chain.Query().Where(entchain.ID(task.ChainID), entchain.PredatesRestore(true)).Exist(ctx)
}

func mayHaveHappened(row *ent.Effect) bool {
	return slices.Contains(row.Reasons, string(permit.Restored))
}

// AskAgain makes every effect that a restored backup had yet to send wait for a person, even one that was
// approved. One that was on its way needs nothing: its sender is gone, so its outcome becomes unknown.
func AskAgain(ctx context.Context, tx *db.Tx) error {
	return each(ctx, tx, Unsent(tx.Conn).Where(enteffect.TypeNEQ(string(permit.Read))), func(h *held) error {
		if isAction(h.Effect) {
			return h.askPersonAgain(ctx)
		}
		by, err := doerOf(ctx, tx.Conn, h.Effect)
		if err != nil {
			return err
		}
		update, times := h.update(), deadlinesOf(tx.Now, by.Settings)
		db.Put(times.remind, update.SetRemindAt, update.ClearRemindAt)
		db.Put(times.escalate, update.SetEscalateAt, update.ClearEscalateAt)
		db.Put(times.expire, update.SetExpiresAt, update.ClearExpiresAt)
		if !mayHaveHappened(h.Effect) {
			update.SetReasons(slices.Concat([]string{string(permit.Restored)}, h.Reasons))
		}
		if h.State == enteffect.StateWaiting {
			return h.save(ctx, update)
		}

		approver, err := approverOrReferee(ctx, tx.Conn, by, "")
		if err != nil {
			return err
		}
		if approver == nil {
			return h.withdraw(ctx, fault.From(errNoApprover).Text)
		}
		if h.hidesMailFrom(approver, by.Task) {
			return h.withdraw(ctx, unseenMail)
		}
		update.SetState(enteffect.StateWaiting).SetApproval(enteffect.ApprovalPending).SetInChargeID(approver.ID).ClearDeciderID().ClearDecidedAt().ClearDueAt()
		if err := h.save(ctx, update); err != nil {
			return err
		}
		if err := decision.OpenOnEffect(ctx, tx, entdecision.KindApproval, h.Effect); err != nil {
			return err
		}
		return tell(ctx, tx, notify.Approval, by, h.Effect)
	})
}

// settleAsHappened ends an approval whose step ran between a backup and its restore. It is no verdict on the member.
func settleAsHappened(ctx context.Context, tx *db.Tx, who *actor.Actor, id, note string) (*ent.Effect, error) {
	h, err := holdPending(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	update := h.update().SetApproval(enteffect.ApprovalWithdrawn).SetDeciderID(who.ID).SetDecidedAt(tx.Now).
		SetState(enteffect.StateDone).SetSettlerID(who.ID).SetSentAt(tx.Now).SetRemark(note)
	if err := h.save(ctx, update); err != nil {
		return nil, err
	}
	if err := decision.CloseOnEffect(ctx, tx, who, decision.Answered, h.Effect); err != nil {
		return nil, err
	}
	return h.Effect, h.record(ctx, who, "effect.settled_as_done")
}

// wasJudged reports whether a restore has put an effect before a person for the second time.
func wasJudged(ctx context.Context, conn db.Conn, row *ent.Effect) (bool, error) {
	if !mayHaveHappened(row) {
		return false, nil
	}
	return conn.Verdict.Query().Where(entverdict.TaskID(row.TaskID), entverdict.WorkID(row.ID)).Exist(ctx)
}
