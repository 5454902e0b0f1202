package watch

import (
	"cmp"
	"context"

	"tenure/ent"
	entfinding "tenure/ent/finding"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/org/brand"
	"tenure/server/org/decision"
)

// Pause pauses or resumes a watch.
func Pause(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, paused bool) (*ent.Watch, error) {
	row, watcher, err := lock(ctx, tx, who, id)
	if err != nil || row.Paused == paused {
		return row, err
	}
	update, action := tx.Watch.UpdateOneID(id).SetPaused(paused).SetLease(""), "watch.paused"
	if paused {
		update.ClearDueAt()
	} else {
		action = "watch.resumed"
		update.SetDueAt(nextCheck(row, brand.Local(watcher.Edges.Brand, tx.Now)))
	}
	if row, err = update.Save(ctx); err != nil {
		return nil, err
	}
	return row, record(ctx, tx, who, action, row, nil, nil)
}

// CheckNow makes a watch due, unless it is being checked.
func CheckNow(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Watch, error) {
	row, _, err := lock(ctx, tx, who, id)
	switch {
	case err != nil || row.Lease != "":
		return row, err
	case row.Paused:
		return nil, fault.Conflict("This watch is paused. Resume it first.")
	}
	live.Touch(tx, row.BrandID)
	if row, err = tx.Watch.UpdateOneID(id).SetDueAt(tx.Now).Save(ctx); err != nil {
		return nil, err
	}
	return row, outbox.Add(ctx, tx, Job, id)
}

// Delete deletes a watch with its findings.
func Delete(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, _, err := lock(ctx, tx, who, id)
	if err != nil {
		return err
	}
	openIDs, err := tx.Finding.Query().Where(entfinding.WatchID(id), entfinding.StateEQ(entfinding.StateOpen)).IDs(ctx)
	if err != nil {
		return err
	}
	for _, findingID := range openIDs {
		if err := decision.CloseMatter(ctx, tx, who, decision.Lapsed, findingID); err != nil {
			return err
		}
	}
	if _, err := tx.Finding.Delete().Where(entfinding.WatchID(id)).Exec(ctx); err != nil {
		return err
	}
	return cmp.Or(tx.Watch.DeleteOneID(id).Exec(ctx), record(ctx, tx, who, "watch.deleted", row, fields(row), nil))
}

// PassOn gives the watches of a person who leaves a brand to a successor.
func PassOn(ctx context.Context, tx *db.Tx, brandID, leaverID, successorID string) error {
	return tx.Watch.Update().Where(entwatch.BrandID(brandID), entwatch.OwnerID(leaverID)).SetOwnerID(successorID).Exec(ctx)
}

func lock(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Watch, *ent.Member, error) {
	row, err := db.Found(tx.Watch.Query().Where(entwatch.ID(id)).ForUpdate().Only(ctx))
	if err != nil {
		return nil, nil, err
	}
	watcher, err := manage(ctx, tx, who, row.MemberID)
	return row, watcher, err
}
