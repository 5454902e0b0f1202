package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Verdict is one judgement of a member's work. It counts in the track record, and is learned from
// once. Written by verdict.
type Verdict struct{ table }

// Fields of a Verdict.
func (Verdict) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		field.String("task_id"),
		field.String("entry_id"),
		field.String("work_id").Comment("What is judged: an effect, the comment with a report or a question, or an audit event."),
		optionalID("effect_id"),
		field.String("person_id").Optional().Nillable().Comment("Null for the member's own retrospective."),
		enum("kind", "APPROVED", "CHANGED", "REJECTED", "ACCEPTED", "RETURNED", "REOPENED", "RATED_GOOD", "RATED_BAD",
			"CHECK_FINE", "CHECK_OBJECTED", "CORRECTED", "ANSWERED", "RETROSPECTIVE"),
		field.String("effect_type").Comment("With the tool, the area in which it counts. Empty if it counts in none."),
		field.String("tool"),
		field.Text("remark"),
		field.JSON("changes", json.RawMessage{}).Optional(),
		field.Bool("trusted").Default(false).Comment("Whether the person may teach the member without a confirmation."),
		field.Bool("alone").Default(false).Comment("Whether the member did the work without asking."),
		field.Bool("echo").Default(false).Comment("Set where it only carries another verdict into one more area."),
		field.Time("learn_at").Optional().Nillable().Comment("When it is next offered for learning. Null once that is done."),
		field.Bool("learning").Default(false).Comment("Set while a call is under way, which counts as lost at learn_at."),
		counter("tries"),
		field.String("outcome").Optional().Comment("Why learning waits, or how it ended."),
	}
}

// Edges of a Verdict.
func (Verdict) Edges() []ent.Edge { return []ent.Edge{belongsTo("task", Task.Type)} }

// Indexes of a Verdict.
func (Verdict) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("member_id", "effect_type", "tool", "id", "kind"),
		index.Fields("member_id", "created_at"),
		index.Fields("entry_id"),
		index.Fields("task_id"),
		index.Fields("learn_at").Annotations(entsql.IndexWhere("learn_at IS NOT NULL")),
	}
}

// Draw is one thing that a member did without asking. If drawn, it is a spot check. Written by spotcheck.
type Draw struct{ table }

// Fields of a Draw.
func (Draw) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		field.String("task_id"),
		field.String("effect_id").Unique(),
		field.String("effect_type"),
		field.String("tool"),
		field.Int("number").Comment("Counts the area's draws from 1."),
		field.Int("credit").Comment("What the area's shares add up to since its last spot check."),
		flag("drawn"),
		optionalID("verdict_id"),
	}
}

// Edges of a Draw.
func (Draw) Edges() []ent.Edge { return []ent.Edge{belongsTo("task", Task.Type)} }

// Indexes of a Draw.
func (Draw) Indexes() []ent.Index {
	return []ent.Index{index.Fields("member_id", "effect_type", "tool", "number").Unique(), index.Fields("task_id")}
}

// Milestone is one event in the history of a member's autonomy. Written by trackrecord.
type Milestone struct{ table }

// Fields of a Milestone.
func (Milestone) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		enum("kind", "PROPOSED", "PROMOTED", "DEFERRED", "REVOKED", "DEMOTED", "MODEL_CHANGED"),
		field.String("effect_type").Comment("With the tool, its area. Empty for a change of model."),
		field.String("tool"),
		field.Text("title").Comment("The operation's title, or the new model's name."),
		field.String("person_id").Optional().Nillable().Comment("Null if it followed from the record alone."),
		field.Bool("open").Default(false).Comment("Set while a proposal waits, or a promotion can be revoked."),
		field.Strings("verdict_ids").Comment("Its evidence."),
		field.JSON("former_rule", json.RawMessage{}).Optional().Comment("The rule that it replaced."),
	}
}

// Indexes of a Milestone.
func (Milestone) Indexes() []ent.Index { return []ent.Index{index.Fields("member_id", "id")} }

// Lesson is a working rule that a member has learned, or a good result that it keeps as an example.
// Written by lesson.
type Lesson struct{ table }

// Fields of a Lesson.
func (Lesson) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		flag("is_example"),
		field.Text("text"),
		optionalText("applies_to"),
		field.Text("cues").Optional().Comment("Situations that call for it, one a line. They help to find it, and never reach a prompt."),
		field.String("task_type").Optional().Comment("Empty if it serves every type of task."),
		optionalText("customer_name"),
		field.String("customer_key").Optional().Comment("Empty if it serves every customer."),
		enum("state", "AWAITING_CONFIRMATION", "PROVISIONAL", "CONFIRMED", "REPLACED"),
		field.String("doubt").Optional().Comment("Why it awaits confirmation."),
		optionalID("task_id"),
		optionalID("verdict_id"),
		field.String("contradicts_id").Optional().Nillable().Comment("The lesson that it has replaced, or will once it is confirmed."),
		field.String("person_id").Optional().Nillable().Comment("Who last stood behind it. Null if only the member does."),
		field.Time("decided_at"),
		counter("confirmations"),
		field.Enum("proposed_as").NamedValues(named([]string{"FACT", "INSTRUCTION"})...).Optional().Nillable(),
		optionalID("proposer_id"),
		flag("adopted"),
	}
}

// Edges of a Lesson.
func (Lesson) Edges() []ent.Edge { return []ent.Edge{mayBelongTo("task", Task.Type)} }

// Indexes of a Lesson.
func (Lesson) Indexes() []ent.Index {
	return []ent.Index{index.Fields("member_id", "id"), index.Fields("member_id", "confirmations", "id"), index.Fields("task_id")}
}
