package toolbox

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
	"tenure/server/work/agentchat"
)

func createPersonsTask(ctx context.Context, env Env, args struct {
	Title       string `json:"title"`
	Description string `json:"description,omitempty" jsonschema:"Markdown."`
	Assignee    string `json:"assignee,omitempty" jsonschema:"A colleague's id or full name, or: me"`
	Priority    string `json:"priority,omitempty" jsonschema:"LOW, NORMAL, HIGH or URGENT."`
	DueDate     string `json:"dueDate,omitempty" jsonschema:"YYYY-MM-DD."`
	Private     string `json:"private,omitempty" jsonschema:"yes, to keep it between its creator and its assignee."`
	Rationale   string `json:"rationale,omitempty"`
}) (effectID string, err error) {
	assigneeID, err := env.assigneeID(ctx, args.Assignee)
	if err != nil {
		return "", err
	}
	due, err := dueDate(args.DueDate)
	if err != nil {
		return "", err
	}
	return env.act(ctx, effect.Proposal{Executor: effect.ByTasks, Tool: agentchat.CreateTool, Rationale: args.Rationale, Arguments: operation.Arguments{
		"title": input.OneLine(args.Title), "description": strings.TrimSpace(args.Description), "assigneeId": assigneeID, "priority": asCode(args.Priority),
		"dueDate": input.Or(due, ""), "private": !slices.Contains([]string{"", "NO", "FALSE"}, asCode(args.Private)),
	}})
}

func assignTask(ctx context.Context, env Env, args struct {
	TaskID    string `json:"taskId"`
	Assignee  string `json:"assignee" jsonschema:"A colleague's id or full name, or: me, nobody"`
	Rationale string `json:"rationale,omitempty"`
}) (effectID string, err error) {
	assigneeID, err := env.assigneeID(ctx, args.Assignee)
	if err != nil {
		return "", err
	}
	return env.actOnTask(ctx, agentchat.AssignTool, args.TaskID, args.Rationale, operation.Arguments{"assigneeId": assigneeID})
}

func commentOnTask(ctx context.Context, env Env, args struct {
	TaskID    string `json:"taskId"`
	Comment   string `json:"comment" jsonschema:"Markdown. @Name mentions a colleague."`
	Rationale string `json:"rationale,omitempty"`
}) (effectID string, err error) {
	return env.actOnTask(ctx, agentchat.CommentTool, args.TaskID, args.Rationale, operation.Arguments{"comment": strings.TrimSpace(args.Comment)})
}

func moveTask(ctx context.Context, env Env, args struct {
	TaskID    string `json:"taskId"`
	Status    string `json:"status" jsonschema:"OPEN, IN_PROGRESS, IN_REVIEW, DONE or CANCELLED."`
	Rationale string `json:"rationale,omitempty"`
}) (effectID string, err error) {
	return env.actOnTask(ctx, agentchat.MoveTool, args.TaskID, args.Rationale, operation.Arguments{"status": asCode(args.Status)})
}

func (env Env) actOnTask(ctx context.Context, name, typedID, rationale string, arguments operation.Arguments) (effectID string, err error) {
	on, err := env.personsTask(ctx, typedID)
	if err != nil {
		return "", err
	}
	arguments["taskId"] = on.ID
	// The records that later runs are shown hold the task's title.
	if _, err := env.mark(ctx, []*ent.Task{on}, hasOutsideTitle); err != nil {
		return "", err
	}
	return env.act(ctx, effect.Proposal{Executor: effect.ByTasks, Tool: name, Rationale: rationale, Arguments: arguments})
}

// act brings an agent's call before the gate.
func (env Env) act(ctx context.Context, proposal effect.Proposal) (effectID string, err error) {
	proposal.Entry = env.Entry
	proposed, err := env.Gate.ProposeAction(ctx, env.Tx, proposal)
	if err != nil {
		return "", err
	}
	return proposed.ID, nil
}
