package decision

import (
	"context"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/live"
)

// OpenOnEffect makes an approval, or an unknown outcome, wait for the person in charge of the effect.
func OpenOnEffect(ctx context.Context, tx *db.Tx, kind entdecision.Kind, effect *ent.Effect) error {
	live.Touch(tx, effect.BrandID)
	return tx.Decision.Create().
		SetCreatedAt(tx.Now).SetBrandID(effect.BrandID).SetAccountID(*effect.InChargeID).SetKind(kind).
		SetTaskID(effect.TaskID).SetMemberID(effect.MemberID).SetEntryID(effect.EntryID).SetEffectID(effect.ID).
		Exec(ctx)
}

// CloseOnEffect closes what waits on an effect. A nil actor is the system.
func CloseOnEffect(ctx context.Context, tx *db.Tx, who *actor.Actor, outcome Outcome, effect *ent.Effect) error {
	update := onEffect(tx, effect).SetClosedAt(tx.Now).SetOutcome(string(outcome))
	if who != nil {
		update.SetClosedBy(who.ID)
	}
	return update.Exec(ctx)
}

// PassEffect makes what waits on an effect the move of whoever is now in charge of it.
func PassEffect(ctx context.Context, tx *db.Tx, effect *ent.Effect) error {
	return onEffect(tx, effect).SetAccountID(*effect.InChargeID).Exec(ctx)
}

func onEffect(tx *db.Tx, effect *ent.Effect) *ent.DecisionUpdate {
	return tx.Decision.Update().Where(entdecision.TaskID(effect.TaskID), entdecision.EffectID(effect.ID), entdecision.ClosedAtIsNil())
}
