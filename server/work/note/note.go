// Package note keeps what members write down for later.
package note

import (
	"context"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	entnote "tenure/ent/note"
	"tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

const (
	textLimit = 1000
	recalled  = 10
)

// Write keeps a note. One from a private task, or written after outside content, serves that task alone.
func Write(ctx context.Context, tx *db.Tx, memberID string, on *ent.Task, text string) (shared bool, err error) {
	var form input.Form
	if form.Text("text", &text, textLimit); form.Err() != nil {
		return false, form.Err()
	}
	shared = !on.Private && !on.SawOutsideContent
	known, err := tx.Note.Query().Where(entnote.MemberID(memberID), entnote.SubjectID(on.ID), entnote.Text(text)).Exist(ctx)
	if err != nil || known {
		return shared, err
	}
	return shared, tx.Note.Create().SetCreatedAt(tx.Now).SetMemberID(memberID).SetSubjectID(on.ID).SetText(text).SetShared(shared).Exec(ctx)
}

// Recall reads a member's latest notes that may serve a task, oldest first.
func Recall(ctx context.Context, conn db.Conn, memberID, taskID string) ([]*ent.Note, error) {
	notSinceMadePrivate := func(s *entsql.Selector) {
		tasks := entsql.Table(task.Table)
		s.Where(entsql.NotExists(entsql.Select(tasks.C(task.FieldID)).From(tasks).Where(entsql.And(
			entsql.ColumnsEQ(tasks.C(task.FieldID), s.C(entnote.FieldSubjectID)), entsql.IsTrue(tasks.C(task.FieldPrivate))))))
	}
	notes, err := conn.Note.Query().
		Where(entnote.MemberID(memberID), entnote.Or(entnote.SubjectID(taskID), entnote.And(entnote.Shared(true), notSinceMadePrivate))).
		Order(ent.Desc(entnote.FieldID)).Limit(recalled).All(ctx)
	slices.Reverse(notes)
	return notes, err
}
