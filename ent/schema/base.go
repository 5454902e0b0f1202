package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Installation is the single row of settings that apply to every brand. Written by setting.
type Installation struct{ table }

// Fields of an Installation.
func (Installation) Fields() []ent.Field {
	return []ent.Field{
		field.JSON("settings", json.RawMessage{}),
		field.Bytes("key_check").Comment("Shows at start-up whether the secret key is the one that the data was sealed with."),
		field.Bytes("sealed_erasure_key").Optional().Sensitive().Comment("Keys the hashes of erased identifiers, which have to outlast a change of the secret key."),
	}
}

// OutboxJob is a job that a committed change asked for. Written by outbox.
type OutboxJob struct{ table }

// Fields of an OutboxJob.
func (OutboxJob) Fields() []ent.Field {
	return []ent.Field{
		field.String("kind"),
		field.String("subject_id"),
		field.Time("resend_at"),
	}
}

// Indexes of an OutboxJob.
func (OutboxJob) Indexes() []ent.Index {
	return []ent.Index{index.Fields("resend_at"), index.Fields("subject_id")}
}

// AuditEvent is one change. Written by audit.
type AuditEvent struct{ table }

// Fields of an AuditEvent.
func (AuditEvent) Fields() []ent.Field {
	return []ent.Field{
		optionalID("brand_id"),
		optionalID("actor_id"),
		flag("by_ai"),
		field.String("action"),
		field.String("subject_id"),
		optionalText("subject_name"),
		field.JSON("changes", json.RawMessage{}).Optional(),
	}
}

// Indexes of an AuditEvent.
func (AuditEvent) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("brand_id", "created_at", "id"),
		index.Fields("actor_id", "created_at"),
		index.Fields("action").Annotations(entsql.OpClass("varchar_pattern_ops")),
		index.Fields("subject_id"),
		trigrams("subject_name"),
	}
}
