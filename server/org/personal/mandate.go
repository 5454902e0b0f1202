package personal

import (
	"context"
	"slices"

	"tenure/ent"
	entagent "tenure/ent/agent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/auth"
)

// Ability is a group of tools that a person can give an agent.
type Ability string

// The abilities, as the API spells them.
const (
	ReadTasks   Ability = "READ_TASKS"
	ChangeTasks Ability = "CHANGE_TASKS"
	Knowledge   Ability = "KNOWLEDGE"
	Colleagues  Ability = "COLLEAGUES"
	Connections Ability = "CONNECTIONS"
)

var allAbilities = []Ability{ReadTasks, ChangeTasks, Knowledge, Colleagues, Connections}

// No right lets a person call a connection's operations, so their role's allowance stands in for one.
var rightFor = map[Ability]actor.Right{ReadTasks: actor.TasksView, ChangeTasks: actor.TasksEdit, Knowledge: actor.TasksView, Colleagues: actor.TeamView}

// Open lists the abilities that are of use to a person in their position.
func Open(person *actor.Actor, position *ent.Member) []Ability {
	return slices.DeleteFunc(slices.Clone(allAbilities), func(ability Ability) bool {
		if ability == Connections {
			return len(position.Workspace) == 0
		}
		return !person.Holds(position.BrandID, rightFor[ability])
	})
}

// LevelOf is the level at which an agent acts, given its person's present rights.
func LevelOf(agent *ent.Agent, person *actor.Actor) entagent.Level {
	if agent.Level == entagent.LevelWithoutConfirmation && !person.Holds(agent.BrandID, actor.AgentsUnconfirmed) {
		return entagent.LevelWithConfirmation
	}
	return agent.Level
}

// Mandate is what an agent may do in one conversation, as of now.
type Mandate struct {
	Agent *ent.Agent
	Chat  *ent.AgentChat
	// Actor is the person, with only those of their rights that an agent may use.
	Actor     *actor.Actor
	Level     entagent.Level
	abilities []Ability
}

// MandateOf reads the mandate for a conversation. For one that has been deleted, it allows nothing.
func MandateOf(ctx context.Context, conn db.Conn, position *ent.Member, chatID string) (*Mandate, error) {
	person, err := auth.Actor(ctx, conn, position.AccountID)
	if err != nil {
		return nil, err
	}
	mandate := &Mandate{Agent: &ent.Agent{}, Chat: &ent.AgentChat{}, Actor: person.AsAgent(position.BrandID), Level: entagent.LevelAdvisory}
	chat, err := db.OrNil(conn.AgentChat.Get(ctx, chatID))
	if chat == nil {
		return mandate, err
	}
	agent, err := db.OrNil(conn.Agent.Get(ctx, chat.AgentID))
	if agent == nil {
		return mandate, err
	}
	mandate.Agent, mandate.Chat, mandate.Level = agent, chat, LevelOf(agent, person)
	if mandate.Level != entagent.LevelAdvisory && position.MonthlyBudget > 0 { // Without a budget, agents are switched off.
		mandate.abilities = slices.DeleteFunc(Open(person, position), func(open Ability) bool { return !slices.Contains(agent.Abilities, string(open)) })
	}
	return mandate, nil
}

// Stands reports whether the conversation is still there, and its person still in the brand.
func (m *Mandate) Stands() bool { return m.Actor.BelongsTo(m.Chat.BrandID) }

// Covers reports whether the agent has an ability that its person may use.
func (m *Mandate) Covers(ability Ability) bool { return slices.Contains(m.abilities, ability) }
