package effect

import (
	"context"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/org/decision"
)

// RejectConfided rejects whatever waits to leave the tasks in which a member has used an access that has ended, and
// withdraws what was approved and has not left. That judges nobody's work, so it leaves no verdict.
func RejectConfided(ctx context.Context, tx *db.Tx, who *actor.Actor, ended *ent.Delegation, reason phrase.Text) error {
	return each(ctx, tx, Unsent(tx.Conn).Where(enteffect.MemberID(ended.MemberID), enteffect.HasTaskWith(enttask.ConfidantID(ended.PersonID))), func(h *held) error {
		switch h.State {
		case enteffect.StateWaiting:
			rejected := h.update().SetApproval(enteffect.ApprovalRejected).SetDeciderID(who.ID).SetRemark(reason.In(who.Language))
			return h.drop(ctx, who, rejected, decision.Returned, "effect.rejected")
		case enteffect.StateReady:
			return h.withdraw(ctx, reason)
		}
		return nil
	})
}
