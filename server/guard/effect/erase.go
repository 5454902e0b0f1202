package effect

import (
	"context"

	enteffect "tenure/ent/effect"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/decision"
)

// RejectForErasure rejects the open approvals of an entry that has ended. That judges nobody's work, so
// it leaves no verdict, and tells no listener.
func RejectForErasure(ctx context.Context, tx *db.Tx, who *actor.Actor, entryID, mark string) error {
	return each(ctx, tx, Unsent(tx.Conn).Where(enteffect.EntryID(entryID)), func(h *held) error {
		if h.State != enteffect.StateWaiting {
			return nil
		}
		return h.drop(ctx, who, h.update().SetApproval(enteffect.ApprovalRejected).SetDeciderID(who.ID).SetRemark(mark), decision.Returned, "effect.rejected")
	})
}
