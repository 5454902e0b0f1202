package graph

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/preview"
	"tenure/server/work/agentchat"
)

func (query) AgentActions(ctx context.Context, brandID string, first *int, after *string) (*view.AgentActionConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.AgentActionConnection, error) {
		list, err := effect.WaitingActions(ctx, conn, who, brandID, db.Page{First: first, After: after})
		return &view.AgentActionConnection{List: list}, err
	})
}

func (m mutation) ApproveAgentAction(ctx context.Context, id string, confirmation *string) (*ent.Effect, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Effect, error) {
		return m.Gate.ConfirmAction(ctx, tx, who, id, input.Or(confirmation, ""))
	})
}

func (mutation) RejectAgentAction(ctx context.Context, id string) (*ent.Effect, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Effect, error) { return effect.RejectAction(ctx, tx, who, id) })
}

func (mutation) SettleAgentAction(ctx context.Context, id string, happened bool) (*ent.Effect, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Effect, error) {
		return effect.SettleAction(ctx, tx, who, id, happened)
	})
}

// agentActionResolver shows an action as an approval is shown, but never without its masks.
type agentActionResolver struct{ approvals approvalResolver }

func (*root) AgentAction() generated.AgentActionResolver { return agentActionResolver{} }

func (agentActionResolver) Chat(ctx context.Context, action *ent.Effect) (*ent.AgentChat, error) {
	run, err := load(ctx).entry.Load(ctx, action.EntryID)
	if err != nil {
		return nil, err
	}
	return load(ctx).agentChat.Load(ctx, run.SubjectID)
}

func (agentActionResolver) Task(ctx context.Context, action *ent.Effect) (*ent.Task, error) {
	return visibleTask(ctx, agentchat.TaskOf(action))
}

// Fields leaves out the ids in a change to a task, since each comes with its name.
func (r agentActionResolver) Fields(ctx context.Context, action *ent.Effect) ([]*preview.Field, error) {
	fields, err := r.approvals.Fields(ctx, &view.Approval{Effect: action})
	return slices.DeleteFunc(fields, func(field *preview.Field) bool {
		return action.Executor == effect.ByTasks && strings.HasSuffix(field.Path, "Id")
	}), err
}

func (r agentActionResolver) Amount(ctx context.Context, action *ent.Effect) (*view.Sum, error) {
	return r.approvals.Amount(ctx, &view.Approval{Effect: action})
}

func (r agentActionResolver) Rationale(ctx context.Context, action *ent.Effect) (*string, error) {
	return r.approvals.Rationale(ctx, &view.Approval{Effect: action})
}

func (r agentActionResolver) Reasons(ctx context.Context, action *ent.Effect) ([]*view.AskReason, error) {
	return r.approvals.Reasons(ctx, &view.Approval{Effect: action})
}

func (agentActionResolver) Confirmation(ctx context.Context, action *ent.Effect) (*string, error) {
	return sayIfAny(ctx, effect.Confirmation(action)), nil
}

func (agentActionResolver) Title(ctx context.Context, action *ent.Effect) (string, error) {
	return effectResolver{}.Title(ctx, action)
}

func (agentActionResolver) Problem(ctx context.Context, action *ent.Effect) (*string, error) {
	return effectResolver{}.Problem(ctx, action)
}
