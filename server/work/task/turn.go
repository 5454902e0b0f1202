package task

import (
	"context"
	"slices"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	entdecision "tenure/ent/decision"
	entfile "tenure/ent/file"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
	"tenure/server/org/decision"
	"tenure/server/org/file"
	"tenure/server/org/inbox"
	"tenure/server/org/notify"
	"tenure/server/work/chain"
)

// Worker is a member at work, with its own rights.
type Worker struct {
	Actor *actor.Actor
	// Member comes with its brand.
	Member   *ent.Member
	Settings setting.Settings
	Terms    permit.Terms
}

// Language is the one that the member writes in.
func (w Worker) Language() lang.Language {
	return input.Or(w.Member.Language, w.Member.Edges.Brand.Language)
}

// Turn is a member's hold on its task for one transaction. It reaches no further than that task's parts
// and parent.
type Turn struct {
	Worker
	Task  *ent.Task
	Entry *ent.Entry
	edit  *edit
}

// Seen is a task as a session last read it, which most steps leave as it is.
type Seen struct {
	task    *ent.Task
	version string
}

// TakeTurn locks a task and then the member's entry on it. It reads the task only if that has changed since it was seen.
func TakeTurn(ctx context.Context, tx *db.Tx, worker Worker, seen *Seen, taskID, entryID string) (*Turn, error) {
	own, version, err := inbox.LockWith(ctx, tx, entryID, chain.LockedVersion, taskID)
	if err == nil && (version != seen.version || seen.task == nil) {
		seen.task, err = db.Found(tx.Task.Get(ctx, taskID))
		seen.version = version
	}
	if err != nil {
		return nil, err
	}
	row := *seen.task
	row.WatcherIds, row.CustomerAddresses = slices.Clone(row.WatcherIds), slices.Clone(row.CustomerAddresses)
	return &Turn{worker, &row, own, &edit{Task: &row, tx: tx, who: worker.Actor, own: own}}, nil
}

// Permitted reports whether the member's rights still cover the task.
func (t *Turn) Permitted() bool {
	return audience.CanSee(t.Actor, t.Task) && t.Actor.Holds(t.Task.BrandID, actor.TasksEdit)
}

// Owns reports whether the task's status is the member's to move. Otherwise it only lends a hand,
// and a person's decision to close the task stands.
func (t *Turn) Owns() bool { return IsAssignee(t.Task, t.Actor.ID) && !IsClosed(t.Task) }

// TakeOn posts the member's plan and starts the task. It reports false if the entry has a plan already.
func (t *Turn) TakeOn(ctx context.Context, plan string) (bool, error) {
	e := t.edit
	planned, err := e.tx.Comment.Query().Where(
		entcomment.TaskID(e.ID), entcomment.AuthorID(e.who.ID), entcomment.KindEQ(entcomment.KindPlan), entcomment.CreatedAtGTE(t.Entry.CreatedAt),
	).Exist(ctx)
	if err != nil {
		return false, err
	}
	if !planned {
		_, _, err = t.post(ctx, message{kind: entcomment.KindPlan, field: "plan", text: plan, lead: new(phrase.New("Taken on, my plan:"))})
	}
	if err == nil && t.Owns() && !IsTicket(t.Task) {
		err = e.moveTo(ctx, enttask.StatusInProgress)
	}
	return !planned, err
}

// Ask posts a question, and parks the entry until a person answers or, for a part, its lead.
func (t *Turn) Ask(ctx context.Context, question string) error {
	if asked, err := t.askLead(ctx, question); asked || err != nil {
		return err
	}
	comment, asked, err := t.post(ctx, message{kind: entcomment.KindQuestion, field: "question", text: question, notice: notify.Question})
	if err != nil {
		return err
	}
	if err := decision.Open(ctx, t.edit.tx, entdecision.KindQuestion, t.Entry, comment, asked.ID); err != nil {
		return err
	}
	return inbox.AwaitReply(ctx, t.edit.tx, t.Entry, comment.ID, asked.Name)
}

// TellOfOutage lets the person in charge know that the work has long been waiting for the provider.
func (t *Turn) TellOfOutage(ctx context.Context) error {
	person, err := t.edit.responsible(ctx, t.Entry)
	if err != nil {
		return err
	}
	return t.edit.tell(ctx, notify.ProviderOutage, person.ID)
}

// SeeOutsideContent marks the task's whole chain for good: what its members write from now on may carry a
// stranger's words.
func (t *Turn) SeeOutsideContent(ctx context.Context) error {
	t.Task.SawOutsideContent = true
	return chain.SeeOutsideContent(ctx, t.edit.tx, t.Task.ChainID)
}

// AddFile attaches a file that the member wrote. It replaces one of that name which the member has
// not yet reported with.
func (t *Turn) AddFile(ctx context.Context, written file.Prepared) error {
	e := t.edit
	drafts, err := e.tx.File.Query().
		Where(entfile.TaskID(e.ID), entfile.AuthorID(e.who.ID), entfile.Name(written.Name), entfile.CommentIDIsNil()).IDs(ctx)
	if err != nil {
		return err
	}
	if err := file.Remove(ctx, e.tx, drafts...); err != nil {
		return err
	}
	stored, err := file.Store(ctx, e.tx, e.who, e.BrandID, written)
	if err != nil {
		return err
	}
	return e.attach(ctx, nil, []string{stored.ID})
}
