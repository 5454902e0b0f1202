package task

import (
	"context"
	"maps"

	"tenure/ent"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/inbox"
)

// UpdateInput changes a task.
type UpdateInput struct {
	Title       *string
	Description input.Change[*string]
	AssigneeID  input.Change[*string]
	Type        *enttask.Type
	Priority    *enttask.Priority
	DueDate     input.Change[*string]
	Private     *bool
	Customer    input.Change[*CustomerInput]
}

// Update changes a task. Members who are working on it hear of a new wording.
func Update(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, in UpdateInput) (*ent.Task, error) {
	e, err := open(ctx, tx, who, id, actor.TasksEdit)
	if err != nil {
		return nil, err
	}
	before, wasPrivate := e.fields(), e.Private
	input.Replace(&e.Title, in.Title)
	input.Replace(&e.Type, in.Type)
	input.Replace(&e.Priority, in.Priority)
	input.Replace(&e.Private, in.Private)
	input.Apply(&e.Description, in.Description)
	input.Apply(&e.DueDate, in.DueDate)

	var form input.Form
	form.Line("title", &e.Title, titleLimit)
	form.OptionalText("description", &e.Description, textLimit)
	if e.Private != wasPrivate {
		form.Check(PrivacyRefusal(who, e.Task))
	}
	if !e.Private && e.PayOpened {
		form.Check(fault.Invalid("private", "Pay was allowed in this task, so it stays private."))
	}
	if IsTicket(e.Task) && (in.Customer.IsSet() || in.Description.IsSet()) {
		form.Check(fault.Invalid("customer", "A ticket's text is its customer's, and its requester is changed on the ticket."))
	} else if in.Customer.IsSet() {
		form.Check(e.setCustomer(in.Customer.Value()))
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	if after := e.fields(); !maps.Equal(before, after) {
		if err := e.revise(ctx, before, after); err != nil {
			return nil, err
		}
	}
	if e.Private && !wasPrivate {
		if err := audit.Redact(ctx, tx, id); err != nil {
			return nil, err
		}
	}
	if e.Private != wasPrivate || before["customer"] != e.fields()["customer"] {
		if err := e.passDown(ctx, before["customer"]); err != nil {
			return nil, err
		}
	}
	if in.AssigneeID.IsSet() {
		formerID := input.Or(e.AssigneeID, "")
		err := e.assign(ctx, in.AssigneeID.Value())
		if err == nil && formerID != input.Or(e.AssigneeID, "") {
			err = e.reportUp(ctx)
		}
		if err != nil {
			return nil, err
		}
	}
	return e.Task, e.rehomeDecisions(ctx)
}

// PrivacyRefusal says why the actor does not decide whether a task is private, or is nil.
func PrivacyRefusal(who *actor.Actor, task *ent.Task) error {
	switch {
	case task.ParentID != nil:
		return errFollowsParent
	case IsConfided(task):
		return ErrConfided
	case IsTicket(task):
		return fault.Conflict("A ticket is open to all who read tasks.")
	case who.ID != task.CreatorID && who.ID != input.Or(task.RequesterID, ""):
		return fault.Forbidden("Only the person who created a task, or asked for it, decides whether it is private.")
	}
	return who.Require(task.BrandID, actor.TasksEdit)
}

func (e *edit) revise(ctx context.Context, before, after audit.Fields) error {
	reworded := before["title"] != after["title"] || before["description"] != after["description"] || before["customer"] != after["customer"]
	if reworded {
		if err := e.requireSayOverOpenWork(ctx); err != nil {
			return err
		}
	}
	if before["private"] != after["private"] {
		// What the task said while it was private stays out of the log.
		before, after = audit.Fields{"private": before["private"]}, audit.Fields{"private": after["private"]}
	}
	if err := e.save(ctx, "task.updated", before, after); err != nil {
		return err
	}
	if err := inbox.Rerank(ctx, e.tx, e.subject()); err != nil {
		return err
	}
	return e.reach(ctx, news{occasion: entry.OccasionTaskChanged, mayInstruct: reworded})
}

// requireSayOverOpenWork keeps the task's wording from being a way round the right to give it out.
func (e *edit) requireSayOverOpenWork(ctx context.Context) error {
	heeded, err := e.hasSayOverOpenWork(ctx)
	if err == nil && !heeded {
		return fault.Forbidden("An AI team member is working on this task, so rewording it needs the right “%s”. Write a comment instead.", actor.TeamAssign.Label())
	}
	return err
}

func (e *edit) hasSayOverOpenWork(ctx context.Context) (bool, error) {
	entries, err := e.openEntries(ctx)
	for _, work := range entries {
		if heeded, err := HasSay(ctx, e.tx.Conn, e.who, work); !heeded || err != nil {
			return false, err
		}
	}
	return err == nil, err
}
