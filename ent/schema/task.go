package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"tenure/server/base/money"
)

// Task is a piece of work for a person or a member. Written by task.
type Task struct{ table }

// Fields of a Task.
func (Task) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("creator_id"),
		optionalID("assignee_id"),
		field.String("requester_id").Optional().Nillable().Comment("The person for whom a member or a routine made it."),
		field.String("chain_id").Default("").Comment("The same for all work that follows from one task or message."),
		optionalID("parent_id"),
		field.Int("depth").Default(0).Comment("How many tasks lie above it in its chain."),
		field.String("post_id").Optional().Nillable().Comment("The message that it, or a task above it, was made from."),
		optionalID("routine_id"),
		field.Int("ticket_number").Optional().Nillable().Comment("Set for a ticket, whose creator only lends it a name."),
		field.Bool("bridged").Default(false).Comment("Whether it came from Slack or Teams, where its questions and reports go too."),
		field.String("confidant_id").Optional().Nillable().Comment("The person whose mail or calendar was opened in it, and who alone may read it."),
		field.Text("title"),
		optionalText("description"),
		enum("status", "OPEN", "IN_PROGRESS", "IN_REVIEW", "DONE", "CANCELLED"),
		enum("type", "GENERAL", "RESEARCH", "WRITING", "ANALYSIS", "CUSTOMER_REQUEST", "ADMINISTRATION"),
		enum("priority", "LOW", "NORMAL", "HIGH", "URGENT"),
		field.String("due_date").Optional().Nillable(),
		flag("private"),
		field.Strings("watcher_ids"),
		optionalText("customer_name"),
		field.Strings("customer_addresses").Optional(),
		optionalID("pay_allower_id"),
		field.Bool("pay_opened").Default(false).Comment("Whether pay was ever allowed, which keeps the task private."),
		field.Bool("saw_outside_content").Default(false),
		field.Int("hand_overs").Default(0).Comment("Hand-overs, questions and answers between members, since a person last assigned it."),
		field.String("idempotency_key").Optional().Nillable(),
		field.Time("erased_at").Optional().Nillable().Comment("Set once an erasure has taken its texts."),
		field.Time("updated_at"),
	}
}

// Edges of a Task.
func (Task) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("brand", Brand.Type),
		belongsTo("creator", Account.Type),
		mayBelongTo("assignee", Account.Type),
		edge.To("comments", Comment.Type),
	}
}

// Indexes of a Task.
func (Task) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("brand_id", "id"),
		index.Fields("brand_id", "status", "id"),
		index.Fields("assignee_id", "id"),
		index.Fields("chain_id"),
		trigrams("title", "description", "customer_name"),
		index.Fields("brand_id", "ticket_number").Unique().Annotations(entsql.IndexWhere("ticket_number IS NOT NULL")),
		index.Fields("creator_id", "idempotency_key").Unique().Annotations(entsql.IndexWhere("idempotency_key IS NOT NULL")),
	}
}

// Chain has the id of a chain whose brake a person has released. Written by chain.
type Chain struct{ table }

// Fields of a Chain.
func (Chain) Fields() []ent.Field {
	return []ent.Field{
		field.Int64("accepted").GoType(money.Amount(0)).Comment("What it had cost by then."),
		field.Bool("predates_restore").Default(false).Comment("Whether it may have gone further before a backup was restored."),
	}
}

// Comment is a contribution to a task's conversation. Written by task.
type Comment struct{ table }

// Fields of a Comment.
func (Comment) Fields() []ent.Field {
	return []ent.Field{
		field.String("task_id"),
		field.String("author_id"),
		enum("kind", "COMMENT", "PLAN", "QUESTION", "REPORT", "HAND_OVER", "FAILURE", "APPROVAL", "WAIT", "BRAKE"),
		field.Text("body"),
		field.Strings("mention_ids"),
		field.Bool("by_agent").Default(false).Comment("Whether its author's agent wrote it."),
	}
}

// Edges of a Comment.
func (Comment) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("task", Task.Type).Ref("comments").Field("task_id").Unique().Required(),
		belongsTo("author", Account.Type),
	}
}

// Indexes of a Comment.
func (Comment) Indexes() []ent.Index {
	return []ent.Index{index.Fields("task_id", "id"), trigrams("body")}
}
