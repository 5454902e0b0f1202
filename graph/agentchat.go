package graph

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/admin/staffing"
	"tenure/server/agent/planner"
	"tenure/server/agent/tool"
	"tenure/server/agent/transcript"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/guard/preview"
	"tenure/server/org/inbox"
	"tenure/server/work/agentchat"
)

const stepDetailLength = 120

// agentLoaders batch the reads of people's conversations with their agents.
type agentLoaders struct {
	agent         loader[*ent.Agent]
	agentChat     loader[*ent.AgentChat]
	runsOfChat    loader[[]*ent.Entry]
	openRunOfChat loader[*ent.Entry]
	callsOfRun    loader[[]*ent.Step]
	actionsOfRun  loader[[]*ent.Effect]
}

func newAgentLoaders(database *db.DB) agentLoaders {
	chatID := func(run *ent.Entry) string { return run.SubjectID }
	return agentLoaders{
		agent:         byID(database, func(conn db.Conn) *ent.AgentQuery { return conn.Agent.Query() }, func(row *ent.Agent) string { return row.ID }),
		agentChat:     byID(database, func(conn db.Conn) *ent.AgentChatQuery { return conn.AgentChat.Query() }, func(row *ent.AgentChat) string { return row.ID }),
		runsOfChat:    many(database, chatID, agentchat.Runs),
		openRunOfChat: one(database, chatID, agentchat.OpenRuns),
		callsOfRun:    many(database, func(row *ent.Step) string { return row.EntryID }, transcript.Calls),
		actionsOfRun:  many(database, func(row *ent.Effect) string { return row.EntryID }, agentchat.Actions),
	}
}

func (query) AgentChats(ctx context.Context, brandID string) ([]*ent.AgentChat, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.AgentChat, error) {
		return agentchat.List(ctx, conn, who, brandID)
	})
}

func (query) AgentChat(ctx context.Context, id string) (*ent.AgentChat, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.AgentChat, error) { return agentchat.Get(ctx, conn, who, id) })
}

func (mutation) StartAgentChat(ctx context.Context, agentID, message string) (*ent.AgentChat, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.AgentChat, error) {
		return agentchat.Start(ctx, tx, who, agentID, message)
	})
}

func (mutation) ContinueAgentChat(ctx context.Context, id, message string) (*ent.AgentChat, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.AgentChat, error) {
		return agentchat.Continue(ctx, tx, who, id, message)
	})
}

func (mutation) StopAgentChat(ctx context.Context, id string) (*ent.AgentChat, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.AgentChat, error) { return agentchat.Stop(ctx, tx, who, id) })
}

func (mutation) DeleteAgentChat(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return staffing.DeleteAgentChat(ctx, tx, who, id) })
}

type agentChatResolver struct{}

func (*root) AgentChat() generated.AgentChatResolver { return agentChatResolver{} }

func (agentChatResolver) Agent(ctx context.Context, chat *ent.AgentChat) (*ent.Agent, error) {
	return load(ctx).agent.Load(ctx, chat.AgentID)
}

func (agentChatResolver) State(ctx context.Context, chat *ent.AgentChat) (*entry.State, error) {
	open, err := load(ctx).openRunOfChat.Load(ctx, chat.ID)
	if open == nil {
		return nil, err
	}
	return &open.State, nil
}

func (agentChatResolver) Runs(ctx context.Context, chat *ent.AgentChat) ([]*ent.Entry, error) {
	return load(ctx).runsOfChat.Load(ctx, chat.ID)
}

type agentRunResolver struct{}

func (*root) AgentRun() generated.AgentRunResolver { return agentRunResolver{} }

func (agentRunResolver) Reason(ctx context.Context, run *ent.Entry) (*inbox.Reason, error) {
	reason, err := planner.WhyRun(ctx, scopeOf(ctx).db.Read(), run)
	return agentchat.Reword(run, reason), err
}

func (agentRunResolver) Cost(ctx context.Context, run *ent.Entry) (money.Amount, error) {
	return load(ctx).costOfEntry.Load(ctx, run.ID)
}

// Steps shows an action in the place of its call, so that it stays when retention has taken the calls.
func (agentRunResolver) Steps(ctx context.Context, run *ent.Entry) ([]*view.AgentStep, error) {
	calls, err := load(ctx).callsOfRun.Load(ctx, run.ID)
	if err != nil {
		return nil, err
	}
	actions, err := load(ctx).actionsOfRun.Load(ctx, run.ID)
	steps := db.Map(actions, func(action *ent.Effect) *view.AgentStep {
		return &view.AgentStep{ID: action.ID, Tool: action.Tool, Failed: action.State == enteffect.StateFailed || action.State == enteffect.StateNotRun, Action: action}
	})
	ofAction := db.Index(steps, func(step *view.AgentStep) string { return step.ID })
	for _, call := range calls {
		if step := ofAction[input.Or(call.EffectID, "")]; step != nil {
			step.ID = call.ID
			continue
		}
		arguments, _ := tool.Parse(call.Arguments)
		searched, _ := arguments["query"].(string)
		called, _ := arguments["operation"].(string)
		shown := input.Clip(preview.Show(input.OneLine(cmp.Or(called, searched)), false), stepDetailLength)
		steps = append(steps, &view.AgentStep{ID: call.ID, Tool: input.Clip(call.Tool, stepDetailLength), Detail: input.OrNull(shown), Failed: call.Failed})
	}
	slices.SortFunc(steps, func(a, b *view.AgentStep) int { return strings.Compare(a.ID, b.ID) })
	return steps, err
}
