// Package audit records who changed what, in the transaction of the change.
package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"tenure/ent"
	"tenure/ent/auditevent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
)

const valueLimit = 500

// CorrectionJob is the kind of job that looks whether a person's change has overwritten a member's.
const CorrectionJob = "correction"

// Fields are a subject's values as a person would read them, under their names in the API. An empty
// value means none. No secret belongs here.
type Fields map[string]string

// Show writes an optional value for Fields.
func Show[T any](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

// Event is one change. Only the fields that differ between Before and After are kept.
type Event struct {
	// BrandID is empty for a change to the installation.
	BrandID       string
	Action        string
	SubjectID     string
	SubjectName   string
	Before, After Fields
	// Private keeps the subject's name and values out of the log.
	Private bool
	// Correctable marks a change that corrects a member, if it overwrites what one wrote.
	Correctable bool
}

// FieldChange is one field before and after.
type FieldChange struct {
	Field string  `json:"field"`
	From  *string `json:"from,omitempty"`
	To    *string `json:"to,omitempty"`
}

// Record logs a change, unless it is an update that changed nothing. A nil actor is the system.
// Whatever is worth logging is worth showing, so it also tells the open pages.
func Record(ctx context.Context, tx *db.Tx, who *actor.Actor, event Event) error {
	changes := difference(event.Before, event.After)
	if event.Before != nil && event.After != nil && len(changes) == 0 {
		return nil
	}
	row := tx.AuditEvent.Create().SetCreatedAt(tx.Now).SetAction(event.Action).SetSubjectID(event.SubjectID)
	if who != nil {
		row.SetActorID(who.ID).SetByAi(who.IsAI || who.ByAgent)
	}
	if event.BrandID != "" {
		row.SetBrandID(event.BrandID)
		live.Touch(tx, event.BrandID)
	}
	if !event.Private {
		encoded, err := json.Marshal(changes)
		if err != nil {
			return err
		}
		row.SetSubjectName(event.SubjectName).SetChanges(encoded)
	}
	saved, err := row.Save(db.Later(ctx))
	if err != nil || !event.Correctable || event.Private || who == nil || saved.ByAi {
		return err
	}
	if touched, err := tx.AuditEvent.Query().Where(auditevent.SubjectID(event.SubjectID), auditevent.ByAi(true)).Exist(ctx); !touched {
		return err
	}
	return outbox.Add(ctx, tx, CorrectionJob, saved.ID)
}

// Redact removes names and values from the earlier events of a subject that has become private.
func Redact(ctx context.Context, tx *db.Tx, subjectID string) error {
	return tx.AuditEvent.Update().Where(auditevent.SubjectID(subjectID)).ClearSubjectName().ClearChanges().Exec(ctx)
}

// Changes reads an event's changed fields.
func Changes(event *ent.AuditEvent) (changes []*FieldChange, err error) {
	if len(event.Changes) > 0 {
		err = json.Unmarshal(event.Changes, &changes)
	}
	return changes, err
}

func difference(before, after Fields) []FieldChange {
	all := Fields{}
	maps.Copy(all, before)
	maps.Copy(all, after)
	changes := []FieldChange{}
	for _, field := range slices.Sorted(maps.Keys(all)) {
		if before[field] != after[field] {
			changes = append(changes, FieldChange{field, shown(before[field]), shown(after[field])})
		}
	}
	return changes
}

func shown(value string) *string { return input.OrNull(input.Clip(value, valueLimit)) }
