package trackrecord

import (
	"context"
	"maps"
	"slices"

	"tenure/ent"
	entmember "tenure/ent/member"
	entmilestone "tenure/ent/milestone"
	"tenure/ent/predicate"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/setting"
	"tenure/server/guard/model"
	"tenure/server/org/notify"
)

// outsideRuntime stands for whatever model a runtime uses, which Tenure cannot know.
var outsideRuntime = &ent.Model{}

// FollowModels runs a change, and starts the record over for each member that matches and then works on
// another model. A record belongs to the model that earned it.
func FollowModels[T any](ctx context.Context, tx *db.Tx, who *actor.Actor, change func() (T, error), which ...predicate.Member) (result T, err error) {
	before, err := modelsOf(ctx, tx.Conn, which)
	if err != nil {
		return result, err
	}
	if result, err = change(); err != nil {
		return result, err
	}
	after, err := modelsOf(ctx, tx.Conn, which)
	for _, memberID := range slices.Sorted(maps.Keys(after)) {
		// Where the last model was removed, the one that follows it cannot be told from a new one.
		if now := after[memberID]; now != nil && (before[memberID] == nil || identity(before[memberID]) != identity(now)) {
			if err := restart(ctx, tx, who, memberID, now, before[memberID] != nil); err != nil {
				return result, err
			}
		}
	}
	return result, err
}

func restart(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string, now *ent.Model, hadModel bool) error {
	if !hadModel {
		if hasRecord, err := tx.Verdict.Query().Where(entverdict.MemberID(memberID)).Exist(ctx); !hasRecord {
			return err
		}
	}
	f, err := hold(ctx, tx, memberID)
	if err != nil {
		return err
	}
	if _, err := f.add(ctx, who, entmilestone.KindModelChanged, &ent.Milestone{Title: now.Name}, nil); err != nil {
		return err
	}
	if err := Review(ctx, tx, memberID); err != nil {
		return err
	}
	return f.tell(ctx, notify.ModelChanged)
}

// identity leaves out the protocol, the key and the prices, which do not change how a model works.
func identity(row *ent.Model) string {
	destination, _ := model.DestinationAt(row.Protocol, row.BaseURL) // It was checked when it was saved.
	return input.Or(destination, model.Destination{}).Host + " " + row.Name
}

func modelsOf(ctx context.Context, conn db.Conn, which []predicate.Member) (map[string]*ent.Model, error) {
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return nil, err
	}
	models, err := model.All(ctx, conn)
	if err != nil {
		return nil, err
	}
	members, err := conn.Member.Query().Where(entmember.StandingNEQ(entmember.StandingArchived)).Where(which...).All(ctx)
	byID, working := db.Index(models, func(row *ent.Model) string { return row.ID }), map[string]*ent.Model{}
	for _, row := range members {
		if working[row.ID] = byID[model.IDFor(settings, row, model.Work)]; row.OutsideSince != nil {
			working[row.ID] = outsideRuntime
		}
	}
	return working, err
}
