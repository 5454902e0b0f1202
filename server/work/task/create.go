package task

import (
	"context"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/audience"
)

const (
	titleLimit          = 300
	textLimit           = 50_000
	idempotencyKeyLimit = 200
)

// CreateInput is a new task.
type CreateInput struct {
	BrandID        string
	Title          string
	Description    *string
	AssigneeID     *string
	Type           *enttask.Type
	Priority       *enttask.Priority
	DueDate        *string
	Private        *bool
	Customer       *CustomerInput
	WatcherIDs     []string
	AttachmentIDs  []string
	IdempotencyKey *string
}

// Create adds a task that its creator watches. A key that the actor has used before returns that task.
func Create(ctx context.Context, tx *db.Tx, who *actor.Actor, in CreateInput) (*ent.Task, error) {
	var form input.Form
	form.Check(who.Require(in.BrandID, actor.TasksEdit))
	form.Line("title", &in.Title, titleLimit)
	form.OptionalText("description", &in.Description, textLimit)
	form.OptionalLine("idempotencyKey", &in.IdempotencyKey, idempotencyKeyLimit)
	if len(in.WatcherIDs) >= maxWatchers {
		form.Check(fault.Invalid("watcherIds", "A task has at most %d watchers.", maxWatchers))
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	if earlier, err := createdBefore(ctx, tx, who, in.IdempotencyKey); earlier != nil || err != nil {
		return earlier, err
	}

	created, err := tx.Task.Create().
		SetCreatedAt(tx.Now).SetUpdatedAt(tx.Now).SetBrandID(in.BrandID).SetCreatorID(who.ID).SetStatus(enttask.StatusOpen).
		SetTitle(in.Title).SetNillableDescription(in.Description).SetNillableDueDate(in.DueDate).SetNillablePrivate(in.Private).
		SetType(input.Or(in.Type, enttask.TypeGeneral)).SetPriority(input.Or(in.Priority, enttask.PriorityNormal)).
		SetWatcherIds([]string{who.ID}).SetNillableIdempotencyKey(in.IdempotencyKey).
		Save(ctx)
	if err != nil {
		return nil, err
	}
	e := &edit{Task: created, tx: tx, who: who}
	if err := e.setCustomer(in.Customer); err != nil {
		return nil, err
	}
	for _, accountID := range in.WatcherIDs {
		if err := e.addWatcher(ctx, "watcherIds", accountID); err != nil {
			return nil, err
		}
	}
	if err := e.save(ctx, "task.created", nil, e.fields()); err != nil {
		return nil, err
	}
	if err := e.attach(ctx, nil, in.AttachmentIDs); err != nil {
		return nil, err
	}
	if in.AssigneeID != nil {
		err = e.assign(ctx, in.AssigneeID)
	}
	return created, err
}

func createdBefore(ctx context.Context, tx *db.Tx, who *actor.Actor, key *string) (*ent.Task, error) {
	if key == nil {
		return nil, nil
	}
	if err := tx.Serialize(ctx, "task "+who.ID+*key); err != nil {
		return nil, err
	}
	earlier, err := db.OrNil(tx.Task.Query().Where(enttask.CreatorID(who.ID), enttask.IdempotencyKey(*key)).Only(ctx))
	if earlier != nil && !audience.CanSee(who, earlier) {
		return nil, fault.NotFound()
	}
	return earlier, err
}
