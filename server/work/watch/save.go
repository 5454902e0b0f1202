package watch

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tenure/ent"
	entfinding "tenure/ent/finding"
	entmember "tenure/ent/member"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
	"tenure/server/guard/effect"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/decision"
	"tenure/server/org/hours"
	"tenure/server/org/notify"
	"tenure/server/work/web"
)

const (
	nameLimit        = 120
	criteriaLimit    = 1000
	shortestCriteria = 3
	longestCooldown  = 720
	argumentsLimit   = 10_000
)

// Input adds or replaces a watch.
type Input struct {
	ID, Name, Criteria, ChannelID *string
	MemberID, Source, TimeOfDay   string
	SourceType                    entwatch.SourceType
	Arguments                     any
	Threshold                     *Threshold
	CooldownHours                 int
	Rhythm                        entwatch.Rhythm
	Weekday                       time.Weekday
	Target                        entwatch.Target
}

// Save adds a person's watch, or changes one. A new source records its starting point at once.
func Save(ctx context.Context, tx *db.Tx, who *actor.Actor, gate effect.Gate, in Input) (*ent.Watch, error) {
	watcher, err := manage(ctx, tx, who, in.MemberID)
	if err != nil {
		return nil, err
	}
	return save(ctx, tx, who, who, gate, watcher, in)
}

// SetUp is Save for a member, which comes with its brand, whom a person has asked to follow something.
func SetUp(ctx context.Context, tx *db.Tx, who *actor.Actor, watcher *ent.Member, work *ent.Entry, in Input) (*ent.Watch, error) {
	owner, err := auth.Actor(ctx, tx.Conn, work.RequesterID)
	if err != nil {
		return nil, err
	}
	if owner.IsAI || EditRefusal(owner, watcher) != nil {
		return nil, fault.Forbidden("The person who asked for this work may not set up watches.")
	}
	if in.SourceType != entwatch.SourceTypeSearch {
		if in.Source, err = web.CleanAddress("source", in.Source, watcher.Edges.Brand); err != nil {
			return nil, err
		}
		if err := web.RequireKnown(ctx, tx.Conn, "source", watcher, *work.ChainID, in.Source); err != nil {
			return nil, err
		}
	}
	twin, err := tx.Watch.Query().Where(entwatch.MemberID(watcher.ID), entwatch.OwnerID(owner.ID), entwatch.SourceEqualFold(input.OneLine(in.Source)),
		entwatch.CriteriaEqualFold(strings.TrimSpace(input.Or(in.Criteria, "")))).Exist(ctx)
	if twin || err != nil {
		return nil, cmp.Or(err, fault.Conflict("You already have this watch."))
	}
	row, err := save(ctx, tx, who, owner, effect.Gate{}, watcher, in)
	if err != nil {
		return nil, err
	}
	return row, notify.Send(ctx, tx, notify.Notice{Kind: notify.WatchCreated, BrandID: row.BrandID, ActorID: who.ID, MemberID: watcher.ID}, owner.ID)
}

func manage(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string) (*ent.Member, error) {
	watcher, err := db.Found(tx.Member.Query().Where(entmember.ID(memberID)).WithBrand().Only(ctx))
	if err != nil {
		return nil, err
	}
	return watcher, EditRefusal(who, watcher)
}

func save(ctx context.Context, tx *db.Tx, who, owner *actor.Actor, gate effect.Gate, watcher *ent.Member, in Input) (*ent.Watch, error) {
	next, err := in.clean(ctx, tx.Conn, owner, gate, watcher)
	if err != nil {
		return nil, err
	}
	former, err := place(ctx, tx, watcher, owner, next, in.ID)
	if err != nil {
		return nil, err
	}
	update := tx.Watch.UpdateOneID(former.ID).SetSourceType(next.SourceType).SetSource(next.Source).SetArguments(next.Arguments).SetThreshold(next.Threshold).
		SetCooldownHours(next.CooldownHours).SetRhythm(next.Rhythm).SetWeekday(next.Weekday).SetMinute(next.Minute).SetTarget(next.Target).SetLease("")
	db.Put(next.Name, update.SetName, update.ClearName)
	db.Put(next.Criteria, update.SetCriteria, update.ClearCriteria)
	db.Put(next.ChannelID, update.SetChannelID, update.ClearChannelID)
	due := nextCheck(next, brand.Local(watcher.Edges.Brand, tx.Now))
	before, after := fields(former), fields(next)
	if !former.Started || former.SourceType != next.SourceType || former.Source != next.Source || former.Arguments != next.Arguments || before["threshold"] != after["threshold"] {
		due = tx.Now
		update.SetStarted(false).ClearFingerprints().SetEtag("").SetLastModified("").SetOutcome("").SetProblem("").SetFailures(0).ClearCheckedAt()
	} else if former.DueAt != nil && (former.Lease != "" || former.Failures > 0) { // The check that it overtakes is made again.
		due = tx.Now
	}
	if !former.Paused {
		update.SetDueAt(due)
	}
	saved, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	action := "watch.updated"
	if in.ID == nil {
		action, before = "watch.created", nil
	}
	return saved, cmp.Or(outbox.Add(ctx, tx, Job, saved.ID), record(ctx, tx, who, action, saved, before, after))
}

// place locks the watch to change, or makes the row for a new one within the member's limit.
func place(ctx context.Context, tx *db.Tx, watcher *ent.Member, owner *actor.Actor, next *ent.Watch, id *string) (*ent.Watch, error) {
	if id != nil {
		return db.Found(tx.Watch.Query().Where(entwatch.ID(*id), entwatch.MemberID(watcher.ID)).ForUpdate().Only(ctx))
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err = cmp.Or(err, tx.Serialize(ctx, "watches "+watcher.ID)); err != nil {
		return nil, err
	}
	count, err := tx.Watch.Query().Where(entwatch.MemberID(watcher.ID)).Count(ctx)
	if err != nil || count >= settings.Web.WatchesPerMember {
		return nil, cmp.Or(err, fault.Conflict("An AI team member has at most %d watches, paused ones included. Delete one first.", settings.Web.WatchesPerMember))
	}
	return tx.Watch.Create().SetCreatedAt(tx.Now).SetBrandID(watcher.BrandID).SetMemberID(watcher.ID).SetOwnerID(owner.ID).
		SetSourceType(next.SourceType).SetSource(next.Source).SetArguments(next.Arguments).SetRhythm(next.Rhythm).SetWeekday(next.Weekday).SetMinute(next.Minute).SetTarget(next.Target).Save(ctx)
}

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

func record(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, row *ent.Watch, before, after audit.Fields) error {
	title, err := Title(ctx, tx.Conn, row)
	live.Touch(tx, row.BrandID)
	return cmp.Or(err, audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: action, SubjectID: row.ID, SubjectName: title, Before: before, After: after}))
}

func fields(row *ent.Watch) audit.Fields {
	shown := audit.Fields{
		"name": audit.Show(row.Name), "source": row.Source, "criteria": audit.Show(row.Criteria), "target": string(row.Target),
		"rhythm": fmt.Sprint(row.Rhythm, " ", time.Weekday(row.Weekday), " ", hours.FormatClock(row.Minute)), "cooldownHours": strconv.Itoa(row.CooldownHours),
	}
	if threshold := ThresholdOf(row); threshold != nil {
		shown["threshold"] = threshold.String()
	}
	return shown
}
