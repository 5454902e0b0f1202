package effect

import (
	"context"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	enteffect "tenure/ent/effect"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/decision"
	"tenure/server/org/notify"
)

// becomeUnknown asks a person whether an effect happened. If nobody on the task may decide approvals,
// that is whoever asked for the work.
func (h *held) becomeUnknown(ctx context.Context, update *ent.EffectUpdateOne) error {
	if h.State == enteffect.StateUnknown {
		return h.save(ctx, update)
	}
	if isAction(h.Effect) { // Its person is in charge from the start.
		if err := h.save(ctx, update.SetState(enteffect.StateUnknown).ClearDueAt()); err != nil {
			return err
		}
		return h.record(ctx, &actor.Actor{ID: h.entry.AccountID, ByAgent: true}, "effect.unknown")
	}
	by, err := doerOf(ctx, h.tx.Conn, h.Effect)
	if err != nil {
		return err
	}
	approver, err := firstApprover(ctx, h.tx.Conn, by.Task, by.Member, "")
	if err != nil {
		return err
	}
	inChargeID := input.Or(approver, actor.Actor{ID: h.entry.RequesterID}).ID
	if err := h.save(ctx, update.SetState(enteffect.StateUnknown).SetInChargeID(inChargeID).ClearDueAt()); err != nil {
		return err
	}
	if err := decision.OpenOnEffect(ctx, h.tx, entdecision.KindOutcome, h.Effect); err != nil {
		return err
	}
	if err := tell(ctx, h.tx, notify.OutcomeUnknown, by, h.Effect); err != nil {
		return err
	}
	return h.record(ctx, by.Actor, "effect.unknown")
}

// Settle takes a person's word on whether an effect happened. Nothing is sent again.
func Settle(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, happened bool, note *string) (*ent.Effect, error) {
	row, err := db.Found(tx.Effect.Query().Where(enteffect.ID(id), readable(who)).WithTask().Only(ctx))
	if err != nil {
		return nil, err
	}
	var form input.Form
	if who.ID != input.Or(row.InChargeID, "") && !MayDecide(who, row.Edges.Task) {
		form.Check(who.Require(row.BrandID, actor.ApprovalsDecide))
	}
	if form.OptionalText("note", &note, remarkLimit); form.Err() != nil {
		return nil, form.Err()
	}
	if happened && row.State == enteffect.StateWaiting && mayHaveHappened(row) {
		return settleAsHappened(ctx, tx, who, id, input.Or(note, ""))
	}
	h, err := hold(ctx, tx, id)
	if err != nil {
		return nil, err
	}
	if h.State != enteffect.StateUnknown {
		return nil, fault.Conflict("This has already been decided.")
	}
	err = h.settle(ctx, who, happened, input.Or(note, ""))
	return h.Effect, err
}

func (h *held) settle(ctx context.Context, who *actor.Actor, happened bool, note string) error {
	state, action := enteffect.StateFailed, "effect.settled_as_failed"
	if happened {
		state, action = enteffect.StateDone, "effect.settled_as_done"
	}
	if err := h.save(ctx, h.update().SetState(state).SetSettlerID(who.ID).SetRemark(note)); err != nil {
		return err
	}
	if err := decision.CloseOnEffect(ctx, h.tx, who, decision.Answered, h.Effect); err != nil {
		return err
	}
	return h.record(ctx, who, action)
}
