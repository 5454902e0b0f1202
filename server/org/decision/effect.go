package decision

import (
	"context"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/predicate"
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
	return closing(tx, who, outcome).Where(onEffect(effect)).Exec(ctx)
}

// PassEffect makes what waits on an effect the move of whoever is now in charge of it.
func PassEffect(ctx context.Context, tx *db.Tx, effect *ent.Effect) error {
	return tx.Decision.Update().Where(onEffect(effect), entdecision.ClosedAtIsNil()).SetAccountID(*effect.InChargeID).Exec(ctx)
}

func onEffect(effect *ent.Effect) predicate.Decision {
	return entdecision.And(entdecision.TaskID(effect.TaskID), entdecision.EffectID(effect.ID))
}
