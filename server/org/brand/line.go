package brand

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/membership"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
)

// LineOf lists a person, and then their supervisors in a brand, nearest first.
func LineOf(ctx context.Context, conn db.Conn, brandID, accountID string) ([]string, error) {
	above, err := db.Pairs[string](ctx, conn, `SELECT account_id, supervisor_id FROM memberships WHERE brand_id = $1 AND supervisor_id IS NOT NULL`, brandID)
	line := []string{accountID}
	for next := above[accountID]; next != "" && !slices.Contains(line, next); next = above[next] {
		line = append(line, next)
	}
	return line, err
}

func setSupervisor(ctx context.Context, tx *db.Tx, who *actor.Actor, held *ent.Membership, supervisorID *string) error {
	formerID, nextID := input.Or(held.SupervisorID, ""), input.Or(supervisorID, "")
	if formerID == nextID {
		return nil
	}
	people, err := tx.Account.Query().Where(account.IDIn(formerID, nextID), account.IsAi(false), Serving(held.BrandID)).All(ctx)
	if err != nil {
		return err
	}
	line, err := LineOf(ctx, tx.Conn, held.BrandID, nextID)
	if err != nil {
		return err
	}
	byID := db.Index(people, accountID)
	if supervisorID != nil && (byID[nextID] == nil || slices.Contains(line, held.AccountID)) {
		return fault.Invalid("supervisorId", "Choose another person of this brand, who does not report to this one.")
	}
	held.SupervisorID = supervisorID
	update := tx.Membership.Update().Where(membership.ID(held.ID))
	db.Put(supervisorID, update.SetSupervisorID, update.ClearSupervisorID)
	if err := update.Exec(ctx); err != nil {
		return err
	}
	named := func(id string) audit.Fields {
		return audit.Fields{"supervisor": input.Or(byID[id], ent.Account{}).Name}
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: held.BrandID, Action: "person.updated", SubjectID: held.AccountID, SubjectName: held.Edges.Account.Name,
		Before: named(formerID), After: named(nextID),
	})
}
