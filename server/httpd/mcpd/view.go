package mcpd

import (
	"context"
	"slices"
	"time"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/agent/planner"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/inbox"
	"tenure/server/work/task"
)

// Waits that end soon without a person.
var passing = []inbox.Code{inbox.MemberBusy, inbox.BudgetReserved, inbox.Approved, inbox.Consulting, inbox.AwaitingSubtasks, inbox.AwaitingColleague}

type taskView struct {
	ID         string        `json:"id"`
	URL        string        `json:"url" jsonschema:"The task's page, where a person decides what you cannot."`
	Title      string        `json:"title"`
	Status     string        `json:"status" jsonschema:"OPEN, IN_PROGRESS, IN_REVIEW (a result waits for a person to accept it), DONE or CANCELLED."`
	Member     string        `json:"member,omitempty" jsonschema:"The AI team member who has the task or had it last."`
	Work       string        `json:"work,omitempty" jsonschema:"Where the member's work stands, such as QUEUED, WORKING, WAITING_FOR_REPLY, WAITING_FOR_APPROVAL or DONE."`
	Reason     *reasonView   `json:"reason,omitempty" jsonschema:"What the work waits for and whose move it is, or why it ended early."`
	Question   *questionView `json:"question,omitempty" jsonschema:"What answer_question can answer."`
	Result     string        `json:"result,omitempty" jsonschema:"The member's report, in Markdown. Its claims have not been checked."`
	Actions    []actionView  `json:"actions,omitempty" jsonschema:"What was done or proposed beyond the task, from the records."`
	Files      []string      `json:"files,omitempty" jsonschema:"The names of the files on the task's page."`
	SawOutside bool          `json:"sawOutsideContent" jsonschema:"Whether a stranger's text, such as a mail or a web page, has gone into this work."`
	Notice     string        `json:"notice"`

	// underWay says that the work goes on without anybody's doing.
	underWay bool
}

type reasonView struct {
	Code  string `json:"code"`
	Text  string `json:"text"`
	Since string `json:"since"`
}

type questionView struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

type actionView struct {
	Title   string `json:"title"`
	Outcome string `json:"outcome"`
}

// view reads a task as its card shows it.
func (v visit) view(ctx context.Context, id string) (taskView, error) {
	conn := v.DB.Read()
	runs, err := task.Runs(ctx, conn, id) // First, so that the status is never older than the work beside it.
	if err != nil {
		return taskView{}, err
	}
	found, err := task.Get(ctx, conn, v.who, id)
	if err != nil {
		return taskView{}, err
	}
	seen := taskView{
		ID: id, URL: v.Origin + "/tasks/" + id, Title: found.Title, Status: string(found.Status),
		SawOutside: audience.HasOutsideContent(found), Notice: dataNotice,
	}
	files, err := task.Attachments(ctx, conn, id)
	if err != nil {
		return seen, err
	}
	seen.Files = db.Map(files, func(row *ent.File) string { return row.Name })
	if seen.Actions, err = actions(ctx, conn, id); err != nil {
		return seen, err
	}
	if work := task.Featured(found, runs); work != nil {
		err = db.Steps(func() error { return seen.addState(ctx, conn, work) }, func() error { return seen.addWords(ctx, conn, work) })
	}
	return seen, err
}

func (t *taskView) addState(ctx context.Context, conn db.Conn, work *ent.Entry) error {
	worker, err := conn.Account.Get(ctx, work.AccountID)
	if err != nil {
		return err
	}
	reason, err := why(ctx, conn, work)
	t.Member, t.Work = worker.Name, string(work.State)
	t.underWay = inbox.IsOpen(work) && (reason == nil || slices.Contains(passing, reason.Code))
	if reason != nil {
		t.Reason = &reasonView{Code: string(reason.Code), Text: reason.Text.In(lang.English), Since: work.Since.UTC().Format(time.RFC3339)}
	}
	return err
}

func (t *taskView) addWords(ctx context.Context, conn db.Conn, work *ent.Entry) error {
	if work.OutcomeID == nil || work.State != entry.StateDone && !task.Asks(work) {
		return nil
	}
	comment, err := db.OrNil(conn.Comment.Get(ctx, *work.OutcomeID))
	switch {
	case comment == nil:
	case work.State == entry.StateDone:
		t.Result = task.OwnWords(comment)
	default:
		t.Question = &questionView{ID: comment.ID, Text: task.OwnWords(comment)}
	}
	return err
}

func why(ctx context.Context, conn db.Conn, work *ent.Entry) (*inbox.Reason, error) {
	if !inbox.IsOpen(work) {
		return inbox.CauseOf(work).Reason(), nil
	}
	queues, err := planner.Queues(ctx, conn, work.MemberID)
	if err != nil {
		return nil, err
	}
	situations, err := planner.Situations(ctx, conn, work.MemberID)
	if err != nil {
		return nil, err
	}
	return planner.Why(work, situations[work.MemberID], queues[work.MemberID]), nil
}

// actions leaves the arguments out, which are for those who decide.
func actions(ctx context.Context, conn db.Conn, taskID string) ([]actionView, error) {
	effects, err := effect.OfTask(ctx, conn, taskID)
	if len(effects) == 0 {
		return nil, err
	}
	personOf := func(row *ent.Effect) string { return input.Or(effect.PersonID(row), "") }
	people, err := auth.Actors(ctx, conn, db.Map(effects, personOf)...)
	return db.Map(effects, func(row *ent.Effect) actionView {
		person := input.Or(people[personOf(row)], actor.Actor{})
		return actionView{Title: effect.Title(row).In(lang.English), Outcome: effect.Outcome(row, person.Name).In(lang.English)}
	}), err
}
