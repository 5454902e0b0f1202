package toolbox

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	entagent "tenure/ent/agent"
	enttask "tenure/ent/task"
	"tenure/server/agent/prompt"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/personal"
	"tenure/server/wire/llm"
	"tenure/server/work/agentchat"
	"tenure/server/work/task"
)

const tasksFound = 30

// No tool here approves, or changes a right, a member or a setting. Every change is only proposed to the gate.
var forAgents = []struct {
	ability personal.Ability
	tools   []tool.Tool[Env]
}{
	{personal.ReadTasks, []tool.Tool[Env]{define("find_tasks", findTasks), tool.New("read_task", describe("agent_read_task"), readPersonsTask)}},
	{personal.ChangeTasks, []tool.Tool[Env]{
		tool.Outside(agentchat.CreateTool, describe("agent_create_task"), createPersonsTask),
		tool.Outside(agentchat.AssignTool, describe(agentchat.AssignTool), assignTask),
		tool.Outside(agentchat.CommentTool, describe(agentchat.CommentTool), commentOnTask),
		tool.Outside(agentchat.MoveTool, describe(agentchat.MoveTool), moveTask),
	}},
	{personal.Knowledge, []tool.Tool[Env]{define(searchKnowledgeTool, searchKnowledge), define("read_knowledge", readKnowledge)}},
	{personal.Colleagues, []tool.Tool[Env]{define("find_colleagues", findColleagues)}},
	{personal.Connections, db.Map(operating, func(t Tool) tool.Tool[Env] { return t.Tool })},
}

// ForAgent is the tools that a mandate gives a person's agent.
func ForAgent(mandate *personal.Mandate) (tools Set) {
	if mandate.Level == entagent.LevelAdvisory {
		return nil
	}
	for _, group := range forAgents {
		if mandate.Covers(group.ability) {
			tools = append(tools, db.Map(group.tools, func(t tool.Tool[Env]) Tool { return Tool{Tool: t} })...)
		}
	}
	return append(tools, calculating...)
}

func findTasks(ctx context.Context, env Env, args struct {
	Query    string `json:"query,omitempty" jsonschema:"A few keywords."`
	Assignee string `json:"assignee,omitempty" jsonschema:"A colleague's id or full name, or: me"`
	Status   string `json:"status,omitempty" jsonschema:"OPEN, IN_PROGRESS, IN_REVIEW, DONE, CANCELLED or ANY. By default, all that are not closed."`
}) (llm.Result, error) {
	assigneeID, err := env.assigneeID(ctx, args.Assignee)
	if err != nil {
		return llm.Result{}, err
	}
	filter := task.Filter{BrandID: env.Member.BrandID, Search: &args.Query, AssigneeID: input.OrNull(assigneeID), WithTickets: true, Among: agentchat.Readable(env.Actor)}
	switch status := enttask.Status(asCode(args.Status)); {
	case enttask.StatusValidator(status) == nil:
		filter.Status = &status
	case status == "":
		filter.OpenOnly = true
	case status != "ANY":
		return llm.Result{}, tool.Mistaken("The status is OPEN, IN_PROGRESS, IN_REVIEW, DONE, CANCELLED or ANY.")
	}
	found, err := task.List(ctx, env.Tx.Conn, env.Actor, filter, db.Page{First: new(tasksFound)})
	if len(found.Nodes) == 0 {
		return tool.Say("No task matches."), err
	}
	assignees, err := env.Tx.Account.Query().Where(account.IDIn(db.Map(found.Nodes, func(hit *ent.Task) string { return input.Or(hit.AssigneeID, "") })...)).All(ctx)
	if err != nil {
		return llm.Result{}, err
	}
	byID := db.Index(assignees, func(assignee *ent.Account) string { return assignee.ID })
	text := strings.Join(db.Map(found.Nodes, func(hit *ent.Task) string {
		assignee := input.Or(byID[input.Or(hit.AssigneeID, "")], ent.Account{Name: "nobody"})
		return taskLine(hit, fmt.Sprintf("%s; with %s", hit.Status, prompt.Quote(assignee.Name)))
	}), "\n")
	if len(found.Nodes) == tasksFound {
		text += "\nThese are only the newest. Narrow the search for others."
	}
	return env.showTasks(ctx, text, found.Nodes, hasOutsideTitle)
}

func readPersonsTask(ctx context.Context, env Env, args struct {
	TaskID string `json:"taskId"`
}) (llm.Result, error) {
	read, err := env.personsTask(ctx, args.TaskID)
	if err != nil {
		return llm.Result{}, err
	}
	shown, err := env.ReadTask(ctx, read, wholeTask)
	if err != nil {
		return llm.Result{}, err
	}
	if task.IsAssignee(read, env.Actor.ID) {
		shown.Assignee = env.Actor.Name
	}
	if shown.Comments, _, err = env.ReadThread(ctx, read, wholeTask); err != nil {
		return llm.Result{}, err
	}
	return env.showTasks(ctx, prompt.Describe(shown), []*ent.Task{read}, audience.KeepsToItself)
}

func (env Env) personsTask(ctx context.Context, typedID string) (*ent.Task, error) {
	found, err := db.OrNil(env.Tx.Task.Query().Where(enttask.ID(path.Base(strings.Trim(typedID, " ()"))), agentchat.Readable(env.Actor)).Only(ctx))
	if found == nil {
		return nil, cmp.Or(err, tool.Mistaken("There is no task with this id that is open to you. Use an id from `find_tasks`."))
	}
	return found, nil
}

func (env Env) showTasks(ctx context.Context, text string, tasks []*ent.Task, isOutside func(*ent.Task) bool) (llm.Result, error) {
	outside, err := env.mark(ctx, tasks, isOutside)
	if outside {
		text = prompt.Outside(text)
	}
	return llm.Result{Text: text}, err
}

// mark notes on an agent's conversation what kind of tasks it gets to see.
func (env Env) mark(ctx context.Context, tasks []*ent.Task, isOutside func(*ent.Task) bool) (outside bool, err error) {
	if slices.ContainsFunc(tasks, func(shown *ent.Task) bool { return shown.Private }) {
		err = env.Chat.SeePrivateContent(ctx)
	}
	if outside = slices.ContainsFunc(tasks, isOutside); outside && err == nil {
		err = env.SeeOutsideContent(ctx)
	}
	return outside, err
}

func hasOutsideTitle(listed *ent.Task) bool {
	return listed.SawOutsideContent || listed.Type == enttask.TypeCustomerRequest
}

// assigneeID is colleagueID for an agent, to whom its person is "me". It is empty if nobody is named.
func (env Env) assigneeID(ctx context.Context, typed string) (string, error) {
	switch strings.ToLower(input.OneLine(typed)) {
	case "", "nobody":
		return "", nil
	case "me":
		return env.Actor.ID, nil
	}
	return env.colleagueID(ctx, typed)
}

func asCode(typed string) string {
	return strings.ToUpper(strings.ReplaceAll(input.OneLine(typed), " ", "_"))
}
