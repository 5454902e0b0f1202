package effect

import (
	"context"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/outbox"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/org/personal"
)

// actionsOf matches the actions of the actor's own agents. No right widens it.
func actionsOf(who *actor.Actor, brandIDs ...string) predicate.Effect {
	return enteffect.MemberIDIn(db.Map(brandIDs, func(brandID string) string { return personal.PositionID(brandID, who.ID) })...)
}

// WaitingActions reads what waits for the actor's confirmation, or for their word on its outcome, oldest first.
func WaitingActions(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, page db.Page) (none db.List[*ent.Effect], err error) {
	if err := who.Require(brandID); err != nil {
		return none, err
	}
	query := conn.Effect.Query().Where(actionsOf(who, brandID), enteffect.StateIn(enteffect.StateWaiting, enteffect.StateUnknown))
	return db.Paginate(ctx, query, page, db.OldestFirst, func(row *ent.Effect) string { return row.ID })
}

// ConfirmAction lets an action run once. It is checked against the agent's tools and its person's rights of now.
func (g Gate) ConfirmAction(ctx context.Context, tx *db.Tx, who *actor.Actor, id, typed string) (*ent.Effect, error) {
	h, err := holdAction(ctx, tx, who, id, enteffect.StateWaiting)
	if err != nil {
		return nil, err
	}
	if err := requireWord(h.Effect, typed); err != nil {
		return nil, err
	}
	by, err := agentDoer(ctx, tx.Conn, h.entry)
	if err != nil {
		return nil, err
	}
	plan, err := g.replan(ctx, tx.Conn, by, h.Effect)
	if err == nil {
		err = plan.try(ctx, tx, h.entry)
	}
	if refusal := fault.From(err); refusal != nil {
		return nil, fault.Conflict("This can no longer be approved, so reject it. %s", refusal.Text)
	}
	if err != nil {
		return nil, err
	}
	update := h.update().SetApproval(enteffect.ApprovalApproved).SetDeciderID(who.ID).SetDecidedAt(tx.Now).SetState(enteffect.StateReady).SetDueAt(tx.Now.Add(offerEvery))
	if err := h.save(ctx, update); err != nil {
		return nil, err
	}
	return h.Effect, outbox.Add(ctx, tx, Job, id)
}

// RejectAction keeps an action from running, and ends its run.
func RejectAction(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Effect, error) {
	h, err := holdAction(ctx, tx, who, id, enteffect.StateWaiting)
	if err != nil {
		return nil, err
	}
	if err := inbox.End(ctx, tx, h.entry, entry.StateStopped, inbox.Cause{Code: inbox.ActionRejected}, nil); err != nil {
		return nil, err
	}
	err = h.drop(ctx, who, h.update().SetApproval(enteffect.ApprovalRejected).SetDeciderID(who.ID), decision.Returned, "effect.rejected")
	return h.Effect, err
}

// SettleAction takes a person's word on whether their agent's action happened. Nothing is sent again.
func SettleAction(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, happened bool) (*ent.Effect, error) {
	h, err := holdAction(ctx, tx, who, id, enteffect.StateUnknown)
	if err != nil {
		return nil, err
	}
	err = h.settle(ctx, who, happened, "")
	return h.Effect, err
}

// holdAction locks one of the actor's actions. Of two windows, only the first finds it in its state.
func holdAction(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, state enteffect.State) (*held, error) {
	if _, err := db.Found(tx.Effect.Query().Where(enteffect.ID(id), actionsOf(who, who.BrandIDs()...)).OnlyID(ctx)); err != nil {
		return nil, err
	}
	h, err := db.Found(hold(ctx, tx, id))
	switch {
	case err != nil:
		return nil, err
	case input.Or(h.Approval, "") == enteffect.ApprovalWithdrawn:
		return nil, fault.Conflict("This approval has been withdrawn.")
	case h.State != state:
		return nil, fault.Conflict("This has already been decided.")
	}
	return h, nil
}
