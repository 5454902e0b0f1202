package graph

import (
	"context"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/file"
	"tenure/server/work/task"
)

func (query) Task(ctx context.Context, id string) (*ent.Task, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Task, error) { return task.Get(ctx, conn, who, id) })
}

func (query) Tasks(
	ctx context.Context, brandID string, status *enttask.Status, search, assigneeID *string, kind *enttask.Type, priority *enttask.Priority,
	openOnly *bool, first *int, after *string,
) (*view.TaskConnection, error) {
	filter := task.Filter{
		BrandID: brandID, Status: status, Search: search, AssigneeID: assigneeID, Type: kind, Priority: priority, OpenOnly: input.Or(openOnly, false),
	}
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.TaskConnection, error) {
		list, err := task.List(ctx, conn, who, filter, db.Page{First: first, After: after})
		return &view.TaskConnection{List: list}, err
	})
}

func (mutation) CreateTask(ctx context.Context, in task.CreateInput) (*ent.Task, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Task, error) { return task.Create(ctx, tx, who, in) })
}

func (mutation) UpdateTask(ctx context.Context, id string, in task.UpdateInput) (*ent.Task, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Task, error) { return task.Update(ctx, tx, who, id, in) })
}

func (mutation) SetTaskStatus(ctx context.Context, id string, status enttask.Status, comment *string) (*ent.Task, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Task, error) {
		return task.SetStatus(ctx, tx, who, id, status, comment)
	})
}

func (mutation) AddComment(ctx context.Context, id, body string, uploadIDs []string) (*ent.Comment, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Comment, error) {
		return task.AddComment(ctx, tx, who, id, body, uploadIDs)
	})
}

func (mutation) SetWatching(ctx context.Context, id, accountID string, watching bool) (*ent.Task, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Task, error) {
		return task.SetWatching(ctx, tx, who, id, accountID, watching)
	})
}

func (mutation) AttachFiles(ctx context.Context, id string, uploadIDs []string) (*ent.Task, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Task, error) {
		return task.AttachFiles(ctx, tx, who, id, uploadIDs)
	})
}

func (mutation) AllowPay(ctx context.Context, id string, allowed bool) (*ent.Task, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Task, error) { return task.AllowPay(ctx, tx, who, id, allowed) })
}

func (mutation) RemoveAttachment(ctx context.Context, id string) (*ent.Task, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Task, error) { return task.RemoveAttachment(ctx, tx, who, id) })
}

// visibleTask follows an id from a row that the caller may read to a task that it perhaps may not.
func visibleTask(ctx context.Context, id *string) (*ent.Task, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*ent.Task, error) {
		found, err := load(ctx).task.Maybe(ctx, id)
		if found == nil || !audience.CanSee(who, found) {
			return nil, err
		}
		return found, nil
	})
}

type taskResolver struct{}

func (taskResolver) Brand(ctx context.Context, t *ent.Task) (*ent.Brand, error) {
	return load(ctx).brand.Load(ctx, t.BrandID)
}

func (taskResolver) Creator(ctx context.Context, t *ent.Task) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, t.CreatorID)
}

func (taskResolver) Assignee(ctx context.Context, t *ent.Task) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, t.AssigneeID)
}

func (taskResolver) Customer(_ context.Context, t *ent.Task) (*view.Customer, error) {
	if t.CustomerName == nil {
		return nil, nil
	}
	return &view.Customer{Name: *t.CustomerName, Addresses: t.CustomerAddresses}, nil
}

func (taskResolver) PayAllowedBy(ctx context.Context, t *ent.Task) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, t.PayAllowerID)
}

func (taskResolver) Watchers(ctx context.Context, t *ent.Task) ([]*ent.Account, error) {
	return load(ctx).account.LoadAll(ctx, t.WatcherIds)
}

func (taskResolver) Attachments(ctx context.Context, t *ent.Task) ([]*ent.File, error) {
	return load(ctx).filesOfTask.Load(ctx, t.ID)
}

func (taskResolver) Comments(ctx context.Context, t *ent.Task, first *int, after *string) (*view.CommentConnection, error) {
	list, err := task.Comments(ctx, scopeOf(ctx).db.Read(), t, db.Page{First: first, After: after})
	return &view.CommentConnection{List: list}, err
}

func (taskResolver) Card(ctx context.Context, t *ent.Task) (*ent.Entry, error) {
	return via(ctx, load(ctx).runsOfTask, t.ID, func(all []*ent.Entry) *ent.Entry { return task.Featured(t, all) })
}

type commentResolver struct{}

func (commentResolver) Author(ctx context.Context, comment *ent.Comment) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, comment.AuthorID)
}

func (commentResolver) Mentions(ctx context.Context, comment *ent.Comment) ([]*ent.Account, error) {
	return load(ctx).account.LoadAll(ctx, comment.MentionIds)
}

type attachmentResolver struct{}

func (attachmentResolver) URL(_ context.Context, attached *ent.File) (string, error) {
	return "/files/" + attached.ID, nil
}

func (attachmentResolver) Author(ctx context.Context, attached *ent.File) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, attached.AuthorID)
}

func (attachmentResolver) Unreadable(ctx context.Context, attached *ent.File) (*string, error) {
	return sayIfAny(ctx, file.Unreadable(attached)), nil
}
