package effect

import (
	"context"

	enteffect "tenure/ent/effect"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/org/decision"
)

// RejectOfSystem rejects the open approvals that rest on an access which has ended, and withdraws what was
// approved and has not left. That judges nobody's work, so it leaves no verdict.
func RejectOfSystem(ctx context.Context, tx *db.Tx, who *actor.Actor, systemID string, reason phrase.Text) error {
	return each(ctx, tx, Unsent(tx.Conn).Where(enteffect.SystemID(systemID)), func(h *held) error {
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
