package task

import (
	"cmp"
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/entry"
	entfile "tenure/ent/file"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/org/file"
)

const maxAttachments = 100

// AttachFiles puts the actor's uploads on a task. That can answer a member's question, too.
func AttachFiles(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, uploadIDs []string) (*ent.Task, error) {
	e, err := open(ctx, tx, who, id, actor.TasksEdit)
	if err != nil {
		return nil, err
	}
	if err := e.attach(ctx, nil, uploadIDs); err != nil || len(uploadIDs) == 0 {
		return e.Task, err
	}
	return e.Task, e.reach(ctx, news{occasion: entry.OccasionTaskChanged, mayInstruct: true})
}

// RemoveAttachment deletes a file from its task.
func RemoveAttachment(ctx context.Context, tx *db.Tx, who *actor.Actor, fileID string) (*ent.Task, error) {
	removed, err := Attachment(ctx, tx.Conn, who, fileID)
	if err != nil {
		return nil, err
	}
	e, err := open(ctx, tx, who, *removed.TaskID, actor.TasksEdit)
	if err != nil {
		return nil, err
	}
	if err := file.Remove(ctx, tx, fileID); err != nil {
		return nil, err
	}
	if err := e.save(ctx, "task.file_removed", audit.Fields{"file": removed.Name}, nil); err != nil {
		return nil, err
	}
	return e.Task, e.reach(ctx, news{occasion: entry.OccasionTaskChanged})
}

// Attachment reads a file of a task that the actor can see, or one that a step which was referred to them would send.
func Attachment(ctx context.Context, conn db.Conn, who *actor.Actor, fileID string) (*ent.File, error) {
	found, err := db.Found(conn.File.Query().Where(entfile.ID(fileID), entfile.HasTaskWith(enttask.BrandIDIn(who.BrandIDs()...))).WithTask().Only(ctx))
	if err != nil || audience.CanSee(who, found.Edges.Task) {
		return found, err
	}
	names, err := effect.ReferredAttachments(ctx, conn, who, *found.TaskID)
	if len(names) == 0 {
		return nil, cmp.Or(err, fault.NotFound())
	}
	files, err := Attachments(ctx, conn, *found.TaskID)
	if !slices.ContainsFunc(names, func(name string) bool { return input.Or(file.Named(files, name), ent.File{}).ID == fileID }) {
		return nil, cmp.Or(err, fault.NotFound())
	}
	return found, nil
}

// Attachments reads the files of tasks that the caller has been allowed to read, oldest first.
func Attachments(ctx context.Context, conn db.Conn, taskIDs ...string) ([]*ent.File, error) {
	return conn.File.Query().Where(entfile.TaskIDIn(taskIDs...)).Order(entfile.ByID()).All(ctx)
}

func (e *edit) attach(ctx context.Context, commentID *string, uploadIDs []string) error {
	if len(uploadIDs) == 0 {
		return nil
	}
	present, err := e.tx.File.Query().Where(entfile.TaskID(e.ID)).Count(ctx)
	if err != nil {
		return err
	}
	if present+len(uploadIDs) > maxAttachments {
		return fault.Invalid("attachmentIds", "A task has at most %d files.", maxAttachments)
	}
	files, err := file.Attach(ctx, e.tx, e.who, e.Task, commentID, uploadIDs)
	if err != nil {
		return err
	}
	for _, attached := range files {
		if err := e.save(ctx, "task.file_attached", nil, audit.Fields{"file": attached.Name}); err != nil {
			return err
		}
	}
	return nil
}
