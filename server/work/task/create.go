package task

import (
	"cmp"
	"context"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/org/audience"
	"tenure/server/org/event"
	"tenure/server/work/chain"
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
	ParentID       *string
	Type           *enttask.Type
	Priority       *enttask.Priority
	DueDate        *string
	Private        *bool
	Customer       *CustomerInput
	WatcherIDs     []string
	AttachmentIDs  []string
	IdempotencyKey *string
}

// Origin is where a task comes from, if no person wrote it. Empty fields do not apply.
type Origin struct {
	// RequesterID is the person whom it is for, and who gets its result.
	RequesterID       string
	RoutineID, PostID string
	ChainID           string
	Depth             int
	// Outside says that it carries a third party's text.
	Outside bool
	// Confided keeps it between the requester and their assistant from the start.
	Confided bool
	// Bridged says that a person wrote it in Slack or Teams.
	Bridged bool
}

// Create adds a task that its creator watches. A key that the actor has used before returns that task.
func Create(ctx context.Context, tx *db.Tx, who *actor.Actor, in CreateInput) (*ent.Task, error) {
	if in.ParentID == nil {
		return create(ctx, tx, who, in, Origin{}, nil)
	}
	if err := who.Require(in.BrandID, actor.TasksEdit); err != nil {
		return nil, err
	}
	parent, err := open(ctx, tx, who, *in.ParentID, actor.TasksEdit)
	switch {
	case fault.From(err) != nil || err == nil && parent.BrandID != in.BrandID:
		return nil, fault.Invalid("parentId", "Choose a task of this brand.")
	case err != nil:
		return nil, err
	case input.Or(in.Private, false) && !parent.Private:
		return nil, errFollowsParent
	}
	// A subtask holds the member up, and what is written on it reaches the member.
	if heeded, err := parent.hasSayOverOpenWork(ctx); !heeded {
		return nil, cmp.Or(err, fault.Forbidden("An AI team member that you cannot give work to is working on this task, so you cannot add a subtask. Write a comment instead."))
	}
	return create(ctx, tx, who, in, Origin{}, parent)
}

var errFollowsParent = fault.Invalid("private", "A subtask is private exactly when its parent is. Change that there.")

// Give is Create for a routine, or for a member who makes a task of a message. The task is the
// requester's to watch. A refusal leaves nothing behind.
func Give(ctx context.Context, tx *db.Tx, who *actor.Actor, in CreateInput, origin Origin) (given *ent.Task, err error) {
	err = tx.Attempt(ctx, func() (err error) {
		given, err = create(ctx, tx, who, in, origin, nil)
		return err
	})
	return given, err
}

func create(ctx context.Context, tx *db.Tx, who *actor.Actor, in CreateInput, origin Origin, parent *edit) (*ent.Task, error) {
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

	e := &edit{tx: tx, who: who, from: parent, requesterID: origin.RequesterID, fresh: true}
	if err := e.insert(ctx, in, origin); err != nil {
		return nil, err
	}
	if parent != nil {
		e.showTo(parent.AssigneeID)
	}
	if in.Customer != nil {
		if err := e.setCustomer(in.Customer); err != nil {
			return nil, err
		}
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
		if err := e.assign(ctx, in.AssigneeID); err != nil {
			return nil, err
		}
	}
	return e.Task, event.Emit(ctx, tx, e.Task, event.Event{Kind: event.TaskCreated})
}

// insert writes the row, in its place in a chain. A subtask has its parent's privacy and customer.
func (e *edit) insert(ctx context.Context, in CreateInput, origin Origin) (err error) {
	id, watchers := ulid.Make().String(), []string{cmp.Or(origin.RequesterID, e.who.ID)}
	row := e.tx.Task.Create().SetNillablePrivate(in.Private).SetBridged(origin.Bridged)
	if origin.Confided {
		row.SetPrivate(true).SetConfidantID(origin.RequesterID)
	}
	if parent := e.from; parent != nil {
		if IsConfided(parent.Task) {
			return ErrConfided
		}
		if IsClosed(parent.Task) {
			return fault.Invalid("parentId", "This task is closed. Open it again first.")
		}
		e.own, watchers = parent.own, []string{e.who.ID}
		if parent.Private { // Whoever could decide about the whole can decide about the part.
			watchers = append(watchers, without(parent.WatcherIds, e.who.ID)...)
		}
		origin.ChainID, origin.Depth, origin.PostID = parent.ChainID, parent.Depth+1, input.Or(parent.PostID, "")
		origin.Outside = parent.SawOutsideContent || e.who.IsAI && audience.HasOutsideContent(parent.Task)
		row.SetParentID(parent.ID).SetPrivate(parent.Private).SetPayOpened(parent.PayOpened).
			SetNillableCustomerName(parent.CustomerName).SetCustomerAddresses(parent.CustomerAddresses)
		live.Touch(e.tx, parent.ID)
	}
	if origin.ChainID != "" {
		if err := e.join(ctx, origin); err != nil {
			return err
		}
	}
	e.Task, err = row.SetID(id).SetCreatedAt(e.tx.Now).SetUpdatedAt(e.tx.Now).SetBrandID(in.BrandID).SetCreatorID(e.who.ID).SetStatus(enttask.StatusOpen).
		SetTitle(in.Title).SetNillableDescription(in.Description).SetNillableDueDate(in.DueDate).
		SetType(input.Or(in.Type, enttask.TypeGeneral)).SetPriority(input.Or(in.Priority, enttask.PriorityNormal)).
		SetWatcherIds(watchers).SetNillableIdempotencyKey(in.IdempotencyKey).
		SetChainID(cmp.Or(origin.ChainID, id)).SetDepth(origin.Depth).SetSawOutsideContent(origin.Outside).
		SetNillableRequesterID(input.OrNull(origin.RequesterID)).SetNillablePostID(input.OrNull(origin.PostID)).SetNillableRoutineID(input.OrNull(origin.RoutineID)).
		Save(ctx)
	return err
}

func (e *edit) join(ctx context.Context, origin Origin) error {
	if err := chain.Lock(ctx, e.tx, origin.ChainID); err != nil {
		return err
	}
	return chain.Admit(ctx, e.tx, chain.Addition{
		ChainID: origin.ChainID, Depth: origin.Depth, IsSubtask: e.from != nil, ByPerson: origin.RequesterID == "" && origin.RoutineID == "",
		IsGiven: e.from == nil && origin.Depth > 0 && origin.RoutineID == "" && !origin.Confided,
	})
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
