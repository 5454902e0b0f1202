package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// PrivacyRequest is a search for a person's data, an erasure, or one day's run of the retention periods.
// Written by privacy.
type PrivacyRequest struct{ table }

// Fields of a PrivacyRequest.
func (PrivacyRequest) Fields() []ent.Field {
	return []ent.Field{
		enum("kind", "SEARCH", "ERASURE", "RETENTION"),
		field.String("requester_id").Optional().Nillable().Comment("Null for the daily run, and for an erasure that a restore repeats."),
		field.Bytes("sealed_subject").Optional().Sensitive().Comment("Whom it is about. An erasure keeps this only while it runs."),
		field.JSON("digests", json.RawMessage{}).Optional().Comment("Keyed hashes of what was erased, so that a restore can erase it again."),
		field.JSON("progress", json.RawMessage{}).Comment("How far it has come, with the ids of what it has found."),
		field.JSON("counts", map[string]int{}),
		field.String("lease").Default(""),
		field.Time("due_at").Optional().Nillable().Comment("When it is next offered to a worker. Null once it has finished."),
		counter("failures"),
		optionalTime("finished_at"),
	}
}

// Indexes of a PrivacyRequest.
func (PrivacyRequest) Indexes() []ent.Index {
	return []ent.Index{index.Fields("kind", "id"), index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL"))}
}
