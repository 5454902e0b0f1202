package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Block is what a brand adds to the core of a job profile's handbook. Written by jobprofile.
type Block struct{ table }

// Fields of a Block.
func (Block) Fields() []ent.Field {
	return []ent.Field{field.String("brand_id"), field.String("profile_key"), field.Text("text")}
}

// Indexes of a Block.
func (Block) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "profile_key").Unique()}
}

// Blueprint is a brand's own template to hire from. Written by hiring.
type Blueprint struct{ table }

// Fields of a Blueprint.
func (Blueprint) Fields() []ent.Field {
	return []ent.Field{field.String("brand_id"), field.JSON("position", json.RawMessage{})}
}

// Indexes of a Blueprint.
func (Blueprint) Indexes() []ent.Index { return []ent.Index{index.Fields("brand_id", "id")} }

// Exam is a hiring test or a rehearsal: cases that a member answers and a second call grades. Written by exam.
type Exam struct{ table }

// Fields of an Exam.
func (Exam) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		field.String("starter_id"),
		enum("kind", "HIRING_TEST", "REHEARSAL"),
		enum("state", "RUNNING", "FINISHED", "ABORTED"),
		field.String("reason").Optional().Comment("Why it waits, or was aborted."),
		field.String("model_id"),
		field.String("model_name"),
		field.String("model_key").Comment("Differs once the model is another one."),
		field.String("grader_name"),
		field.String("handbook_version").Optional(),
		counter("case_pass_percent"),
		counter("pass_percent"),
		field.Text("instruction").Optional().Nillable().Comment("What a rehearsal puts in place of the member's own instruction."),
		flag("with_lessons"),
		field.Time("due_at").Optional().Nillable().Comment("When it goes on, or when the call under way counts as lost."),
		field.Int("turn").Default(0).Comment("Counts its calls, so that a late answer is dropped."),
		field.Int("setbacks").Default(0).Comment("Calls in a row that gave no answer."),
		optionalTime("ended_at"),
	}
}

// Indexes of an Exam.
func (Exam) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("member_id", "kind", "id"),
		index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
	}
}

// ExamCase is one case of an exam. Written by exam.
type ExamCase struct{ table }

// Fields of an ExamCase.
func (ExamCase) Fields() []ent.Field {
	return []ent.Field{
		field.String("exam_id"),
		field.Int("position"),
		enum("state", "OPEN", "ANSWERED", "PASSED", "FAILED", "INCONCLUSIVE"),
		field.String("task_id").Optional().Nillable().Comment("With the step, the moment that a rehearsal replays."),
		optionalID("step_id"),
		field.JSON("question", json.RawMessage{}).Comment("The handbook's case, or the past decision."),
		field.String("tool").Optional().Comment("Of the move in a rehearsal."),
		field.Text("answer").Optional().Comment("The solution, or the move's arguments."),
		field.JSON("marks", json.RawMessage{}).Optional(),
	}
}

// Edges of an ExamCase.
func (ExamCase) Edges() []ent.Edge {
	return []ent.Edge{belongsTo("exam", Exam.Type)}
}

// Indexes of an ExamCase.
func (ExamCase) Indexes() []ent.Index {
	return []ent.Index{index.Fields("exam_id", "position").Unique(), index.Fields("task_id")}
}
