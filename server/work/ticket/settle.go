package ticket

import (
	"context"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/work/task"
)

// Settle is effect.Settle, and brings the outcome of a reply to its ticket. It cannot leave that to the
// member, whose work may have been stopped.
func Settle(ctx context.Context, tx *db.Tx, who *actor.Actor, effectID string, happened bool, note *string) (*ent.Effect, error) {
	reply, err := db.OrNil(tx.Effect.Query().
		Where(enteffect.ID(effectID), enteffect.Executor(effect.ByReply), enteffect.HasTaskWith(audience.Visible(who))).Only(ctx))
	if reply != nil {
		_, err = task.Hold(ctx, tx, reply.TaskID)
	}
	if err != nil {
		return nil, err
	}
	settled, err := effect.Settle(ctx, tx, who, effectID, happened, note)
	if err != nil || reply == nil {
		return settled, err
	}
	return settled, Reconcile(ctx, tx, settled)
}
