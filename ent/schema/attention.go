package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Decision is one thing that waits for a person. Written by decision.
type Decision struct{ table }

// Fields of a Decision.
func (Decision) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("account_id").Comment("Whose move it is."),
		enum("kind", "QUESTION", "REVIEW", "FAILURE"),
		field.String("task_id"),
		field.String("member_id"),
		field.String("entry_id"),
		field.String("comment_id"),
		optionalTime("closed_at"),
		optionalID("closed_by"),
		field.String("outcome").Optional(),
	}
}

// Edges of a Decision.
func (Decision) Edges() []ent.Edge { return []ent.Edge{belongsTo("task", Task.Type)} }

// Indexes of a Decision.
func (Decision) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("account_id", "brand_id", "id").Annotations(entsql.IndexWhere("closed_at IS NULL")),
		index.Fields("task_id"),
	}
}

// Notification is something that a person should know. It holds ids, never a task's text.
// Written by notify.
type Notification struct{ table }

// Fields of a Notification.
func (Notification) Fields() []ent.Field {
	return []ent.Field{
		field.String("account_id"),
		field.String("brand_id").Optional().Nillable().Comment("Null when it is about the installation."),
		field.String("kind"),
		optionalID("actor_id"),
		optionalID("task_id"),
		optionalID("member_id"),
		field.Text("detail").Optional(),
		field.String("once_key").Optional().Nillable(),
		flag("read"),
	}
}

// Indexes of a Notification.
func (Notification) Indexes() []ent.Index {
	return []ent.Index{index.Fields("account_id", "id"), index.Fields("account_id", "once_key").Unique()}
}
