package chat

import (
	"context"
	"fmt"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/work/task"
)

const veiled = "(Your briefing. It is closed to you in a conversation. For anything about it, call `create_task` with the person's words and the id %s, " +
	"which `read_task` opens there after `proxy_day`.)"

// Confide posts the result of a confided task in the conversation that only its member and its person have.
func Confide(ctx context.Context, tx *db.Tx, person *actor.Actor, from *task.Turn, text string) error {
	var form input.Form
	if form.Text("text", &text, bodyLimit); form.Err() != nil {
		return form.Err()
	}
	direct, err := OpenDirect(ctx, tx, person, from.Task.BrandID, []string{from.Actor.ID})
	if err != nil {
		return err
	}
	r, err := enter(ctx, tx, from.Actor, direct.ID)
	if err != nil {
		return err
	}
	_, err = r.post(ctx, &ent.Post{Body: text, EntryID: &from.Entry.ID})
	return err
}

// veil keeps what Confide has posted from the member itself. From a conversation, its words could reach a
// watch, or a task that colleagues get.
func veil(ctx context.Context, conn db.Conn, posts []*ent.Post) error {
	ids := db.Map(posts, func(row *ent.Post) string { return input.Or(row.EntryID, "") })
	onTasks, err := conn.Entry.Query().Where(entry.IDIn(ids...), entry.SubjectKindEQ(entry.SubjectKindTask)).Select(entry.FieldSubjectID).All(ctx)
	byID := db.Index(onTasks, func(work *ent.Entry) string { return work.ID })
	for _, row := range posts {
		if work := byID[input.Or(row.EntryID, "")]; work != nil {
			row.Body = fmt.Sprintf(veiled, work.SubjectID)
		}
	}
	return err
}
