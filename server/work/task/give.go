package task

import (
	"cmp"
	"context"

	"tenure/ent"
	enttask "tenure/ent/task"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/inbox"
)

// GivingRefusal says why no task of its own can follow from this one, or is nil.
func GivingRefusal(from *ent.Task) error {
	switch {
	case IsConfided(from):
		return ErrConfided
	case from.PayOpened:
		return fault.Conflict("Pay was allowed in this task, so no task of its own can follow from it.")
	}
	return nil
}

// Give makes a task for a colleague, or for nobody yet. Unlike a part it holds nothing up, outlasts the
// member's task, and reports to the person who asked for that. Like a part it stays in the chain, one level
// down, with its privacy, its customer and its mark of outside content.
func (t *Turn) Give(ctx context.Context, in Subtask, idempotencyKey string) error {
	tx, from := t.edit.tx, t.Task
	if !inbox.IsOpen(t.Entry) {
		return fault.Conflict("This work has already ended.")
	}
	if err := GivingRefusal(from); err != nil {
		return err
	}
	// Whoever asked may have left a private task since, and must not get its words by way of a new one.
	person, err := t.edit.responsible(ctx, t.Entry)
	if err != nil || !t.edit.canAct(person) {
		return cmp.Or(err, fault.Conflict("No person is left who could answer for a new task."))
	}
	assigned := enttask.AssigneeIDIsNil()
	if in.AssigneeID != "" {
		if err := t.requireTaker(ctx, in.AssigneeID); err != nil {
			return err
		}
		assigned = enttask.AssigneeID(in.AssigneeID)
	}
	twin, err := tx.Task.Query().Where(enttask.ChainID(from.ChainID), assigned, enttask.TitleEqualFold(in.Title), unfinished).Exist(ctx)
	if twin || err != nil {
		return cmp.Or(err, fault.Conflict("An open task with this title exists already."))
	}
	made := CreateInput{
		BrandID: from.BrandID, Title: in.Title, Description: &in.Description, DueDate: in.DueDate, AssigneeID: input.OrNull(in.AssigneeID),
		Type: &from.Type, Private: &from.Private, IdempotencyKey: &idempotencyKey,
	}
	if from.CustomerName != nil {
		made.Customer = &CustomerInput{Name: *from.CustomerName, Addresses: from.CustomerAddresses}
	}
	_, err = create(ctx, tx, t.Actor, made, Origin{
		RequesterID: person.ID, PostID: input.Or(from.PostID, ""), ChainID: from.ChainID, Depth: from.Depth + 1, Outside: audience.HasOutsideContent(from),
	}, nil)
	return err
}
