package task

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
	"tenure/server/work/chain"
)

// edit is a locked task that one actor changes in one transaction.
type edit struct {
	*ent.Task
	tx  *db.Tx
	who *actor.Actor
	// own is the entry of a member who acts. It stands in for its row, so that there is one copy.
	own *ent.Entry
	// from is the task of the same chain whose change led to this one.
	from *edit
	// requesterID is the person whom new work is for, where that is not the actor.
	requesterID string
	// forced is set where the change only follows from another, so that it corrects nobody.
	forced bool
	// fresh is set while the task is being created, so that it has no work and no log yet.
	fresh bool
}

// lock takes a task's chain and the task, without asking who may change it.
func lock(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*edit, error) {
	locked, err := db.Found(tx.Task.Query().Where(chain.Locking(id)).ForUpdate(db.NoKey).First(ctx))
	return &edit{Task: locked, tx: tx, who: who}, err
}

// open takes a task that the actor can see and has the right to change.
func open(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, right actor.Right) (*edit, error) {
	e, err := lock(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if !audience.CanSee(who, e.Task) {
		return nil, fault.NotFound()
	}
	return e, who.Require(e.BrandID, right)
}

// save writes the task, and logs how it differs from before.
func (e *edit) save(ctx context.Context, action string, before, after audit.Fields) error {
	e.UpdatedAt = e.tx.Now
	// Plain SQL is one prepared statement whatever is null.
	_, err := e.tx.ExecContext(db.Latest(ctx, e.ID), `
		UPDATE tasks SET updated_at = $2, title = $3, status = $4, type = $5, priority = $6, private = $7, watcher_ids = $8, hand_overs = $9,
			customer_addresses = $10, customer_name = $11, description = $12, assignee_id = $13, due_date = $14
		WHERE id = $1`,
		e.ID, e.UpdatedAt, e.Title, e.Status, e.Type, e.Priority, e.Private, db.Strings(e.WatcherIds), e.HandOvers,
		db.Strings(e.CustomerAddresses), e.CustomerName, e.Description, e.AssigneeID, e.DueDate)
	if err != nil {
		return err
	}
	live.Touch(e.tx, e.ID)
	who := e.who
	if who == nobody {
		who = nil
	}
	return audit.Record(ctx, e.tx, who, audit.Event{
		BrandID: e.BrandID, Action: action, SubjectID: e.ID, SubjectName: e.Title, Private: e.Private, Before: before, After: after,
		Correctable: !e.forced && !e.fresh && slices.Contains([]string{"task.updated", "task.assigned", "task.file_removed"}, action),
	})
}

func (e *edit) fields() audit.Fields {
	return audit.Fields{
		"title":       e.Title,
		"description": audit.Show(e.Description),
		"type":        string(e.Type),
		"priority":    string(e.Priority),
		"dueDate":     audit.Show(e.DueDate),
		"customer":    strings.TrimSpace(audit.Show(e.CustomerName) + " " + strings.Join(e.CustomerAddresses, ", ")),
		"private":     strconv.FormatBool(e.Private),
	}
}

// openEntries locks the work that is under way on the task.
func (e *edit) openEntries(ctx context.Context) ([]*ent.Entry, error) {
	entries, err := inbox.LockOpen(ctx, e.tx, e.ID)
	for i, work := range entries {
		if e.own != nil && work.ID == e.own.ID {
			entries[i] = e.own
		}
	}
	return entries, err
}

var ranks = []enttask.Priority{enttask.PriorityLow, enttask.PriorityNormal, enttask.PriorityHigh, enttask.PriorityUrgent}

func (e *edit) subject() inbox.Subject {
	return inbox.Subject{Kind: entry.SubjectKindTask, ID: e.ID, ChainID: e.ChainID, Priority: slices.Index(ranks, e.Priority), DueDate: e.DueDate}
}

func (e *edit) arrival(occasion entry.Occasion, causeID *string) inbox.Arrival {
	return inbox.Arrival{Subject: e.subject(), Occasion: occasion, RequesterID: cmp.Or(e.requesterID, e.who.ID), CauseID: causeID}
}

// followers are the accounts that hear of the task's changes.
func (e *edit) followers() []string {
	if e.AssigneeID == nil || slices.Contains(e.WatcherIds, *e.AssigneeID) {
		return slices.Clone(e.WatcherIds)
	}
	return append(slices.Clone(e.WatcherIds), *e.AssigneeID)
}

// tell notifies those of the accounts who are people and can see the task.
func (e *edit) tell(ctx context.Context, kind notify.Kind, accountIDs ...string) error {
	accountIDs = without(accountIDs, e.who.ID)
	if len(accountIDs) == 0 {
		return nil
	}
	actors, err := auth.Actors(ctx, e.tx.Conn, accountIDs...)
	if err != nil {
		return err
	}
	people := slices.DeleteFunc(accountIDs, func(id string) bool { return actors[id].IsAI || !audience.CanSee(actors[id], e.Task) })
	return notify.Send(ctx, e.tx, notify.Notice{Kind: kind, BrandID: e.BrandID, ActorID: e.who.ID, TaskID: e.ID}, people...)
}

func (e *edit) nameOf(ctx context.Context, accountID *string) (string, error) {
	if accountID == nil {
		return "", nil
	}
	named, err := e.tx.Account.Get(ctx, *accountID)
	return input.Or(named, ent.Account{}).Name, err
}

func without(ids []string, removed ...string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(removed, id) })
}
