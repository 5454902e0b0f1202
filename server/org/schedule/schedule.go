// Package schedule knows when something recurs, on the clocks of a time zone.
package schedule

import (
	"cmp"
	"slices"
	"time"

	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/hours"
)

// Kind is how a schedule repeats.
type Kind string

// The kinds, as the API spells them.
const (
	Daily    Kind = "DAILY"
	Weekdays Kind = "WEEKDAYS"
	Weekly   Kind = "WEEKLY"
	Monthly  Kind = "MONTHLY"
	Hourly   Kind = "HOURLY"
	Cron     Kind = "CRON"
)

// Only these divide a day, so that the hours are the same on every day.
var hourSteps = []int{1, 2, 3, 4, 6, 8, 12}

// Schedule is a person's choice. Only one that Clean has returned can be planned or put in words.
type Schedule struct {
	Kind       Kind           `json:"kind"`
	At         *string        `json:"at,omitempty"`
	Days       []time.Weekday `json:"days,omitempty"`
	DayOfMonth *int           `json:"dayOfMonth,omitempty"`
	EveryHours *int           `json:"everyHours,omitempty"`
	Cron       *string        `json:"cron,omitempty"`
	TimeZone   *string        `json:"timeZone,omitempty"`
	QuietFrom  *string        `json:"quietFrom,omitempty"`
	QuietTo    *string        `json:"quietTo,omitempty"`
}

// Clean reads a schedule as people type it, and keeps only what belongs to its kind.
func Clean(in Schedule, defaultZone string) (Schedule, error) {
	var form input.Form
	out := Schedule{Kind: in.Kind}
	switch in.Kind {
	case Cron:
		expression, err := cleanCron(typed(in.Cron))
		form.Check(err)
		out.Cron = &expression
	case Hourly:
		out.At, out.EveryHours = clock(&form, "at", cmp.Or(typed(in.At), "0")), in.EveryHours
		if !slices.Contains(hourSteps, input.Or(in.EveryHours, 0)) {
			form.Check(fault.Invalid("everyHours", "Choose 1, 2, 3, 4, 6, 8 or 12 hours."))
		}
	default:
		out.At = clock(&form, "at", typed(in.At))
	}
	if in.Kind == Weekly {
		if out.Days = slices.Compact(slices.SortedFunc(slices.Values(in.Days), fromMonday)); len(out.Days) == 0 {
			form.Check(fault.Invalid("days", "Choose at least one day."))
		}
	}
	if in.Kind == Monthly {
		out.DayOfMonth = in.DayOfMonth
		form.Between("dayOfMonth", input.Or(in.DayOfMonth, 0), 1, 31)
	}
	if from, to := typed(in.QuietFrom), typed(in.QuietTo); from != "" || to != "" {
		if out.QuietFrom, out.QuietTo = clock(&form, "quietFrom", from), clock(&form, "quietTo", to); *out.QuietFrom == *out.QuietTo {
			form.Check(fault.Invalid("quietTo", "Quiet hours cannot last the whole day. Choose another end."))
		}
	}
	zone, known := hours.Zone(cmp.Or(typed(in.TimeZone), defaultZone))
	if !known {
		form.Check(fault.Invalid("timeZone", "This time zone is unknown. Enter a name such as Europe/Berlin."))
	}
	out.TimeZone = new(zone.String())
	return out, form.Err()
}

func typed(text *string) string { return input.OneLine(input.Or(text, "")) }

func clock(form *input.Form, field, text string) *string {
	minutes, ok := hours.ParseClock(text)
	if !ok {
		form.Check(fault.Invalid(field, "Enter a time of day, such as 08:00."))
	}
	return new(hours.FormatClock(minutes))
}

func minutesOf(cleaned *string) int {
	minutes, _ := hours.ParseClock(input.Or(cleaned, ""))
	return minutes
}

func fromMonday(a, b time.Weekday) int { return cmp.Compare((a+6)%7, (b+6)%7) }
