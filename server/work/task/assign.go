package task

import (
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/auth"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/org/notify"
)

// colleague is an account that a task is to name. Its member is nil for a person.
type colleague struct {
	*actor.Actor
	member *ent.Member
}

// colleague reads an account of the brand that holds a right and that the actor may address.
func (e *edit) colleague(ctx context.Context, field, accountID string, right actor.Right) (colleague, error) {
	position, err := member.Engage(ctx, e.tx, accountID)
	if err != nil {
		return colleague{}, err
	}
	actors, err := auth.Actors(ctx, e.tx.Conn, accountID)
	found := actors[accountID]
	switch {
	case err != nil:
	case found == nil || !found.BelongsTo(e.BrandID):
		err = fault.Invalid(field, "Choose a person or an AI team member of this brand.")
	case !found.Holds(e.BrandID, right):
		err = fault.Invalid(field, "%s lacks the right “%s”. Choose someone else, or change the role.", found.Name, right.Label())
	case found.IsAI:
		err = member.MayAddress(e.who, position)
	}
	if err == nil {
		err = e.requireConfidence(ctx, colleague{found, position})
	}
	return colleague{found, position}, err
}

// assign is a person's choice of who is responsible. Choosing a member again has it try once more.
func (e *edit) assign(ctx context.Context, accountID *string) error {
	if accountID == nil {
		return e.reassign(ctx, nil, inbox.Cause{Code: inbox.Reassigned})
	}
	if IsAssignee(e.Task, *accountID) {
		last, err := e.lastEntry(ctx, *accountID)
		if last == nil || !brokeOff(last) || !needsWork(e.Task) {
			return err
		}
	}
	next, err := e.colleague(ctx, "assigneeId", *accountID, actor.TasksEdit)
	if err != nil {
		return err
	}
	e.HandOvers = 0
	if next.IsAI && e.Status == enttask.StatusInReview {
		if err := e.moveTo(ctx, enttask.StatusOpen); err != nil {
			return err
		}
	}
	if err := e.reassign(ctx, accountID, inbox.Cause{Code: inbox.Reassigned}); err != nil {
		return err
	}
	if !next.IsAI {
		return e.tell(ctx, notify.Assigned, next.ID)
	}
	if IsClosed(e.Task) {
		return nil
	}
	if e.who.IsAI && e.ParentID != nil {
		return e.engage(ctx, next.member, e.arrival(entry.OccasionDelegated, nil))
	}
	return e.engage(ctx, next.member, e.arrival(entry.OccasionAssigned, nil))
}

// reassign changes who is responsible, and ends the former assignee's work.
func (e *edit) reassign(ctx context.Context, accountID *string, why inbox.Cause) error {
	formerID := e.AssigneeID
	if formerID != nil && *formerID != input.Or(accountID, "") {
		if err := e.stopWork(ctx, why, func(work *ent.Entry) bool { return work.AccountID == *formerID }); err != nil {
			return err
		}
		if err := decision.Close(ctx, e.tx, e.who, decision.Lapsed, e.ID, leftUndone); err != nil {
			return err
		}
	}
	from, err := e.nameOf(ctx, formerID)
	if err != nil {
		return err
	}
	to, err := e.nameOf(ctx, accountID)
	if err != nil {
		return err
	}
	e.AssigneeID, e.forced = accountID, why.Code != inbox.Reassigned
	if err := e.save(ctx, "task.assigned", audit.Fields{"assignee": from}, audit.Fields{"assignee": to}); err != nil || !e.Private {
		return err
	}
	return e.eachPart(ctx, func(part *edit, _ *ent.Entry) error {
		if !part.showTo(accountID) {
			return nil
		}
		part.forced = true
		return part.save(ctx, "task.updated", audit.Fields{}, audit.Fields{"watcher": to})
	})
}

// lastEntry is the newest work of an account on the task, or nil.
func (e *edit) lastEntry(ctx context.Context, accountID string) (*ent.Entry, error) {
	return db.OrNil(e.tx.Entry.Query().
		Where(entry.SubjectID(e.ID), entry.AccountID(accountID), inbox.Own).
		Order(ent.Desc(entry.FieldID)).First(ctx))
}

func brokeOff(work *ent.Entry) bool {
	return work.State == entry.StateFailed || work.State == entry.StateStopped
}

// fallTo gives the task to a person because nobody else is left to do it. If that person cannot act
// on it, it goes to someone who takes part and can, or else to nobody.
func (e *edit) fallTo(ctx context.Context, personID string, why inbox.Code) error {
	heir, err := e.firstWhoCanAct(ctx, append([]string{personID, input.Or(e.RequesterID, e.CreatorID)}, e.WatcherIds...)...)
	if err != nil {
		return err
	}
	if heir == nil {
		return e.reassign(ctx, nil, inbox.Cause{Code: inbox.Reassigned})
	}
	if err := e.reassign(ctx, &heir.ID, inbox.Cause{Code: why, Detail: heir.Name}); err != nil {
		return err
	}
	if why == inbox.PingPong {
		return e.tell(ctx, notify.PingPong, heir.ID)
	}
	return e.tell(ctx, notify.Assigned, heir.ID)
}
