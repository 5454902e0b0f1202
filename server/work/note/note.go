// Package note keeps what members write down for later.
package note

import (
	"context"
	"slices"

	"tenure/ent"
	entnote "tenure/ent/note"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/audience"
)

const (
	textLimit = 1000
	recalled  = 10
)

// Write keeps a note. One from a private task, or one that may quote a stranger, serves that task alone.
func Write(ctx context.Context, tx *db.Tx, memberID string, on *ent.Task, text string) (shared bool, err error) {
	var form input.Form
	if form.Text("text", &text, textLimit); form.Err() != nil {
		return false, form.Err()
	}
	shared = !on.Private && !audience.KeepsToItself(on)
	known, err := tx.Note.Query().Where(entnote.MemberID(memberID), entnote.SubjectID(on.ID), entnote.Text(text)).Exist(ctx)
	if err != nil || known {
		return shared, err
	}
	return shared, tx.Note.Create().SetCreatedAt(tx.Now).SetMemberID(memberID).SetSubjectID(on.ID).SetText(text).SetShared(shared).Exec(ctx)
}

// Recall reads a member's latest notes that may serve a task, oldest first.
func Recall(ctx context.Context, conn db.Conn, memberID, taskID string) ([]*ent.Note, error) {
	notes, err := conn.Note.Query().
		Where(entnote.MemberID(memberID), entnote.Or(entnote.SubjectID(taskID), entnote.And(entnote.Shared(true), onTask(enttask.Private(false))))).
		Order(ent.Desc(entnote.FieldID)).Limit(recalled).All(ctx)
	slices.Reverse(notes)
	return notes, err
}
