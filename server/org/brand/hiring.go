package brand

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/org/hours"
)

// ToneLimit is the longest description of how a member writes, in characters.
const ToneLimit = 500

// HiringDefaults is what a new hire gets where the form says nothing.
type HiringDefaults struct {
	MonthlyBudget money.Amount
	DailyBudget   *money.Amount
	Tone          *string
	WorkingHours  *hours.Schedule
}

// HiringDefaultsInput replaces a brand's defaults.
type HiringDefaultsInput struct {
	MonthlyBudget *money.Amount
	DailyBudget   *money.Amount
	Tone          *string
	WorkingHours  *HoursInput
}

// Defaults are the brand's own, filled up with the installation's.
func Defaults(brand *ent.Brand, settings setting.Settings) HiringDefaults {
	return HiringDefaults{
		MonthlyBudget: input.Or(brand.HireMonthlyBudget, settings.DefaultMonthlyBudget),
		DailyBudget:   brand.HireDailyBudget,
		Tone:          brand.HireTone,
		WorkingHours:  brand.HireWorkingHours,
	}
}

// SetHiringDefaults replaces what new hires start with.
func SetHiringDefaults(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, in HiringDefaultsInput) (*ent.Brand, error) {
	before, err := Lock(ctx, tx, who, id, actor.TeamManage)
	if err != nil {
		return nil, err
	}
	var form input.Form
	form.OptionalText("tone", &in.Tone, ToneLimit)
	schedule, err := in.WorkingHours.Schedule(before)
	if form.Check(err); form.Err() != nil {
		return nil, form.Err()
	}
	update := tx.Brand.UpdateOneID(id).SetHireWorkingHours(schedule)
	db.Put(in.MonthlyBudget, update.SetHireMonthlyBudget, update.ClearHireMonthlyBudget)
	db.Put(in.DailyBudget, update.SetHireDailyBudget, update.ClearHireDailyBudget)
	db.Put(in.Tone, update.SetHireTone, update.ClearHireTone)
	after, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	return after, audit.Record(ctx, tx, who, audit.Event{
		BrandID: id, Action: "brand.hiring_defaults_set", SubjectID: id, SubjectName: after.Name,
		Before: hiringFields(before), After: hiringFields(after),
	})
}

func hiringFields(brand *ent.Brand) audit.Fields {
	return audit.Fields{
		"monthlyBudget": audit.Show(brand.HireMonthlyBudget),
		"dailyBudget":   audit.Show(brand.HireDailyBudget),
		"tone":          audit.Show(brand.HireTone),
		"workingHours":  ShowHours(brand.HireWorkingHours),
	}
}

// HoursInput is working hours as a person enters them.
type HoursInput struct {
	Days     []time.Weekday
	From, To string
	TimeZone *string
}

// Schedule checks the input. Nil stays nil, which means any time.
func (in *HoursInput) Schedule(brand *ent.Brand) (*hours.Schedule, error) {
	const field = "workingHours"
	if in == nil {
		return nil, nil
	}
	if len(in.Days) == 0 {
		return nil, fault.Invalid(field, "Choose at least one working day.")
	}
	from, fromOK := hours.ParseClock(in.From)
	to, toOK := hours.ParseClock(in.To)
	if !fromOK || !toOK {
		return nil, fault.Invalid(field, "Enter the start and the end as times, such as 09:00 and 17:30.")
	}
	mondayFirst := func(a, b time.Weekday) int { return int((a+6)%7 - (b+6)%7) }
	schedule := &hours.Schedule{
		Days: slices.Compact(slices.SortedFunc(slices.Values(in.Days), mondayFirst)),
		From: from, To: to, Zone: input.Or(in.TimeZone, brand.TimeZone),
	}
	return schedule, spellZone(field, &schedule.Zone)
}

// ShowHours writes working hours for the audit log.
func ShowHours(schedule *hours.Schedule) string {
	if schedule == nil {
		return ""
	}
	days := db.Map(schedule.Days, func(day time.Weekday) string { return day.String()[:3] })
	return fmt.Sprintf("%s %s–%s %s", strings.Join(days, ", "), hours.FormatClock(schedule.From), hours.FormatClock(schedule.To), schedule.Zone)
}
