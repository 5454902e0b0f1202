package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// Backup is one run that a worker makes of a backup. Written by backup.
type Backup struct{ table }

// Fields of a Backup.
func (Backup) Fields() []ent.Field {
	return []ent.Field{
		flag("nightly"),
		enum("state", "WAITING", "RUNNING", "DONE", "FAILED"),
		field.Time("due_at").Optional().Nillable().Comment("RUNNING: when its worker counts as gone."),
		optionalTime("ended_at"),
		field.Text("path").Optional(),
		field.Int("size").Default(0).Comment("In bytes."),
		field.Text("problem").Optional(),
	}
}
