package watch

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/entry"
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

// Follow is Save for a member, which comes with its brand, whom a person has asked to follow something.
func Follow(ctx context.Context, tx *db.Tx, who *actor.Actor, watcher *ent.Member, work *ent.Entry, in Input) (*ent.Watch, error) {
	owner, err := auth.Actor(ctx, tx.Conn, work.RequesterID)
	if err != nil {
		return nil, err
	}
	if owner.IsAI || EditRefusal(owner, watcher) != nil {
		return nil, fault.Forbidden("The person who asked for this work may not set up watches.")
	}
	// Otherwise a watched page could talk the member into more watches, directly or through a task.
	if fromHit, err := tx.Entry.Query().Where(entry.ChainID(*work.ChainID), entry.SubjectKindEQ(entry.SubjectKindFinding)).Exist(ctx); fromHit || err != nil {
		return nil, cmp.Or(err, fault.Forbidden("This work began with a watch's hit, so nobody has asked for another watch. Suggest it instead."))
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
	now := brand.Local(watcher.Edges.Brand, tx.Now)
	due := nextCheck(next, now)
	before, after := fields(former), fields(next)
	if !former.Started || former.SourceType != next.SourceType || former.Source != next.Source || former.Arguments != next.Arguments || before["threshold"] != after["threshold"] {
		due = tx.Now
		update.SetStarted(false).ClearFingerprints().SetEtag("").SetLastModified("").SetOutcome("").SetProblem("").SetFailures(0).ClearCheckedAt()
	} else if former.DueAt != nil && (former.Lease != "" || former.Failures > 0 || former.DueAt.Before(nextCheck(former, now))) {
		due = tx.Now // A check that was under way, due or to be tried again is not put off.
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
