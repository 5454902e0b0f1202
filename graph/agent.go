package graph

import (
	"context"

	"tenure/ent"
	entagent "tenure/ent/agent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/admin/staffing"
	"tenure/server/agent/planner"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/org/personal"
)

func (query) Agents(ctx context.Context, brandID string) ([]*ent.Agent, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Agent, error) {
		return personal.List(ctx, conn, who, brandID)
	})
}

func (query) AgentScope(ctx context.Context, brandID string) (*view.AgentScope, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.AgentScope, error) {
		if err := who.Require(brandID); err != nil {
			return nil, err
		}
		return via(ctx, load(ctx).situation, personal.PositionID(brandID, who.ID), func(own *planner.Situation) *view.AgentScope {
			return &view.AgentScope{Budget: own.Purse.Month(conn.Now), Abilities: personal.Open(who, own.Member)}
		})
	})
}

func (query) AgentAllowances(ctx context.Context, brandID string) ([]*personal.Allowance, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*personal.Allowance, error) {
		return personal.Allowances(ctx, conn, who, brandID)
	})
}

func (mutation) SaveAgent(ctx context.Context, in personal.Input) (*ent.Agent, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Agent, error) { return personal.Save(ctx, tx, who, in) })
}

func (mutation) DeleteAgent(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return staffing.DeleteAgent(ctx, tx, who, id) })
}

func (mutation) SetAgentAllowance(ctx context.Context, brandID, roleID string, monthlyBudget money.Amount, workspace []string) (*personal.Allowance, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*personal.Allowance, error) {
		return personal.SetAllowance(ctx, tx, who, brandID, roleID, monthlyBudget, workspace)
	})
}

type agentResolver struct{}

func (*root) Agent() generated.AgentResolver { return agentResolver{} }

func (agentResolver) EffectiveLevel(ctx context.Context, agent *ent.Agent) (entagent.Level, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (entagent.Level, error) { return personal.LevelOf(agent, who), nil })
}

func (agentResolver) Abilities(_ context.Context, agent *ent.Agent) ([]personal.Ability, error) {
	return db.Map(agent.Abilities, func(stored string) personal.Ability { return personal.Ability(stored) }), nil
}
