package routine

import (
	"context"
	"slices"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/ent/account"
	entroutine "tenure/ent/routine"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/brand"
	"tenure/server/org/event"
)

const filterLimit = 200

var happened = map[event.Kind]phrase.Text{
	event.TaskCreated:       phrase.New("It has just been created."),
	event.StatusChanged:     phrase.New("Its status has changed."),
	event.ResultReported:    phrase.New("Its result has been reported."),
	event.WorkFailed:        phrase.New("The AI team member could not complete the task."),
	event.ApprovalRequested: phrase.New("A step in it needs an approval."),
	event.ApprovalDecided:   phrase.New("An approval in it has been decided."),
}

// EventTrigger is the events that a routine fires on. An empty filter lets everything pass.
type EventTrigger struct {
	Kind          event.Kind         `json:"kind"`
	TaskTypes     []enttask.Type     `json:"taskTypes,omitempty"`
	Priorities    []enttask.Priority `json:"priorities,omitempty"`
	Statuses      []enttask.Status   `json:"statuses,omitempty"`
	AssigneeID    *string            `json:"assigneeId,omitempty"`
	TitleContains *string            `json:"titleContains,omitempty"`
	Subtasks      bool               `json:"subtasks,omitempty"`
}

func (t *EventTrigger) clean(ctx context.Context, conn db.Conn, brandID string) error {
	var form input.Form
	t.TaskTypes, t.Priorities, t.Statuses = distinct(t.TaskTypes), distinct(t.Priorities), distinct(t.Statuses)
	if form.OptionalLine("titleContains", &t.TitleContains, filterLimit); form.Err() != nil || t.AssigneeID == nil {
		return form.Err()
	}
	known, err := conn.Account.Query().Where(account.ID(*t.AssigneeID), brand.Serving(brandID)).Exist(ctx)
	if err == nil && !known {
		err = fault.Invalid("assigneeId", "Choose a person or an AI team member of this brand.")
	}
	return err
}

func (t *EventTrigger) matches(heard event.Event, on *ent.Task) bool {
	return admits(t.TaskTypes, on.Type) && admits(t.Priorities, on.Priority) && admits(t.Statuses, heard.Status) &&
		(t.Subtasks || on.ParentID == nil) &&
		(t.AssigneeID == nil || *t.AssigneeID == input.Or(heard.AssigneeID, "")) &&
		strings.Contains(strings.ToLower(on.Title), strings.ToLower(input.Or(t.TitleContains, "")))
}

// Hear fires the routines that wait for an event. None fires on its own task.
func Hear(ctx context.Context, tx *db.Tx, heard event.Event, on *ent.Task) error {
	rows, err := tx.Routine.Query().Where(entroutine.BrandID(on.BrandID), entroutine.Enabled(true), entroutine.Event(string(heard.Kind))).
		Order(entroutine.ByID()).ForUpdate(db.NoKey).All(ctx)
	for _, row := range rows {
		if input.Or(on.RoutineID, "") == row.ID || !TermsOf(row).OnEvent.matches(heard, on) {
			continue
		}
		// The event's own job is taken in this transaction, so any key will do.
		fired := newFiring(tx, row, ByEvent, ulid.Make().String()).SetTaskID(on.ID)
		flooded, err := isFlooded(ctx, tx, row.ID)
		switch {
		case err != nil:
		case flooded:
			err = skip(ctx, fired, tooMany)
		default:
			err = queue(ctx, tx, fired.SetPayload(string(heard.Kind)))
		}
		if err != nil {
			return err
		}
	}
	return err
}

func admits[T comparable](chosen []T, value T) bool {
	return len(chosen) == 0 || slices.Contains(chosen, value)
}

func distinct[T ~string](values []T) []T { return slices.Compact(slices.Sorted(slices.Values(values))) }
