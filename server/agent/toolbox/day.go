package toolbox

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/access"
	"tenure/ent/entry"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/agent/tool"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/decision"
	"tenure/server/wire/llm"
	"tenure/server/wire/operation"
	"tenure/server/work/assistant"
	"tenure/server/work/chat"
	"tenure/server/work/delegation"
	"tenure/server/work/routine"
	"tenure/server/work/task"
)

const (
	briefingLines = 15
	daysAhead     = 7
)

// readDay lists only tasks that the member could read anyway. A private one that the person shares with
// others is not theirs alone to open.
func readDay(ctx context.Context, env Env, _ struct{}) (llm.Result, error) {
	granted, err := env.delegated(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	person, err := auth.Actor(ctx, env.Tx.Conn, granted.PersonID)
	if err != nil {
		return llm.Result{}, err
	}
	readable, err := env.readable(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	readable = enttask.And(readable, audience.Visible(person), enttask.IDNEQ(env.Task.ID))
	horizon := brand.Local(env.Member.Edges.Brand, env.Tx.Now).AddDate(0, 0, daysAhead).Format(time.DateOnly)
	var lines []string
	var named []*ent.Task
	for _, group := range []struct {
		heading string
		which   predicate.Task
	}{
		{"Their tasks that are overdue or due within a week", enttask.And(enttask.AssigneeID(person.ID), enttask.DueDateLTE(horizon))},
		{"Tasks of theirs that you made without a date", enttask.And(enttask.AssigneeID(person.ID), enttask.CreatorID(env.Actor.ID), enttask.DueDateIsNil())},
		{"Your follow-ups for them", enttask.And(enttask.AssigneeID(env.Actor.ID), enttask.ConfidantID(person.ID), enttask.DueDateNotNil())},
	} {
		tasks, err := env.Tx.Task.Query().Where(readable, group.which, enttask.StatusIn(enttask.StatusOpen, enttask.StatusInProgress)).
			Order(enttask.ByDueDate(entsql.OrderNullsLast()), enttask.ByID()).Limit(listLength).All(ctx)
		if err != nil {
			return llm.Result{}, err
		}
		lines, named = append(lines, fmt.Sprintf("%s, up to %d:", group.heading, listLength)), append(named, tasks...)
		lines = append(lines, orNone(db.Map(tasks, func(row *ent.Task) string { return taskLine(row, string(row.Status)) }))...)
	}
	waiting, about, err := env.waitingFor(ctx, person, readable)
	if err != nil {
		return llm.Result{}, err
	}
	if slices.ContainsFunc(append(named, about...), audience.KeepsToItself) {
		err = env.SeeOutsideContent(ctx)
	}
	return llm.Result{Text: strings.Join(append(lines, waiting...), "\n")}, err
}

// waitingFor words a person's open decisions, and gives the tasks that it names.
func (env Env) waitingFor(ctx context.Context, person *actor.Actor, readable predicate.Task) (lines []string, named []*ent.Task, err error) {
	waiting, err := decision.List(ctx, env.Tx.Conn, person, decision.Filter{BrandID: env.Member.BrandID}, db.Page{First: new(listLength)})
	if err != nil {
		return nil, nil, err
	}
	total, err := waiting.TotalCount(ctx)
	if err != nil {
		return nil, nil, err
	}
	taskID := func(row *ent.Decision) string { return input.Or(row.TaskID, "") }
	named, err = env.Tx.Task.Query().Where(enttask.IDIn(db.Map(waiting.Nodes, taskID)...), readable).All(ctx)
	byID := db.Index(named, func(row *ent.Task) string { return row.ID })
	lines = []string{fmt.Sprintf("Approvals and other decisions that wait for them: %d", total)}
	for _, row := range waiting.Nodes {
		line := fmt.Sprintf("- %s, since %s", row.Kind, brand.Local(env.Member.Edges.Brand, row.CreatedAt).Format(time.DateOnly))
		if on := byID[taskID(row)]; on != nil {
			line += ": " + link(on)
		}
		lines = append(lines, line)
	}
	return lines, named, err
}

func orNone(lines []string) []string {
	if len(lines) == 0 {
		return []string{"- none"}
	}
	return lines
}

func remindPerson(ctx context.Context, env Env, args struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	DueDate     string `json:"dueDate,omitempty" jsonschema:"YYYY-MM-DD"`
}) (llm.Result, error) {
	if _, err := env.delegated(ctx); err != nil {
		return llm.Result{}, err
	}
	due, err := dueDate(args.DueDate)
	if err != nil {
		return llm.Result{}, err
	}
	made, err := env.Turn.Remind(ctx, task.Reminder{Title: args.Title, Description: args.Description, DueDate: due})
	if err != nil {
		return llm.Result{}, err
	}
	return tool.Say("%s is now their task. Only the two of you see it.", link(made)), nil
}

func followUp(ctx context.Context, env Env, args struct {
	Title       string `json:"title"`
	Description string `json:"description" jsonschema:"What to check and do then, with the mail's id. You will not remember this task."`
	Date        string `json:"date"        jsonschema:"YYYY-MM-DD"`
}) (llm.Result, error) {
	if _, err := env.delegated(ctx); err != nil {
		return llm.Result{}, err
	}
	day := strings.TrimSpace(args.Date)
	at, err := time.ParseInLocation("2006-01-02 15:04", day+morning, brand.Local(env.Member.Edges.Brand, env.Tx.Now).Location())
	if err != nil {
		return llm.Result{}, tool.Mistaken("Write the date as YYYY-MM-DD.")
	}
	made, err := env.Turn.FollowUp(ctx, task.Reminder{Title: args.Title, Description: args.Description, DueDate: &day}, at)
	if err != nil {
		return llm.Result{}, err
	}
	return tool.Say("You will be woken for %s on the morning of %s. Go on with this task.", link(made), day), nil
}

func passTask(ctx context.Context, env Env, args struct {
	AssigneeID  string `json:"assigneeId"  jsonschema:"An id from find_colleagues."`
	Title       string `json:"title"`
	Description string `json:"description" jsonschema:"All that they need to know, and no more."`
	DueDate     string `json:"dueDate"     jsonschema:"YYYY-MM-DD"`
	Rationale   string `json:"rationale,omitempty"`
}) (effectID string, err error) {
	if _, err := env.delegated(ctx); err != nil {
		return "", err
	}
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{Executor: effect.ByPassing, Tool: assistant.PassTool, Rationale: args.Rationale, Arguments: operation.Arguments{
		"assignee": args.AssigneeID, "title": args.Title, "description": args.Description, "dueDate": args.DueDate,
	}})
}

// briefs reports whether the result is a daily briefing. One that is sent back is reported like any task.
func (env Env) briefs(ctx context.Context) (bool, error) {
	if env.Entry.Occasion != entry.OccasionAssigned || !env.Turn.Owns() {
		return false, nil
	}
	return routine.GaveBriefing(ctx, env.Tx.Conn, env.Task)
}

func (env Env) postBriefing(ctx context.Context, text string, checked []string) (llm.Result, error) {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	if len(lines) > briefingLines {
		return llm.Result{}, tool.Mistaken("Not sent, since it has %d lines. Keep the %d that matter most, and call `report` again.", len(lines), briefingLines)
	}
	granted, err := env.delegated(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	person, err := auth.Actor(ctx, env.Tx.Conn, granted.PersonID)
	if err != nil {
		return llm.Result{}, err
	}
	return tool.Say("Your briefing is sent."), db.Steps(
		func() error { return chat.Confide(ctx, env.Tx, person, env.Turn, text) },
		func() error { return env.Turn.ReportQuietly(ctx, text, checked) },
		func() error { return delegation.Log(ctx, env.Tx, granted, access.ActionDailyBriefing, env.Task.ID) },
	)
}
