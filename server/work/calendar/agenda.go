package calendar

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/access"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
	"tenure/server/org/presence"
	wire "tenure/server/wire/calendar"
	"tenure/server/wire/calendar/ical"
	"tenure/server/wire/operation"
)

const (
	listedMeetings = 200
	listedTasks    = 100
	listedNotes    = 500
	refLength      = 12
)

// agenda is the result of ReadTool. It is JSON, so no event's text can pass for another entry, and a
// move finds its event in it again.
type agenda struct {
	Warnings []string  `json:"warnings,omitempty"`
	Period   string    `json:"period"`
	TimeZone string    `json:"timeZone"`
	ReadOnly bool      `json:"readOnly,omitempty"`
	Absence  string    `json:"absence,omitempty"`
	Meetings []entry   `json:"meetings"`
	TasksDue []dueTask `json:"tasksDue"`
}

type entry struct {
	// Ref names one version of an event. Only one that can be moved has it.
	Ref   string `json:"event,omitempty"`
	Title string `json:"title"`
	// Start and End are the first and the last day if the event is AllDay.
	Start         string   `json:"start"`
	End           string   `json:"end"`
	AllDay        bool     `json:"allDay,omitempty"`
	Free          bool     `json:"blocksNoTime,omitempty"`
	Recurring     bool     `json:"recurring,omitempty"`
	Place         string   `json:"place,omitempty"`
	Organizer     string   `json:"organizer,omitempty"`
	Attendees     []string `json:"attendees,omitempty"`
	MoreAttendees int      `json:"moreAttendees,omitempty"`
	Notes         string   `json:"notes,omitempty"`
}

type dueTask struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Due   string `json:"due"`
}

func (p proxy) planAgenda(conn db.Conn, arguments operation.Arguments) (*effect.Plan, error) {
	w, err := readWindow(arguments, conn.Now.In(p.zone), 1)
	if err != nil {
		return nil, err
	}
	return &effect.Plan{
		Tool: ReadTool, Type: permit.Read, Arguments: w.arguments(), Summary: w.String(),
		Send: func(ctx context.Context, _ *ent.Effect) operation.Result {
			got := p.read(ctx, w.from, w.to)
			if got.problem != nil {
				return unread(got.problem.String())
			}
			return p.disclose(ctx, access.ActionCalendarRead, func(conn db.Conn, p proxy) (string, error) { return p.agendaOf(ctx, conn, w, got) })
		},
	}, nil
}

func (p proxy) agendaOf(ctx context.Context, conn db.Conn, w window, got reading) (string, error) {
	shown := agenda{Period: w.String(), TimeZone: p.zone.String(), ReadOnly: Kind(p.row.Kind) == Link, Meetings: []entry{}}
	if got.partial {
		shown.Warnings = append(shown.Warnings, "INCOMPLETE: some events could not be read, so time that looks free may be taken. Say so.")
	}
	events := slices.DeleteFunc(got.events, func(event wire.Event) bool { return event.Free && p.isPrivate(event) })
	if len(events) > listedMeetings {
		shown.Warnings = append(shown.Warnings, fmt.Sprintf("INCOMPLETE: meetings from %s on are left out. Read again from there.", spoken(events[listedMeetings].Start)))
	}
	for _, event := range events[:min(len(events), listedMeetings)] {
		shown.Meetings = append(shown.Meetings, p.entryOf(event))
	}
	away, err := p.absence(ctx, conn, w)
	if err != nil {
		return "", err
	}
	if away != nil {
		shown.Absence = describeAbsence(*away)
	}
	if shown.TasksDue, err = p.tasksDue(ctx, conn, w); err != nil {
		return "", err
	}
	if len(shown.TasksDue) == listedTasks {
		shown.Warnings = append(shown.Warnings, "More tasks may be due than are listed.")
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(shown)
	return encoded.String(), err
}

func (p proxy) entryOf(event wire.Event) entry {
	shown := entry{Title: "Busy (private)", Start: spoken(event.Start), End: spoken(event.End), AllDay: event.AllDay}
	if event.AllDay {
		shown.Start, shown.End = event.Start.Format(dayLayout), event.End.Add(-time.Second).Format(dayLayout)
	}
	if p.isPrivate(event) {
		return shown
	}
	shown.Title, shown.Place, shown.Notes = event.Title, event.Place, input.Clip(event.Notes, listedNotes)
	shown.Free, shown.Recurring = event.Free, event.Recurring
	others := p.others(event.Attendees)
	shown.Attendees, shown.MoreAttendees = others[:min(len(others), maxAttendees)], max(len(others)-maxAttendees, 0)
	if !p.isOwner(event.Organizer) {
		shown.Organizer = event.Organizer
	}
	invited := shown.Organizer != "" && slices.ContainsFunc(event.Attendees, p.isOwner)
	// An approval names everyone who would hear of a move, so a larger meeting cannot have one.
	if event.Version != "" && !invited && shown.MoreAttendees == 0 {
		shown.Ref = effect.Fingerprint(identity(p.row), event.ID, event.Version, shown)[:refLength]
	}
	return shown
}

// absence is the person's, as a busy event, if it touches the window.
func (p proxy) absence(ctx context.Context, conn db.Conn, w window) (*wire.Event, error) {
	roster, err := presence.RosterOf(ctx, conn, p.row.BrandID)
	planned := roster.Planned(p.row.OwnerID)
	if first, last := w.days(); planned == nil || *planned.AbsentFrom > last || *planned.AbsentUntil < first {
		return nil, err
	}
	from, _ := time.Parse(time.DateOnly, *planned.AbsentFrom) // Both are stored as days.
	until, _ := time.Parse(time.DateOnly, *planned.AbsentUntil)
	return &wire.Event{Start: ical.Midnight(from, p.zone), End: ical.Midnight(until.Add(day), p.zone)}, nil
}

func describeAbsence(away wire.Event) string {
	return "Absent from " + away.Start.Format(dayLayout) + " through " + away.End.Add(-time.Second).Format(dayLayout)
}

// tasksDue leaves out private tasks, which others have entrusted to the person and not to an assistant.
func (p proxy) tasksDue(ctx context.Context, conn db.Conn, w window) ([]dueTask, error) {
	first, last := w.days()
	rows, err := conn.Task.Query().Where(
		audience.Visible(p.by.Actor), enttask.Private(false), enttask.BrandID(p.row.BrandID), enttask.AssigneeID(p.row.OwnerID),
		enttask.DueDateGTE(first), enttask.DueDateLTE(last), enttask.StatusNotIn(enttask.StatusDone, enttask.StatusCancelled),
	).Order(enttask.ByDueDate(), enttask.ByID()).Limit(listedTasks).All(ctx)
	return append([]dueTask{}, db.Map(rows, func(row *ent.Task) dueTask { return dueTask{row.ID, row.Title, *row.DueDate} })...), err
}
