// Package watch has members follow sources over weeks. A check compares fingerprints, and calls a model
// only for what is new.
//
// One transaction stores a check's fingerprints, its findings and their delivery, or none of them. A check
// that breaks off therefore sees the same change again, and one that ends never does.
package watch

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"tenure/ent"
	entmember "tenure/ent/member"
	entwatch "tenure/ent/watch"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/permit"
	"tenure/server/org/member"
)

// Outcome is how a check ended, as the API spells it.
type Outcome string

// The outcomes.
const (
	Started     Outcome = "STARTED"
	NothingNew  Outcome = "NOTHING_NEW"
	NotRelevant Outcome = "NOT_RELEVANT"
	Hit         Outcome = "HIT"
	Resting     Outcome = "RESTING"
	Unreadable  Outcome = "UNREADABLE"
	NotAssessed Outcome = "NOT_ASSESSED"
)

// Threshold is a number in an operation's answer whose crossing is a hit.
type Threshold struct {
	Field string  `json:"field"`
	Above bool    `json:"above"`
	Value float64 `json:"value"`
}

// ThresholdOf is a watch's threshold, or nil.
func ThresholdOf(row *ent.Watch) (threshold *Threshold) {
	_ = json.Unmarshal(row.Threshold, &threshold) // Save wrote it.
	return threshold
}

func onWeb(kind entwatch.SourceType) bool {
	return kind != entwatch.SourceTypeOperation && kind != entwatch.SourceTypeColleague
}

// Of reads the watches of members that the caller has been allowed to read, oldest first.
func Of(ctx context.Context, conn db.Conn, memberIDs ...string) ([]*ent.Watch, error) {
	return withoutFingerprints(conn).Where(entwatch.MemberIDIn(memberIDs...)).Order(entwatch.ByID()).All(ctx)
}

// ByID reads watches that the caller has been allowed to read.
func ByID(ctx context.Context, conn db.Conn, ids ...string) ([]*ent.Watch, error) {
	return withoutFingerprints(conn).Where(entwatch.IDIn(ids...)).All(ctx)
}

func withoutFingerprints(conn db.Conn) *ent.WatchQuery {
	return conn.Watch.Query().Select(slices.DeleteFunc(slices.Clone(entwatch.Columns), func(column string) bool { return column == entwatch.FieldFingerprints })...).WatchQuery
}

// Title is a watch's name, or else its source in words.
func Title(ctx context.Context, conn db.Conn, row *ent.Watch) (string, error) {
	if row.Name != nil || row.SourceType != entwatch.SourceTypeColleague {
		return input.Or(row.Name, input.Clip(row.Source, nameLimit)), nil
	}
	colleague, err := conn.Member.Query().Where(entmember.ID(row.Source)).QueryAccount().Only(ctx)
	return input.Or(colleague, ent.Account{}).Name, err
}

// EditRefusal says why the actor cannot change a member's watches, or is nil.
func EditRefusal(who *actor.Actor, watcher *ent.Member) error {
	if who.Holds(watcher.BrandID, actor.TeamManage) {
		return nil
	}
	return member.MayAddress(who, watcher)
}

// nextCheck is the first time after now that the watch's rhythm names, on the clocks of now's zone.
func nextCheck(row *ent.Watch, now time.Time) time.Time {
	if row.Rhythm == entwatch.RhythmHourly {
		return now.Truncate(time.Minute).Add(time.Duration((row.Minute%60-now.Minute()+59)%60+1) * time.Minute)
	}
	for ahead := 0; ; ahead++ {
		noon := time.Date(now.Year(), now.Month(), now.Day()+ahead, 12, 0, 0, 0, now.Location())
		at := time.Date(noon.Year(), noon.Month(), noon.Day(), 0, row.Minute, 0, 0, now.Location())
		if at.After(now) && (row.Rhythm == entwatch.RhythmDaily || int(noon.Weekday()) == row.Weekday) {
			return at
		}
	}
}

// Circumstances is all that decides whether a member's watches rest.
type Circumstances struct {
	Settings setting.Settings
	Terms    permit.Terms
	// Purse has the member, with its account and brand.
	Purse *budget.Purse
	Model *ent.Model
}

// Rest says why a watch does not check, or is nil. It is derived, so it ends with its cause.
func (c Circumstances) Rest(row *ent.Watch) *phrase.Text {
	watcher := c.Purse.Member
	switch {
	case watcher.Standing == entmember.StandingArchived:
		return new(phrase.New("The AI team member was archived."))
	case watcher.Standing != entmember.StandingActive:
		return new(phrase.New("It rests until a manager switches the AI team member on."))
	case onWeb(row.SourceType) && !c.Terms.Opens(permit.Web):
		return new(phrase.New("It rests until a manager gives the AI team member web access."))
	case c.Model == nil || !c.Settings.AIEnabled:
		return new(phrase.New("It rests until the operator switches AI on."))
	case !c.Settings.TeamEnabled:
		return new(phrase.New("It rests until the operator switches the AI team on."))
	case c.Purse.UsedUp(budget.TariffOf(c.Model, c.Settings)) != "":
		return &budgetUsedUp
	}
	return nil
}

var budgetUsedUp = phrase.New("The budget is used up. It rests until that is raised or renewed.")
