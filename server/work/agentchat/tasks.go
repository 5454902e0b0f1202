package agentchat

import (
	"cmp"
	"context"

	"tenure/ent"
	entdelegation "tenure/ent/delegation"
	entmember "tenure/ent/member"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
	"tenure/server/wire/fetch"
	"tenure/server/wire/operation"
	"tenure/server/work/chain"
	"tenure/server/work/delegation"
	"tenure/server/work/mention"
	"tenure/server/work/task"
)

// The tools with which an agent changes tasks.
const (
	CreateTool  = "create_task"
	AssignTool  = "assign_task"
	CommentTool = "comment_on_task"
	MoveTool    = "move_task"
)

// Readable matches the tasks that are open to an agent: those of its person, but for pay and delegated
// mail, which never leave their task.
func Readable(agent *actor.Actor) predicate.Task {
	return enttask.And(audience.Visible(agent), enttask.PayOpened(false), enttask.ConfidantIDIsNil())
}

// Tasks carries out agents' changes to tasks, through the services that their people use themselves.
type Tasks struct{}

// change is one call. Planning adds to its arguments the names and former values that its person is shown.
type change struct {
	effect.Doer
	conn      db.Conn
	arguments operation.Arguments
	// assigneeID is whoever has the task after the change, if anyone.
	assigneeID string
}

// Plan implements effect.Executor.
func (Tasks) Plan(ctx context.Context, conn db.Conn, by effect.Doer, tool string, arguments operation.Arguments) (plan *effect.Plan, err error) {
	c := &change{Doer: by, conn: conn, arguments: operation.Arguments{}}
	for name, value := range arguments {
		if value != "" {
			c.arguments[name] = value
		}
	}
	if tool == CreateTool {
		plan, err = c.create(ctx)
	} else {
		plan, err = c.onTask(ctx, tool)
	}
	if err != nil {
		return nil, err
	}
	plan.Tool, plan.Type, plan.Classified, plan.Arguments = tool, permit.Internal, true, c.arguments
	// Members open the addresses that a person wrote, so the person has to see any that is written in their name.
	if len(fetch.FindURLs(c.text("title")+"\n"+c.text("description")+"\n"+c.text("comment"))) > 0 {
		plan.Asks = []permit.Ask{permit.WebAddress}
	}
	toAssistant, err := c.mayReachAssistant(ctx)
	if toAssistant {
		plan.Asks = append(plan.Asks, permit.BeyondInternal)
	}
	return plan, err
}

// mayReachAssistant reports whether the change could have the person's mailbox or calendar opened. Their
// assistant does that for whatever is asked in their name, and any other member can hand a task over to it.
func (c *change) mayReachAssistant(ctx context.Context) (bool, error) {
	mentioned, _, err := mention.Among(ctx, c.conn, c.Member.BrandID, c.text("comment"))
	if err != nil {
		return false, err
	}
	toMember, err := c.conn.Member.Query().Where(entmember.AccountIDIn(append(mentioned, c.assigneeID)...)).Exist(ctx)
	if !toMember {
		return false, err
	}
	return delegation.Active(c.conn).Where(entdelegation.PersonID(c.Actor.ID), entdelegation.BrandID(c.Member.BrandID)).Exist(ctx)
}

func (c *change) create(ctx context.Context) (*effect.Plan, error) {
	in := task.CreateInput{
		BrandID: c.Member.BrandID, Title: c.text("title"), Description: c.optional("description"), AssigneeID: c.optional("assigneeId"),
		Priority: (*enttask.Priority)(c.optional("priority")), DueDate: c.optional("dueDate"), Private: new(c.arguments["private"] == true),
	}
	c.assigneeID = c.text("assigneeId")
	if in.Priority != nil && enttask.PriorityValidator(*in.Priority) != nil {
		return nil, fault.Invalid("priority", "Choose LOW, NORMAL, HIGH or URGENT.")
	}
	return &effect.Plan{Title: phrase.New("Create a task").String(), Summary: in.Title, Apply: func(ctx context.Context, tx *db.Tx, _ *ent.Effect) (string, error) {
		made, err := task.Give(ctx, tx, c.Actor, in, task.Origin{Outside: c.Mandate.Chat.SawOutsideContent})
		return input.Or(made, ent.Task{}).ID, err
	}}, c.name(ctx, "assignee", in.AssigneeID)
}

func (c *change) onTask(ctx context.Context, tool string) (*effect.Plan, error) {
	on, err := db.OrNil(c.conn.Task.Query().Where(enttask.ID(c.text("taskId")), Readable(c.Actor)).Only(ctx))
	if on == nil {
		return nil, cmp.Or(err, fault.Conflict("There is no such task, or it is closed to agents."))
	}
	c.assigneeID = input.Or(on.AssigneeID, "")
	var title phrase.Text
	var apply func(context.Context, *db.Tx) error
	switch tool {
	case AssignTool:
		c.assigneeID = c.text("assigneeId")
		title, apply = phrase.New("Assign a task"), func(ctx context.Context, tx *db.Tx) error {
			_, err := task.Update(ctx, tx, c.Actor, on.ID, task.UpdateInput{AssigneeID: input.Set(c.optional("assigneeId"))})
			return err
		}
		err = cmp.Or(c.replaces("formerAssigneeId", input.Or(on.AssigneeID, "nobody")), c.name(ctx, "assignee", c.optional("assigneeId")), c.name(ctx, "formerAssignee", on.AssigneeID))
	case MoveTool:
		status := enttask.Status(c.text("status"))
		if enttask.StatusValidator(status) != nil {
			return nil, fault.Invalid("status", "Choose OPEN, IN_PROGRESS, IN_REVIEW, DONE or CANCELLED.")
		}
		title, apply = phrase.New("Move a task"), func(ctx context.Context, tx *db.Tx) error {
			_, err := task.SetStatus(ctx, tx, c.Actor, on.ID, status, nil)
			return err
		}
		err = c.replaces("formerStatus", string(on.Status))
	default:
		title, apply = phrase.New("Comment on a task"), func(ctx context.Context, tx *db.Tx) error {
			if _, err := task.AddComment(ctx, tx, c.Actor, on.ID, c.text("comment"), nil); err != nil || !c.Mandate.Chat.SawOutsideContent {
				return err
			}
			return chain.SeeOutsideContent(ctx, tx, on.ChainID)
		}
	}
	c.arguments["task"] = on.Title
	// Someone who confirms a comment on a private task has not agreed to a public one.
	if err == nil {
		err = c.replaces("private", on.Private)
	}
	return &effect.Plan{Title: title.String(), Summary: on.Title, Apply: func(ctx context.Context, tx *db.Tx, _ *ent.Effect) (string, error) {
		return on.ID, apply(ctx, tx)
	}}, err
}

// replaces notes how the task stands, and refuses a stored call that was proposed when it stood otherwise.
func (c *change) replaces(argument string, present any) error {
	if former, stored := c.arguments[argument]; stored && former != present {
		return fault.Conflict("The task has changed since this was proposed.")
	}
	c.arguments[argument] = present
	return nil
}

func (c *change) name(ctx context.Context, argument string, accountID *string) error {
	if accountID == nil {
		return nil
	}
	named, err := c.conn.Account.Get(ctx, *accountID)
	if err == nil {
		c.arguments[argument] = named.Name
	}
	return err
}

func (c *change) text(argument string) string {
	text, _ := c.arguments[argument].(string)
	return text
}

func (c *change) optional(argument string) *string { return input.OrNull(c.text(argument)) }

// TaskOf is the id of the task that an action has made or concerns, if any.
func TaskOf(action *ent.Effect) *string {
	if action.Executor != effect.ByTasks {
		return nil
	}
	concerned, _ := effect.Arguments(action.Arguments)["taskId"].(string)
	return input.OrNull(cmp.Or(concerned, action.Result))
}
