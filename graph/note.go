package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/work/note"
)

func (mutation) UpdateNote(ctx context.Context, id, text string) (*ent.Note, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Note, error) { return note.Confirm(ctx, tx, who, id, &text) })
}

func (mutation) ConfirmNote(ctx context.Context, id string) (*ent.Note, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Note, error) { return note.Confirm(ctx, tx, who, id, nil) })
}

func (mutation) DeleteNote(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return note.Delete(ctx, tx, who, id) })
}

func (memberResolver) Notes(ctx context.Context, m *ent.Member, first *int, after *string) (*view.NoteConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.NoteConnection, error) {
		list, err := note.List(ctx, conn, who, m.ID, db.Page{First: first, After: after})
		return &view.NoteConnection{List: list}, err
	})
}

type noteResolver struct{}

func (*root) Note() generated.NoteResolver { return noteResolver{} }

func (noteResolver) Task(ctx context.Context, row *ent.Note) (*ent.Task, error) {
	return visibleTask(ctx, &row.SubjectID)
}

func (noteResolver) State(ctx context.Context, row *ent.Note) (note.State, error) {
	return via(ctx, load(ctx).task, row.SubjectID, func(on *ent.Task) note.State { return note.StateOf(row, on) })
}
