package routine

import (
	"context"
	"reflect"

	"tenure/ent"
	"tenure/ent/firing"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
)

// SetEnabled switches a routine on or off. Whoever switches it on answers for it from then on.
func SetEnabled(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, enabled bool) (*ent.Routine, error) {
	before, err := open(ctx, tx, who, id)
	if err != nil || before.Enabled == enabled {
		return before, err
	}
	row := *before
	if row.Enabled = enabled; enabled {
		row.OwnerID = who.ID
		if err := mayOwn(ctx, tx.Conn, who, &row); err != nil {
			return nil, err
		}
	}
	return store(ctx, tx, who, before, &row)
}

// Remove deletes a routine with its history.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	removed, err := open(ctx, tx, who, id)
	if err != nil {
		return err
	}
	if _, err := tx.Firing.Delete().Where(firing.RoutineID(id)).Exec(ctx); err != nil {
		return err
	}
	if err := tx.Routine.DeleteOneID(id).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{BrandID: removed.BrandID, Action: "routine.removed", SubjectID: id, SubjectName: removed.Name})
}

// store writes a changed routine. A slot that is due or put off stays, unless the schedule changes.
func store(ctx context.Context, tx *db.Tx, who *actor.Actor, before, row *ent.Routine) (*ent.Routine, error) {
	if row.Enabled && !before.Enabled {
		row.Failures, row.Trouble, row.TroubleSince = 0, "", nil
	}
	switch plan := TermsOf(row).Schedule; {
	case plan == nil || !row.Enabled:
		row.SlotAt, row.DueAt = nil, nil
	case row.SlotAt == nil || !reflect.DeepEqual(plan, TermsOf(before).Schedule):
		next := plan.Next(tx.Now)
		row.SlotAt, row.DueAt = &next.Slot, &next.At
	}

	change := audit.Event{BrandID: row.BrandID, Action: "routine.updated", SubjectID: row.ID, SubjectName: row.Name}
	var err error
	if before.OwnerID == "" {
		change.Action = "routine.created"
		err = tx.Routine.Create().SetID(row.ID).SetCreatedAt(tx.Now).SetBrandID(row.BrandID).SetOwnerID(row.OwnerID).SetName(row.Name).
			SetAssignment(row.Assignment).SetTrigger(row.Trigger).SetTerms(row.Terms).Exec(ctx)
	} else {
		change.Before, err = fields(ctx, tx.Conn, before)
	}
	if err != nil {
		return nil, err
	}
	if change.After, err = fields(ctx, tx.Conn, row); err != nil {
		return nil, err
	}
	if !reflect.DeepEqual(before.SealedSecret, row.SealedSecret) && len(row.SealedSecret) > 0 {
		change.After["secret"] = "new"
	}

	update := tx.Routine.UpdateOneID(row.ID).SetOwnerID(row.OwnerID).SetName(row.Name).SetEnabled(row.Enabled).
		SetAssignment(row.Assignment).SetTrigger(row.Trigger).SetTerms(row.Terms).SetEvent(row.Event).SetSealedSecret(row.SealedSecret).
		SetFailures(row.Failures).SetTrouble(row.Trouble)
	db.Put(row.MemberID, update.SetMemberID, update.ClearMemberID)
	db.Put(row.ProfileKey, update.SetProfileKey, update.ClearProfileKey)
	db.Put(row.SlotAt, update.SetSlotAt, update.ClearSlotAt)
	db.Put(row.DueAt, update.SetDueAt, update.ClearDueAt)
	db.Put(row.TroubleSince, update.SetTroubleSince, update.ClearTroubleSince)
	stored, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	return stored, audit.Record(ctx, tx, who, change)
}
