package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"tenure/server/base/lang"
	"tenure/server/org/hours"
)

// Member is the position of an AI team member. Its name is on its account, and its role and team
// are on its membership, as with people. Written by member.
type Member struct{ table }

// Fields of a Member.
func (Member) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("account_id"),
		field.String("supervisor_id"),
		enum("standing", "DRAFT", "ACTIVE", "PAUSED", "ARCHIVED"),
		optionalID("profile_key"),
		field.Strings("block_keys").Optional().Comment("Further job profiles whose building blocks it is given."),
		optionalText("job_title"),
		optionalText("job_description"),
		optionalText("tone"),
		field.Enum("language").GoType(lang.English).Optional().Nillable(),
		field.Strings("workspace"),
		field.Strings("responsibilities"),
		field.Strings("skills"),
		field.JSON("working_hours", &hours.Schedule{}).Optional(),
		field.Int("parallel_tasks"),
		optionalID("model_id"),
		field.Time("outside_since").Optional().Nillable().Comment("Set while an outside runtime does its thinking."),
		amount("monthly_budget"),
		optionalAmount("daily_budget"),
		flag("auto_promotion"),
		field.Bool("restricted").Default(false).Comment("Whether only its supervisor, managers and the allowed people can address it."),
		field.Strings("allowed_ids").Optional(),
	}
}

// Edges of a Member.
func (Member) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("brand", Brand.Type),
		belongsTo("account", Account.Type),
		belongsTo("supervisor", Account.Type),
		mayBelongTo("model", Model.Type),
	}
}

// Indexes of a Member.
func (Member) Indexes() []ent.Index {
	return []ent.Index{index.Fields("account_id").Unique(), index.Fields("brand_id", "id")}
}

// Note is something that a member wrote down for later. Written by note.
type Note struct{ table }

// Fields of a Note.
func (Note) Fields() []ent.Field {
	return []ent.Field{
		field.String("member_id"),
		field.String("subject_id"),
		field.Text("text"),
		field.Bool("shared").Comment("Whether it also serves the member's other work."),
	}
}

// Edges of a Note.
func (Note) Edges() []ent.Edge { return []ent.Edge{belongsTo("member", Member.Type)} }

// Indexes of a Note.
func (Note) Indexes() []ent.Index { return []ent.Index{index.Fields("member_id", "id")} }
