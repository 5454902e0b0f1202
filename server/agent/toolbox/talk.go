package toolbox

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/agent/transcript"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

const (
	stepsRecalled = 40
)

func reply(ctx context.Context, env Env, args struct {
	Text string `json:"text"`
}) (llm.Result, error) {
	return tool.Say("Your reply is posted."), env.Talk.Reply(ctx, args.Text)
}

func createTask(ctx context.Context, env Env, args struct {
	Title       string `json:"title"`
	Description string `json:"description" jsonschema:"All that was asked for. You will not see this conversation while you work on it."`
	DueDate     string `json:"dueDate,omitempty" jsonschema:"YYYY-MM-DD"`
}) (llm.Result, error) {
	due, err := dueDate(args.DueDate)
	if err != nil {
		return llm.Result{}, err
	}
	made, err := env.Talk.CreateTask(ctx, args.Title, args.Description, due)
	if err != nil {
		return llm.Result{}, err
	}
	return tool.Say("%s is now your task, and you will start on it after this. Say so with `reply`.", link(made)), nil
}

func ownWork(ctx context.Context, env Env, _ struct{}) (llm.Result, error) {
	readable, err := env.readable(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	entries, err := env.Tx.Entry.Query().Where(entry.MemberID(env.Member.ID), entry.SubjectKindEQ(entry.SubjectKindTask), inbox.Own).
		Order(ent.Desc(entry.FieldID)).Limit(listLength).All(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	tasks, err := env.Tx.Task.Query().Where(enttask.IDIn(db.Map(entries, func(work *ent.Entry) string { return work.SubjectID })...), readable).All(ctx)
	if len(tasks) == 0 {
		return tool.Say("You have no work that you can speak of here."), err
	}
	byID := db.Index(tasks, func(row *ent.Task) string { return row.ID })
	lines := []string{"Your latest runs, from the records. `read_task` says what you did in one, and why. Give the link when you speak of it:"}
	for _, work := range entries {
		if on := byID[work.SubjectID]; on != nil {
			state := string(work.State) + " since " + brand.Local(env.Member.Edges.Brand, work.Since).Format("2006-01-02 15:04")
			if reason := inbox.CauseOf(work).Reason(); reason != nil {
				state += ". " + prompt.Quote(reason.Text.String())
			}
			lines = append(lines, "- "+link(on)+": "+state)
		}
	}
	return llm.Result{Text: strings.Join(lines, "\n")}, env.seeTitles(ctx, tasks)
}

// account tells, in a conversation, what was done on a task. The member's own steps with their reasons
// are added where everyone who will read the answer may see steps.
func (env Env) account(ctx context.Context, on *ent.Task) (string, error) {
	deeds, err := effect.Deeds(ctx, env.Tx.Conn, on.ID)
	if err != nil {
		return "", err
	}
	lines := db.Map(deeds, phrase.Text.String)
	readers, err := env.Talk.Readers(ctx)
	blind := func(reader *actor.Actor) bool { return !reader.IsAI && !reader.Holds(on.BrandID, actor.TeamView) }
	if readers != nil && !slices.ContainsFunc(readers, blind) {
		var reasons []string
		reasons, err = transcript.Reasons(ctx, env.Tx.Conn, env.Member.ID, on.ID, stepsRecalled)
		lines = append(lines, reasons...)
	}
	if len(lines) == 0 {
		return "", err
	}
	return "\n\nWhat was done, from the records:\n- " + prompt.Quote(strings.Join(lines, "\n- ")), err
}
