package toolbox

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/step"
	enttask "tenure/ent/task"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/agent/transcript"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
	"tenure/server/work/task"
)

const (
	listLength = 20
	// No page size cuts this: a whole task is paged like any long result.
	wholeTask = 1 << 20
)

// Other tasks are open to a member only if they are not private, even to itself: what it reads it
// could repeat on the task at hand.

func search(ctx context.Context, env Env, args struct {
	Query string `json:"query"`
}) (llm.Result, error) {
	if env.Peer != nil && !env.Peer.Actor.Holds(env.Member.BrandID, actor.TasksView) {
		return llm.Result{}, tool.Mistaken("Your role does not let you read tasks.")
	}
	confined, err := env.confines(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	filter := task.Filter{BrandID: env.Member.BrandID, Search: &args.Query, PublicOnly: true, WithTickets: true, Among: confined, SkipComments: confined != nil}
	found, err := task.List(ctx, env.Tx.Conn, env.Actor, filter, db.Page{First: new(listLength)})
	var lines []string
	for _, hit := range found.Nodes {
		if hit.ID != env.Entry.SubjectID {
			lines = append(lines, taskLine(hit, string(hit.Status)))
		}
	}
	if len(lines) == 0 {
		return tool.Say("No other task has all of these words."), err
	}
	return tool.Say("The newest tasks with these words, which `read_task` opens:\n%s", strings.Join(lines, "\n")), env.seeTitles(ctx, found.Nodes)
}

func readTask(ctx context.Context, env Env, args struct {
	TaskID string `json:"taskId,omitempty"`
}) (llm.Result, error) {
	id := path.Base(cmp.Or(strings.Trim(args.TaskID, " ()"), env.Entry.SubjectID))
	readable, err := env.readable(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	read, err := db.OrNil(env.Tx.Task.Query().Where(enttask.ID(id), readable).Only(ctx))
	if read == nil {
		return llm.Result{}, cmp.Or(err, tool.Mistaken("There is no task with this id that you can read here."))
	}
	isOwn := env.Peer == nil && (task.IsAssignee(read, env.Actor.ID) && env.Talk != nil || id == env.Entry.SubjectID || input.Or(read.ParentID, "") == env.Entry.SubjectID)
	if !isOwn && (!env.Terms.Opens(permit.Search) || env.Peer != nil && !env.Peer.Terms.Opens(permit.Search)) {
		return llm.Result{}, tool.Mistaken("You can read only your own task. Leave the id out.")
	}
	shown, err := env.ReadTask(ctx, read, wholeTask)
	if err != nil {
		return llm.Result{}, err
	}
	confined, err := env.confines(ctx)
	switch {
	case err != nil:
	case confined != nil && read.ChainID != *env.Entry.ChainID: // Comments there may tell of other customers' records.
		shown.Comments, _, err = env.ReadLetters(ctx, read, wholeTask)
	default:
		shown.Comments, _, err = env.ReadThread(ctx, read, wholeTask)
	}
	if err != nil {
		return llm.Result{}, err
	}
	text := prompt.Describe(shown)
	if env.Talk != nil {
		done, err := env.account(ctx, read)
		if text += done; err != nil {
			return llm.Result{}, err
		}
	}
	if id != env.Entry.SubjectID && audience.KeepsToItself(read) {
		return llm.Result{Text: prompt.Outside(text)}, env.SeeOutsideContent(ctx)
	}
	return llm.Result{Text: text}, nil
}

func readMore(ctx context.Context, env Env, args struct {
	StepID string `json:"stepId,omitempty"`
	Page   int    `json:"page"`
}) (llm.Result, error) {
	which := step.ID(strings.TrimSpace(args.StepID))
	if args.StepID == "" {
		which = step.And(step.ToolNEQ("read_more"), func(s *entsql.Selector) {
			s.Where(entsql.P(func(b *entsql.Builder) { b.WriteString("octet_length(result) > ").Arg(env.PageSize) }))
		})
	}
	long, err := db.OrNil(env.Tx.Step.Query().Where(step.EntryID(env.Entry.ID), which).Order(ent.Desc(step.FieldID)).First(ctx))
	if err != nil {
		return llm.Result{}, err
	}
	if long == nil {
		return llm.Result{}, tool.Mistaken("There is no such result. Use `read_more` only where a result says that it has more pages.")
	}
	return llm.Result{Text: transcript.Page(long, env.PageSize, args.Page)}, nil
}

func ownInbox(ctx context.Context, env Env, _ struct{}) (llm.Result, error) {
	entries, err := env.Tx.Entry.Query().
		Where(entry.MemberID(env.Member.ID), entry.StateIn(inbox.OpenStates...), entry.IDNEQ(env.Entry.ID), inbox.Own).
		Order(entry.ByPriority(entsql.OrderDesc()), entry.ByID()).Limit(listLength).All(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	subjectIDs := db.Map(entries, func(work *ent.Entry) string { return work.SubjectID })
	readable, err := env.readable(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	tasks, err := env.Tx.Task.Query().Where(enttask.IDIn(subjectIDs...), enttask.Private(false), readable).All(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	byID := db.Index(tasks, func(open *ent.Task) string { return open.ID })
	lines := []string{taskLine(env.Task, "you are working on it now")}
	for _, work := range entries {
		if open := byID[work.SubjectID]; open != nil {
			lines = append(lines, taskLine(open, string(work.State)))
		}
	}
	return llm.Result{Text: strings.Join(lines, "\n")}, env.seeTitles(ctx, tasks)
}

// seeTitles counts another customer request's title as outside content, since it is often a mail's subject.
func (env Env) seeTitles(ctx context.Context, listed []*ent.Task) error {
	if slices.ContainsFunc(listed, func(other *ent.Task) bool {
		return other.ID != env.Entry.SubjectID && other.Type == enttask.TypeCustomerRequest
	}) {
		return env.SeeOutsideContent(ctx)
	}
	return nil
}

func taskLine(listed *ent.Task, state string) string {
	return fmt.Sprintf("- %s (id %s; %s; priority %s; due %s)",
		prompt.Quote(listed.Title), listed.ID, state, listed.Priority, input.Or(listed.DueDate, "any time"))
}
