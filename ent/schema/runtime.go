package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Head is the outside runtime that does a member's thinking. Written by outside.
type Head struct{ table }

// Fields of a Head.
func (Head) Fields() []ent.Field {
	return []ent.Field{
		field.String("member_id").Unique(),
		field.Bytes("key_hash").Unique().Sensitive(),
		field.Time("key_made_at"),
		field.String("key_maker_id"),
		field.Int("attempts").Comment("How many leases on one entry may be lost before it fails."),
		field.Time("seen_at").Optional().Nillable().Comment("Its last request with this key, even a refused one."),
		field.Time("leased_at").Optional().Nillable().Comment("When it first took work with this key."),
		optionalTime("check_asked_at"),
		optionalTime("check_answered_at"),
	}
}

// Loan is one lease that a runtime was given. It outlasts the lease, for a late report of cost and for
// a call that is sent again. Written by outside.
type Loan struct{ table }

// Fields of a Loan.
func (Loan) Fields() []ent.Field {
	return []ent.Field{
		field.String("member_id"),
		field.String("entry_id"),
		field.String("conversation_id"),
		field.String("lease").Comment("The entry's lease, for as long as this loan holds it."),
		field.Bytes("key_hash").Unique().Sensitive(),
		amount("cost"),
	}
}

// Indexes of a Loan.
func (Loan) Indexes() []ent.Index { return []ent.Index{index.Fields("member_id")} }
