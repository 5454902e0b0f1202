package task

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/decision"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
)

// Part is a subtask, which comes with its assignee.
type Part struct {
	*ent.Task
	// Work is the newest entry of a member who is its assignee, or nil.
	Work *ent.Entry
}

// Blocks reports whether someone is still working on the part. One that has failed, was stopped or has
// nobody holds nothing up, so that whoever waits for it hears of that.
func (p Part) Blocks() bool {
	assignee := p.Edges.Assignee
	return needsWork(p.Task) && assignee != nil && (!assignee.IsAi || p.Work != nil && inbox.IsOpen(p.Work))
}

// isDelegated reports whether a member gave the task out as a part of its own. A subtask that a person has
// added holds its parent up too, but its questions and its result are that person's.
func isDelegated(task *ent.Task) bool { return task.ParentID != nil && task.RequesterID != nil }

// Parts reads a task's subtasks, oldest first.
func Parts(ctx context.Context, conn db.Conn, parent *ent.Task) ([]Part, error) {
	tasks, err := conn.Task.Query().Where(enttask.ChainID(parent.ChainID), enttask.ParentID(parent.ID)).WithAssignee().Order(enttask.ByID()).All(ctx)
	if len(tasks) == 0 {
		return nil, err
	}
	runs, err := Runs(ctx, conn, db.Map(tasks, func(row *ent.Task) string { return row.ID })...)
	runsOf := db.Group(runs, func(work *ent.Entry) string { return work.SubjectID })
	return db.Map(tasks, func(row *ent.Task) Part {
		part := Part{Task: row}
		for _, work := range runsOf[row.ID] {
			if IsAssignee(row, work.AccountID) {
				part.Work = work
			}
		}
		return part
	}), err
}

// blockers names those who are still working on parts of the task, or is empty.
func (e *edit) blockers(ctx context.Context) (string, error) {
	parts, err := Parts(ctx, e.tx.Conn, e.Task)
	var names []string
	for _, part := range parts {
		if part.Blocks() && !slices.Contains(names, part.Edges.Assignee.Name) {
			names = append(names, part.Edges.Assignee.Name)
		}
	}
	return strings.Join(names, ", "), err
}

// relative is another task of the same chain, whose lock is held already.
func (e *edit) relative(ctx context.Context, id string) (*edit, error) {
	for from := e; from != nil; from = from.from {
		if from.ID == id {
			return from, nil
		}
	}
	row, err := db.Found(e.tx.Task.Query().Where(enttask.ID(id), enttask.ChainID(e.ChainID)).ForUpdate(db.NoKey).First(ctx))
	return &edit{Task: row, tx: e.tx, who: e.who, own: e.own, from: e}, err
}

func (e *edit) eachPart(ctx context.Context, change func(part *edit, work *ent.Entry) error) error {
	parts, err := Parts(ctx, e.tx.Conn, e.Task)
	for _, part := range parts {
		locked, err := e.relative(ctx, part.ID)
		if err != nil {
			return err
		}
		if err := change(locked, part.Work); err != nil {
			return err
		}
	}
	return err
}

// lead is the open entry of the member who has the parent task, with that task. It is nil if there is
// none, and a part then turns to people like any task. So a new assignee inherits the parts.
func (e *edit) lead(ctx context.Context) (*edit, *ent.Entry, error) {
	if e.ParentID == nil {
		return nil, nil, nil
	}
	parent, err := e.relative(ctx, *e.ParentID)
	if err != nil {
		return nil, nil, err
	}
	entries, err := parent.openEntries(ctx)
	if i := slices.IndexFunc(entries, func(work *ent.Entry) bool { return IsAssignee(parent.Task, work.AccountID) }); i >= 0 {
		return parent, entries[i], nil
	}
	return nil, nil, err
}

// reportUp tells the lead that a part has ended or changed hands. That is only information, and costs
// nothing, until no part is left to wait for.
func (e *edit) reportUp(ctx context.Context) error {
	parent, lead, err := e.lead(ctx)
	if lead == nil || lead == e.own {
		return err
	}
	blockers, err := parent.blockers(ctx)
	if err != nil {
		return err
	}
	arrival := parent.arrival(entry.OccasionSubtaskChanged, nil)
	if blockers == "" {
		return inbox.Rouse(ctx, e.tx, lead, arrival)
	}
	if inbox.Code(lead.Reason) == inbox.AwaitingSubtasks {
		lead.ReasonDetail = blockers
	}
	return inbox.Feed(ctx, e.tx, lead, arrival, false)
}

// askUp brings a person's comment on a part to the lead, if it comes from the part's assignee, or names the
// lead and may instruct it. It returns the account that it has reached, if any.
func (e *edit) askUp(ctx context.Context, comment *ent.Comment) ([]string, error) {
	parent, lead, err := e.lead(ctx)
	if lead == nil || IsAssignee(e.Task, lead.AccountID) {
		return nil, err
	}
	heeded, err := HasSay(ctx, e.tx.Conn, e.who, lead)
	asks := IsAssignee(e.Task, e.who.ID) && isDelegated(e.Task) || heeded && slices.Contains(comment.MentionIds, lead.AccountID)
	if err != nil || !asks {
		return nil, err
	}
	return []string{lead.AccountID}, inbox.Rouse(ctx, e.tx, lead, parent.arrival(entry.OccasionSubtaskQuestion, nil))
}

// releaseQuestions gives to people the parts' questions that the lead has left unanswered.
func (e *edit) releaseQuestions(ctx context.Context) error {
	return e.eachPart(ctx, func(part *edit, work *ent.Entry) error {
		if work == nil || inbox.Code(work.Reason) != inbox.AwaitingColleague {
			return nil
		}
		work, err := inbox.Lock(ctx, e.tx, work.ID)
		if err != nil {
			return err
		}
		person, err := part.responsible(ctx, work)
		if err != nil {
			return err
		}
		if err := decision.Open(ctx, e.tx, entdecision.KindQuestion, work, &ent.Comment{ID: *work.OutcomeID, TaskID: part.ID}, person.ID); err != nil {
			return err
		}
		if err := inbox.AwaitReply(ctx, e.tx, work, *work.OutcomeID, person.Name); err != nil {
			return err
		}
		return notify.Send(ctx, e.tx, notify.Notice{Kind: notify.Question, BrandID: e.BrandID, ActorID: work.AccountID, TaskID: part.ID}, person.ID)
	})
}

// closeParts ends the parts that a member made for a task that has been closed. A result that went into
// an accepted one is done with it. Whatever else is unfinished is cancelled, and costs nothing more.
func (e *edit) closeParts(ctx context.Context) error {
	return e.eachPart(ctx, func(part *edit, _ *ent.Entry) error {
		if IsClosed(part.Task) || !isDelegated(part.Task) {
			return nil
		}
		status := enttask.StatusCancelled
		if e.Status == enttask.StatusDone && part.Status == enttask.StatusInReview {
			if reviewed, err := part.awaitsReview(ctx); reviewed || err != nil {
				return err
			}
			status = enttask.StatusDone
		}
		return part.close(ctx, status)
	})
}

func (e *edit) awaitsReview(ctx context.Context) (bool, error) {
	return decision.Pending(e.tx.Conn).Where(entdecision.TaskID(e.ID), entdecision.KindEQ(entdecision.KindReview)).Exist(ctx)
}

func (e *edit) close(ctx context.Context, status enttask.Status) error {
	if err := e.moveTo(ctx, status); err != nil {
		return err
	}
	if status == enttask.StatusCancelled {
		if err := e.tell(ctx, notify.StatusChanged, e.followers()...); err != nil {
			return err
		}
	}
	return e.settle(ctx, nil)
}

// passDown has the parts follow the task's privacy and, where they had its customer, its new one.
func (e *edit) passDown(ctx context.Context, formerCustomer string) error {
	return e.eachPart(ctx, func(part *edit, _ *ent.Entry) error {
		before, turnsPrivate := part.fields(), e.Private && !part.Private
		if part.Private = e.Private; before["customer"] == formerCustomer {
			part.CustomerName, part.CustomerAddresses = e.CustomerName, e.CustomerAddresses
		}
		part.showTo(e.AssigneeID)
		if err := part.save(ctx, "task.updated", audit.Fields{"private": before["private"]}, audit.Fields{"private": strconv.FormatBool(part.Private)}); err != nil {
			return err
		}
		if turnsPrivate {
			if err := audit.Redact(ctx, e.tx, part.ID); err != nil {
				return err
			}
		}
		return cmp.Or(part.rehomeDecisions(ctx), part.passDown(ctx, formerCustomer))
	})
}

// showTo lets whoever has the parent task watch a private part, which it has to merge. It reports whether that is new.
func (e *edit) showTo(leadID *string) bool {
	hidden := leadID != nil && e.Private && !audience.TakesPart(e.Task, *leadID)
	if hidden {
		e.WatcherIds = append(e.WatcherIds, *leadID)
	}
	return hidden
}

// withParts lists the task's id, and those of all tasks below it.
func (e *edit) withParts(ctx context.Context) ([]string, error) {
	parts, err := e.tx.Task.Query().Where(enttask.ChainID(e.ChainID), enttask.DepthGT(e.Depth)).Order(enttask.ByDepth()).Select(enttask.FieldParentID).All(ctx)
	return WithParts(e.ID, parts), err
}

// WithParts lists a task's id, and those of the tasks below it among some of its chain, given parents first.
func WithParts(id string, chained []*ent.Task) []string {
	ids := []string{id}
	for _, part := range chained {
		if slices.Contains(ids, input.Or(part.ParentID, "")) {
			ids = append(ids, part.ID)
		}
	}
	return ids
}
