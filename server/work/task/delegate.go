package task

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tenure/ent"
	entchannel "tenure/ent/channel"
	entcomment "tenure/ent/comment"
	"tenure/ent/entry"
	entpost "tenure/ent/post"
	enttask "tenure/ent/task"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/auth"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
)

// Subtask is work that a member gives to a colleague.
type Subtask struct {
	AssigneeID, Title, Description string
	DueDate                        *string
}

// AssignSubtask gives a colleague a part of the member's task, for the same person and in the same chain.
func (t *Turn) AssignSubtask(ctx context.Context, in Subtask) (*ent.Task, error) {
	if !t.Owns() {
		return nil, fault.Conflict("Only the assignee of an unfinished task can split it.")
	}
	if err := t.requireTaker(ctx, in.AssigneeID); err != nil {
		return nil, err
	}
	twin, err := db.OrNil(t.edit.tx.Task.Query().Where(
		enttask.ChainID(t.Task.ChainID), enttask.ParentID(t.Task.ID), enttask.AssigneeID(in.AssigneeID), enttask.TitleEqualFold(input.OneLine(in.Title)),
		enttask.StatusIn(enttask.StatusOpen, enttask.StatusInProgress),
	).First(ctx))
	if twin != nil || err != nil {
		return nil, cmp.Or(err, fault.Conflict("This colleague already has an open subtask with this title."))
	}
	part, err := create(ctx, t.edit.tx, t.Actor, CreateInput{
		BrandID: t.Task.BrandID, Title: in.Title, Description: &in.Description, AssigneeID: &in.AssigneeID,
		Type: &t.Task.Type, Priority: &t.Task.Priority, DueDate: cmp.Or(in.DueDate, t.Task.DueDate),
	}, Origin{RequesterID: t.Entry.RequesterID}, t.edit)
	if err != nil || t.Task.Status != enttask.StatusOpen || IsTicket(t.Task) {
		return part, err
	}
	return part, t.edit.moveTo(ctx, enttask.StatusInProgress)
}

// requireTaker refuses a colleague who cannot be given work that follows from the member's task. A task is
// private by itself if it comes from a direct message. Whoever asked for it there expects colleagues to get
// their share, and each sees no more than that.
func (t *Turn) requireTaker(ctx context.Context, accountID string) error {
	direct, err := t.edit.tx.Post.Query().
		Where(entpost.ID(input.Or(t.Task.PostID, "")), entpost.HasChannelWith(entchannel.KindEQ(entchannel.KindDirect))).Exist(ctx)
	if err != nil {
		return err
	}
	_, err = t.colleagueFor(ctx, "assigneeId", accountID, direct && !t.Task.PayOpened)
	return err
}

// Answer comments on a part of the member's task, and has a member who asked there go on. It reports
// false if the part has gone back and forth too often, and is now with a person.
func (t *Turn) Answer(ctx context.Context, partID, answer string) (bool, error) {
	part, err := t.ownPart(ctx, partID)
	if err != nil {
		return false, err
	}
	assignee, err := part.nameOf(ctx, part.AssigneeID)
	if err != nil {
		return false, err
	}
	entries, err := part.openEntries(ctx)
	if err != nil {
		return false, err
	}
	var form input.Form
	if form.Text("answer", &answer, textLimit); form.Err() != nil {
		return false, form.Err()
	}
	var mentioned []string
	if part.AssigneeID != nil {
		answer, mentioned = "@"+Escape(assignee)+footerBreak+answer, []string{*part.AssigneeID}
	}
	comment, err := part.write(ctx, entcomment.KindComment, answer, mentioned)
	if err != nil {
		return false, err
	}
	if err := part.tell(ctx, notify.Mentioned, mentioned...); err != nil {
		return false, err
	}
	i := slices.IndexFunc(entries, func(work *ent.Entry) bool { return inbox.Code(work.Reason) == inbox.AwaitingColleague })
	if i < 0 {
		return true, part.reach(ctx, news{occasion: entry.OccasionCommented, causeID: &comment.ID})
	}
	if part.HandOvers >= t.Settings.MaxPingPong {
		return false, part.escalate(ctx, t.Member)
	}
	part.HandOvers++
	return true, db.Steps(
		func() error { return part.save(ctx, "task.updated", audit.Fields{}, audit.Fields{}) },
		func() error {
			return inbox.Rouse(ctx, part.tx, entries[i], part.arrival(entry.OccasionAnswered, &comment.ID))
		},
		func() error { return inbox.Queue(ctx, part.tx, entries[i]) },
	)
}

// Withdraw cancels an unfinished part that a member has given out, and says why.
func (t *Turn) Withdraw(ctx context.Context, partID, reason string) error {
	part, err := t.ownPart(ctx, partID)
	if err != nil {
		return err
	}
	var form input.Form
	if form.Text("reason", &reason, textLimit); !needsWork(part.Task) || !isDelegated(part.Task) {
		form.Check(fault.Conflict("You can withdraw only an unfinished subtask, and none that a person has added."))
	}
	if form.Err() != nil {
		return form.Err()
	}
	if _, err := part.write(ctx, entcomment.KindComment, reason, nil); err != nil {
		return err
	}
	return part.close(ctx, enttask.StatusCancelled)
}

func (t *Turn) ownPart(ctx context.Context, id string) (*edit, error) {
	part, err := t.edit.relative(ctx, strings.TrimSpace(id))
	if fault.From(err) != nil || err == nil && (input.Or(part.ParentID, "") != t.Task.ID || !t.Owns()) {
		return nil, fault.Invalid("subtaskId", "This is not the id of a subtask of your task.")
	}
	return part, err
}

// askLead brings a part's question to the member who has the parent task, and reports whether there is one.
func (t *Turn) askLead(ctx context.Context, question string) (bool, error) {
	e := t.edit
	parent, lead, err := t.lead(ctx)
	if lead == nil {
		return false, err
	}
	asked, err := auth.Actor(ctx, e.tx.Conn, lead.AccountID)
	if err != nil {
		return false, err
	}
	tooOften := e.HandOvers >= t.Settings.MaxPingPong
	comment, _, err := t.post(ctx, message{kind: entcomment.KindQuestion, field: "question", text: question, notice: notify.Question, to: asked})
	if err != nil {
		return false, err
	}
	if tooOften {
		if err := inbox.End(ctx, e.tx, t.Entry, entry.StateHandedOver, inbox.Cause{}, &comment.ID); err != nil {
			return false, err
		}
		return true, t.escalate(ctx)
	}
	e.HandOvers++
	return true, db.Steps(
		func() error { return e.save(ctx, "task.updated", audit.Fields{}, audit.Fields{}) },
		func() error {
			return inbox.Await(ctx, e.tx, t.Entry, inbox.Cause{Code: inbox.AwaitingColleague, Detail: asked.Name}, &comment.ID)
		},
		func() error { return inbox.Rouse(ctx, e.tx, lead, parent.arrival(entry.OccasionSubtaskQuestion, nil)) },
	)
}

// lead is whom the member turns to with a delegated part, unless that would be itself. A restricted member
// turns to people, since no AI may answer it.
func (t *Turn) lead(ctx context.Context) (*edit, *ent.Entry, error) {
	if !isDelegated(t.Task) || t.Member.Restricted {
		return nil, nil, nil
	}
	parent, lead, err := t.edit.lead(ctx)
	if lead == nil || !t.Owns() || lead.AccountID == t.Actor.ID {
		return nil, nil, err
	}
	return parent, lead, nil
}
