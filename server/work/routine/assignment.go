package routine

import (
	"strings"
	"time"

	enttask "tenure/ent/task"
	"tenure/server/base/input"
	"tenure/server/work/task"
)

const (
	titleLimit       = 300
	descriptionLimit = 20_000
	maxDueInDays     = 365
)

// ReportTo is whom a routine's task is for.
type ReportTo string

// The choices, as the API spells them.
const (
	ToOwner      ReportTo = "OWNER"
	ToSupervisor ReportTo = "SUPERVISOR"
	AsBriefing   ReportTo = "BRIEFING"
)

// Assignment is the task that a routine gives. Nothing that a trigger brings is ever written into it.
type Assignment struct {
	Title       string           `json:"title"`
	Description *string          `json:"description,omitempty"`
	Type        enttask.Type     `json:"type"`
	Priority    enttask.Priority `json:"priority"`
	DueInDays   *int             `json:"dueInDays,omitempty"`
	ReportTo    ReportTo         `json:"reportTo"`
}

func (a *Assignment) clean(form *input.Form) {
	form.Line("title", &a.Title, titleLimit)
	form.OptionalText("description", &a.Description, descriptionLimit)
	form.Between("dueInDays", input.Or(a.DueInDays, 0), 0, maxDueInDays)
}

// on is the task for a day, with a note after its description.
func (a *Assignment) on(day time.Time, note string) task.CreateInput {
	dated := func(text string) string { return strings.ReplaceAll(text, "{date}", day.Format(time.DateOnly)) }
	in := task.CreateInput{
		Title: input.Clip(dated(a.Title), titleLimit), Description: new(dated(input.Or(a.Description, "")) + "\n\n" + note), Type: &a.Type, Priority: &a.Priority,
	}
	if a.DueInDays != nil {
		in.DueDate = new(day.AddDate(0, 0, *a.DueInDays).Format(time.DateOnly))
	}
	return in
}
