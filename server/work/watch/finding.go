package watch

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	entfinding "tenure/ent/finding"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/decision"
)

const (
	remarkLimit   = 500
	usualSnooze   = 24 * time.Hour
	longestSnooze = 90 * usualSnooze
)

func announce(ctx context.Context, tx *db.Tx, found *ent.Finding, watcher *ent.Member, person *actor.Actor) error {
	_, err := decision.OpenMatter(ctx, tx, decision.Matter{Kind: entdecision.KindFinding, ID: found.ID, Member: watcher, For: person})
	return err
}

func reopen(ctx context.Context, tx *db.Tx, found *ent.Finding) error {
	row, err := withoutFingerprints(tx.Conn).Where(entwatch.ID(found.WatchID)).Only(ctx)
	if err != nil {
		return err
	}
	watcher, err := tx.Member.Get(ctx, row.MemberID)
	if err != nil {
		return err
	}
	person, err := recipient(ctx, tx.Conn, row, watcher)
	if err != nil {
		return err
	}
	return announce(ctx, tx, found, watcher, person)
}

func wakeSnoozed(ctx context.Context, tx *db.Tx) error {
	due, err := tx.Finding.Query().Where(entfinding.SnoozedUntilLTE(tx.Now)).Limit(db.MaxPageSize).ForUpdate(db.SkipLocked).All(ctx)
	for _, found := range due {
		if err := tx.Finding.UpdateOneID(found.ID).SetState(entfinding.StateOpen).ClearSnoozedUntil().Exec(ctx); err != nil {
			return err
		}
		if err := reopen(ctx, tx, found); err != nil {
			return err
		}
	}
	return err
}

// Settlement is what a person makes of a finding.
type Settlement struct {
	State  entfinding.State
	Until  *time.Time
	Reason *string
}

// Settle takes a finding out of the queue, or puts it back.
func Settle(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, as Settlement) (*ent.Finding, error) {
	found, err := db.Found(tx.Finding.Query().Where(entfinding.ID(id)).ForUpdate().Only(ctx))
	if err != nil {
		return nil, err
	}
	if _, err := manage(ctx, tx, who, found.MemberID); err != nil {
		return nil, err
	}
	if as.State != entfinding.StateIrrelevant {
		as.Reason = nil
	}
	var form input.Form
	form.OptionalText("reason", &as.Reason, remarkLimit)
	update := tx.Finding.UpdateOneID(id).SetState(as.State).SetPersonID(who.ID)
	db.Put(as.Reason, update.SetRemark, update.ClearRemark)
	if until := input.Or(as.Until, tx.Now.Add(usualSnooze)); as.State != entfinding.StateSnoozed {
		update.ClearSnoozedUntil()
	} else if update.SetSnoozedUntil(until); !until.After(tx.Now) || until.Sub(tx.Now) > longestSnooze {
		form.Check(fault.Invalid("until", "Choose a time within the next 90 days."))
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	saved, err := update.Save(ctx)
	switch {
	case err != nil:
	case as.State != entfinding.StateOpen:
		err = decision.CloseMatter(ctx, tx, who, decision.Answered, id)
	case found.State != entfinding.StateOpen:
		err = reopen(ctx, tx, saved)
	}
	if err != nil {
		return nil, err
	}
	return saved, audit.Record(ctx, tx, who, audit.Event{
		BrandID: found.BrandID, Action: "finding.settled", SubjectID: found.WatchID, SubjectName: input.Clip(found.Summary, nameLimit),
		Before: audit.Fields{"state": string(found.State)}, After: audit.Fields{"state": string(as.State)},
	})
}

// Findings reads those of a member that the caller has been allowed to read, newest first.
func Findings(ctx context.Context, conn db.Conn, memberID string, watchID *string, state *entfinding.State, page db.Page) (db.List[*ent.Finding], error) {
	query := conn.Finding.Query().Where(entfinding.MemberID(memberID))
	if watchID != nil {
		query.Where(entfinding.WatchID(*watchID))
	}
	if state != nil {
		query.Where(entfinding.StateEQ(*state))
	}
	return db.Paginate(ctx, query, page, db.NewestFirst, func(found *ent.Finding) string { return found.ID })
}

// LastFindings reads the latest finding of each watch.
func LastFindings(ctx context.Context, conn db.Conn, watchIDs ...string) ([]*ent.Finding, error) {
	latest, err := db.Pairs[string](ctx, conn,
		`SELECT DISTINCT ON (watch_id) watch_id, id FROM findings WHERE watch_id = ANY($1) ORDER BY watch_id, seen_at DESC, id`, pq.Array(watchIDs))
	if err != nil {
		return nil, err
	}
	return conn.Finding.Query().Where(entfinding.IDIn(slices.Collect(maps.Values(latest))...)).All(ctx)
}
