package note

import (
	"context"
	"strconv"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	entnote "tenure/ent/note"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/audience"
)

// State says which work a note serves, as the API spells it.
type State string

// The states of a note.
const (
	Shared   State = "SHARED"
	Awaiting State = "AWAITING_CONFIRMATION"
	Private  State = "PRIVATE"
)

// StateOf is the state of a note that was written on the task.
func StateOf(row *ent.Note, on *ent.Task) State {
	switch {
	case on.Private:
		return Private
	case row.Shared:
		return Shared
	}
	return Awaiting
}

// List reads a member's notes, newest first. One from a private task is only for those who take part in that.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, memberID string, page db.Page) (db.List[*ent.Note], error) {
	query := conn.Note.Query().Where(entnote.MemberID(memberID), onTask(audience.Visible(who)))
	return db.Paginate(ctx, query, page, db.NewestFirst, func(row *ent.Note) string { return row.ID })
}

// Confirm lets a note serve the member's other work, in a new wording if one is given.
func Confirm(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, text *string) (*ent.Note, error) {
	row, on, err := manage(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	action, worded := "note.updated", input.Or(text, row.Text)
	var form input.Form
	form.Text("text", &worded, textLimit)
	if text == nil {
		if action = "note.confirmed"; on.Private {
			form.Check(fault.Conflict("A note from a private task stays with that task."))
		}
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	saved, err := tx.Note.UpdateOneID(id).SetText(worded).SetShared(!on.Private).Save(ctx)
	if err != nil {
		return nil, err
	}
	return saved, record(ctx, tx, who, action, on, fields(row), fields(saved))
}

// Delete deletes a note.
func Delete(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, on, err := manage(ctx, tx, who, id)
	if err != nil {
		return err
	}
	if err := tx.Note.DeleteOneID(id).Exec(ctx); err != nil {
		return err
	}
	return record(ctx, tx, who, "note.deleted", on, fields(row), nil)
}

func manage(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Note, *ent.Task, error) {
	row, err := db.Found(tx.Note.Query().Where(entnote.ID(id), onTask(audience.Visible(who))).ForUpdate().Only(ctx))
	if err != nil {
		return nil, nil, err
	}
	on, err := tx.Task.Get(ctx, row.SubjectID)
	if err != nil {
		return nil, nil, err
	}
	return row, on, who.Require(on.BrandID, actor.TeamManage)
}

func fields(row *ent.Note) audit.Fields {
	return audit.Fields{"note": row.Text, "shared": strconv.FormatBool(row.Shared)}
}

// record logs under the note's task, so that the entry shares the task's privacy.
func record(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, on *ent.Task, before, after audit.Fields) error {
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: on.BrandID, Action: action, SubjectID: on.ID, SubjectName: on.Title, Private: on.Private, Before: before, After: after,
	})
}

// onTask matches the notes whose task matches.
func onTask(which predicate.Task) predicate.Note {
	return func(s *entsql.Selector) {
		tasks := entsql.Dialect(s.Dialect()).Select().From(entsql.Table(enttask.Table))
		which(tasks.Where(entsql.ColumnsEQ(tasks.C(enttask.FieldID), s.C(entnote.FieldSubjectID))))
		s.Where(entsql.Exists(tasks))
	}
}
