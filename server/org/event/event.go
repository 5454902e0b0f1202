// Package event passes what happens to tasks on to the routines and webhooks that listen for it.
package event

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
)

// Kind is what has happened.
type Kind string

// The kinds, as the API spells them.
const (
	TaskCreated       Kind = "TASK_CREATED"
	StatusChanged     Kind = "STATUS_CHANGED"
	ResultReported    Kind = "RESULT_REPORTED"
	WorkFailed        Kind = "WORK_FAILED"
	ApprovalRequested Kind = "APPROVAL_REQUESTED"
	ApprovalDecided   Kind = "APPROVAL_DECIDED"
)

// The kinds of job whose subject is an event.
const (
	// Job tells the listeners.
	Job = "event"
	// OutcomeJob tells a routine how its own task has ended.
	OutcomeJob = "routine-outcome"
)

// Event holds ids and states as they were, and no text.
type Event struct {
	Kind       Kind               `json:"kind"`
	At         time.Time          `json:"at"`
	TaskID     string             `json:"taskId"`
	Status     enttask.Status     `json:"status"`
	AssigneeID *string            `json:"assigneeId,omitempty"`
	CommentID  string             `json:"commentId,omitempty"`
	EffectID   string             `json:"effectId,omitempty"`
	Approval   enteffect.Approval `json:"approval,omitempty"`
}

const listensQuery = `
SELECT EXISTS (SELECT FROM routines WHERE brand_id = $1 AND enabled AND event = $2)
	OR EXISTS (SELECT FROM webhooks WHERE brand_id = $1 AND enabled AND events ? $2)`

// Emit records an event on a task, so that it commits with its change. It takes no lock, and costs a
// brand without listeners one query. A private task tells no listener.
func Emit(ctx context.Context, tx *db.Tx, on *ent.Task, event Event) error {
	ends := event.Kind == ResultReported || event.Kind == WorkFailed || event.Kind == StatusChanged && on.Status == enttask.StatusDone
	if ends && on.RoutineID != nil {
		if err := add(ctx, tx, OutcomeJob, on, event); err != nil {
			return err
		}
	}
	if on.Private {
		return nil
	}
	if heard, err := listens(ctx, tx.Conn, on.BrandID, event.Kind); !heard {
		return err
	}
	return add(ctx, tx, Job, on, event)
}

// EmitApproval is Emit for an approval that has just been asked for or decided.
func EmitApproval(ctx context.Context, tx *db.Tx, row *ent.Effect) error {
	event := Event{Kind: ApprovalDecided, EffectID: row.ID, Approval: *row.Approval}
	if event.Approval == enteffect.ApprovalPending {
		event.Kind = ApprovalRequested
	}
	if heard, err := listens(ctx, tx.Conn, row.BrandID, event.Kind); !heard {
		return err
	}
	on, err := tx.Task.Get(ctx, row.TaskID)
	if err != nil || on.Private {
		return err
	}
	return add(ctx, tx, Job, on, event)
}

func listens(ctx context.Context, conn db.Conn, brandID string, kind Kind) (anyone bool, err error) {
	err = conn.Each(ctx, listensQuery, []any{brandID, kind}, func(rows *sql.Rows) error { return rows.Scan(&anyone) })
	return anyone, err
}

func add(ctx context.Context, tx *db.Tx, job string, on *ent.Task, event Event) error {
	event.At, event.TaskID, event.Status, event.AssigneeID = tx.Now, on.ID, on.Status, on.AssigneeID
	subject, err := json.Marshal(event)
	if err != nil {
		return err
	}
	return outbox.Add(ctx, tx, job, string(subject))
}

// Read gives a job's event, and its task as it is now.
func Read(ctx context.Context, conn db.Conn, subject string) (event Event, on *ent.Task, err error) {
	if err := json.Unmarshal([]byte(subject), &event); err != nil {
		return event, nil, err
	}
	on, err = conn.Task.Get(ctx, event.TaskID)
	return event, on, err
}
