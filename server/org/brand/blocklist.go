package brand

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
)

// SetBlocked stores the cleaned domains that a locked brand's members do not read.
func SetBlocked(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, domains []string) (*ent.Brand, error) {
	former, err := tx.Brand.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	saved, err := tx.Brand.UpdateOneID(id).SetBlockedDomains(domains).Save(ctx)
	if err != nil {
		return nil, err
	}
	listed := func(row *ent.Brand) audit.Fields {
		return audit.Fields{"blockedDomains": strings.Join(row.BlockedDomains, ", ")}
	}
	return saved, audit.Record(ctx, tx, who, audit.Event{BrandID: id, Action: "brand.updated", SubjectID: id, SubjectName: saved.Name, Before: listed(former), After: listed(saved)})
}
