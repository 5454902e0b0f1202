package routine

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entroutine "tenure/ent/routine"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/jobprofile"
	"tenure/server/org/schedule"
)

const (
	maxRoutines = 200
	nameLimit   = 120
	maxPreview  = 50
)

// Input is a whole routine.
type Input struct {
	Terms
	ID                   *string
	BrandID, Name        string
	Enabled              *bool
	MemberID, ProfileKey *string
	Task                 *Assignment
	Secret               *string
}

// Saved is a routine, with what is shown only once.
type Saved struct {
	Routine *ent.Routine
	// Secret signs requests. SecretPath is a secret address, without this server's origin.
	Secret, SecretPath *string
}

// Save adds a routine or replaces one's settings, and makes the actor its owner.
func (s Service) Save(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*Saved, error) {
	home, err := brand.Get(ctx, tx.Conn, who, in.BrandID)
	if err != nil {
		return nil, err
	}
	if err := who.Require(in.BrandID, actor.TeamView, actor.TeamAssign, actor.TasksEdit); err != nil {
		return nil, err
	}
	before, err := former(ctx, tx, who, in)
	if err != nil {
		return nil, err
	}
	if err := in.clean(ctx, tx.Conn, home); err != nil {
		return nil, err
	}
	row := *before
	if err := in.applyTo(&row); err != nil {
		return nil, err
	}
	row.OwnerID = who.ID
	if err := mayOwn(ctx, tx.Conn, who, &row); err != nil {
		return nil, err
	}
	saved := &Saved{}
	switch was := TermsOf(before).OnWebhook; {
	case in.OnWebhook == nil:
		row.SealedSecret = nil
	case was == nil || was.Proof != in.OnWebhook.Proof || input.OneLine(input.Or(in.Secret, "")) != "":
		if saved, err = s.renew(&row, in.Secret, false, tx.Now); err != nil {
			return nil, err
		}
	}
	saved.Routine, err = store(ctx, tx, who, before, &row)
	return saved, err
}

// former is the locked routine that an input replaces, or one without an owner that is yet to be stored.
func former(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Routine, error) {
	if in.ID != nil {
		found, err := open(ctx, tx, who, *in.ID)
		if found != nil && found.BrandID != in.BrandID {
			return nil, fault.NotFound()
		}
		return found, err
	}
	if err := tx.Serialize(ctx, "routines "+in.BrandID); err != nil {
		return nil, err
	}
	count, err := tx.Routine.Query().Where(entroutine.BrandID(in.BrandID)).Count(ctx)
	if count >= maxRoutines {
		err = fault.Conflict("A brand has at most %d routines.", maxRoutines)
	}
	return &ent.Routine{ID: ulid.Make().String(), BrandID: in.BrandID, Enabled: true}, err
}

func (in *Input) clean(ctx context.Context, conn db.Conn, home *ent.Brand) error {
	var form input.Form
	form.Line("name", &in.Name, nameLimit)
	form.OptionalLine("profileKey", &in.ProfileKey, nameLimit)
	switch profile := jobprofile.Find(input.Or(in.ProfileKey, "")); {
	case (in.MemberID == nil) == (in.ProfileKey == nil):
		form.Check(fault.Invalid("memberId", "Choose either an AI team member or a job profile."))
	case profile != nil:
		in.ProfileKey = &profile.Key
	case in.ProfileKey != nil:
		form.Check(fault.Invalid("profileKey", "There is no such job profile."))
	}
	in.Task.clean(&form)
	if in.Task.ReportTo == AsBriefing && in.Schedule == nil {
		form.Check(fault.Invalid("reportTo", "A briefing needs a schedule as its trigger."))
	}

	switch {
	case in.Schedule != nil && in.OnEvent == nil && in.OnWebhook == nil:
		cleaned, err := schedule.Clean(*in.Schedule, home.TimeZone)
		in.Schedule = &cleaned
		form.Check(err)
	case in.Schedule == nil && in.OnEvent != nil && in.OnWebhook == nil:
		form.Check(in.OnEvent.clean(ctx, conn, home.ID))
	case in.Schedule == nil && in.OnEvent == nil && in.OnWebhook != nil:
		in.OnWebhook.clean(&form)
	default:
		form.Check(fault.Invalid("schedule", "Choose one trigger: a schedule, an event or a webhook."))
	}
	return form.Err()
}

func (in *Input) applyTo(row *ent.Routine) error {
	row.Name, row.MemberID, row.ProfileKey = in.Name, in.MemberID, in.ProfileKey
	input.Replace(&row.Enabled, in.Enabled)
	switch {
	case in.Schedule != nil:
		row.Trigger, row.Event = entroutine.TriggerSchedule, ""
	case in.OnEvent != nil:
		row.Trigger, row.Event = entroutine.TriggerEvent, string(in.OnEvent.Kind)
	default:
		row.Trigger, row.Event = entroutine.TriggerWebhook, ""
	}
	var ofTask, ofTerms error
	row.Assignment, ofTask = json.Marshal(in.Task)
	row.Terms, ofTerms = json.Marshal(in.Terms)
	return errors.Join(ofTask, ofTerms)
}

// Preview is what a schedule would do.
type Preview struct {
	Schedule schedule.Schedule
	Runs     []schedule.Run
}

// PreviewSchedule cleans a schedule and lists its next starts.
func PreviewSchedule(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, draft schedule.Schedule, count int) (*Preview, error) {
	home, err := brand.Get(ctx, conn, who, brandID)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.Check(who.Require(brandID, actor.TeamView))
	form.Between("count", count, 1, maxPreview)
	cleaned, err := schedule.Clean(draft, home.TimeZone)
	if form.Check(err); form.Err() != nil {
		return nil, form.Err()
	}
	return &Preview{cleaned, cleaned.Runs(conn.Now, count)}, nil
}
