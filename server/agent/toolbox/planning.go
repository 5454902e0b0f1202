package toolbox

import (
	"cmp"
	"context"
	"path"
	"strings"

	enttask "tenure/ent/task"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/wire/operation"
	"tenure/server/work/planning"
)

func giveTask(ctx context.Context, env Env, args struct {
	AssigneeID  string `json:"assigneeId,omitempty" jsonschema:"An id from find_colleagues. Leave it out if nobody has it yet."`
	Title       string `json:"title"`
	Description string `json:"description" jsonschema:"What is wanted, and all that they need to know."`
	DueDate     string `json:"dueDate,omitempty" jsonschema:"YYYY-MM-DD"`
	Rationale   string `json:"rationale,omitempty"`
}) (effectID string, err error) {
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{Executor: effect.ByPlanning, Tool: planning.GiveTool, Rationale: args.Rationale, Arguments: operation.Arguments{
		"assignee": args.AssigneeID, "title": args.Title, "description": args.Description, "dueDate": args.DueDate,
	}})
}

func setTaskStatus(ctx context.Context, env Env, args struct {
	TaskID    string `json:"taskId"`
	Status    string `json:"status" jsonschema:"OPEN, IN_PROGRESS, DONE or CANCELLED."`
	Rationale string `json:"rationale,omitempty" jsonschema:"How you know."`
}) (effectID string, err error) {
	readable, err := env.readable(ctx)
	if err != nil {
		return "", err
	}
	other, err := db.OrNil(env.Tx.Task.Query().Where(enttask.ID(path.Base(strings.Trim(args.TaskID, " ()"))), readable).Only(ctx))
	switch {
	case other == nil:
		return "", cmp.Or(err, tool.Mistaken("There is no task with this id that you can read here."))
	case other.ID == env.Task.ID:
		return "", tool.Mistaken("This is the task that you are working on. `take_on` and `report` move it.")
	case audience.HasOutsideContent(other): // The records of this task will hold its title.
		if err := env.SeeOutsideContent(ctx); err != nil {
			return "", err
		}
	}
	return env.Turn.Propose(ctx, env.Gate, effect.Proposal{
		Executor: effect.ByPlanning, Tool: planning.StatusTool, Rationale: args.Rationale, Arguments: operation.Arguments{"taskId": other.ID, "status": args.Status},
	})
}
