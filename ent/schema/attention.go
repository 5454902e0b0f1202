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
		enum("kind", "QUESTION", "REVIEW", "FAILURE", "APPROVAL", "OUTCOME", "SPOT_CHECK", "PROMOTION", "LESSON", "TEAM_LESSON", "DRAFT", "FINDING", "UNANSWERED"),
		optionalID("task_id"),
		field.String("member_id"),
		optionalID("entry_id"),
		optionalID("comment_id"),
		optionalID("effect_id"),
		field.String("matter_id").Optional().Nillable().Comment("What it is about, where no work waits for it."),
		optionalTime("closed_at"),
		optionalID("closed_by"),
		field.String("outcome").Optional(),
	}
}

// Edges of a Decision.
func (Decision) Edges() []ent.Edge { return []ent.Edge{mayBelongTo("task", Task.Type)} }

// Indexes of a Decision.
func (Decision) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("account_id", "brand_id", "id").Annotations(entsql.IndexWhere("closed_at IS NULL")),
		index.Fields("task_id"),
		index.Fields("member_id", "created_at"),
		index.Fields("matter_id").Annotations(entsql.IndexWhere("matter_id IS NOT NULL")),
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
		optionalID("post_id"),
		optionalID("routine_id"),
		field.Text("detail").Optional(),
		field.String("once_key").Optional().Nillable(),
		flag("read"),
		field.Time("mail_at").Optional().Nillable().Comment("When it goes out by mail, if it is still unread."),
	}
}

// Indexes of a Notification.
func (Notification) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("account_id", "id"),
		index.Fields("account_id", "id").StorageKey("notification_unread").Annotations(entsql.IndexWhere("NOT read")),
		index.Fields("account_id", "once_key").Unique(),
		index.Fields("mail_at").Annotations(entsql.IndexWhere("mail_at IS NOT NULL")),
	}
}

// Presence is how a person wants to be reached in a brand, and who stands in. Written by presence.
type Presence struct{ table }

// Fields of a Presence.
func (Presence) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("account_id"),
		field.String("absent_from").Optional().Nillable(),
		field.String("absent_until").Optional().Nillable(),
		optionalID("deputy_id"),
		field.Enum("mail").NamedValues(named([]string{"BATCHED", "DAILY", "OFF"})...).Default("BATCHED"),
		optionalTime("digest_at"),
	}
}

// Indexes of a Presence.
func (Presence) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "account_id").Unique()}
}
