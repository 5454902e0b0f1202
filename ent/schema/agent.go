package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Agent acts for one person, with that person's rights. It is no member and has no account. Written by personal.
type Agent struct{ table }

// Fields of an Agent.
func (Agent) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("account_id").Comment("Its person."),
		field.String("name"),
		field.Text("instructions"),
		enum("level", "ADVISORY", "WITH_CONFIRMATION", "WITHOUT_CONFIRMATION"),
		field.Strings("abilities").Comment("The groups of tools that its person has given it."),
	}
}

// Indexes of an Agent.
func (Agent) Indexes() []ent.Index { return []ent.Index{index.Fields("account_id", "brand_id")} }

// AgentAllowance is what the agents of each person with a role may spend and reach. Written by personal.
type AgentAllowance struct{ table }

// Fields of an AgentAllowance.
func (AgentAllowance) Fields() []ent.Field {
	return []ent.Field{field.String("brand_id"), field.String("role_id"), amount("monthly_budget"), field.Strings("workspace")}
}

// Edges of an AgentAllowance.
func (AgentAllowance) Edges() []ent.Edge {
	return []ent.Edge{edge.To("role", Role.Type).Field("role_id").Unique().Required().Annotations(entsql.OnDelete(entsql.Cascade))}
}

// Indexes of an AgentAllowance.
func (AgentAllowance) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "role_id").Unique()}
}

// AgentChat is a person's conversation with an agent. Each message, with its answer, is an entry.
// Written by agentchat.
type AgentChat struct{ table }

// Fields of an AgentChat.
func (AgentChat) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("account_id"),
		field.String("agent_id"),
		field.Text("title"),
		field.Time("last_message_at"),
		flag("saw_outside_content"),
		flag("saw_private_content"),
	}
}

// Indexes of an AgentChat.
func (AgentChat) Indexes() []ent.Index { return []ent.Index{index.Fields("account_id", "brand_id")} }
