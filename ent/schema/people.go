package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"tenure/server/base/lang"
)

// Account is a person or an AI team member. An AI has no address and no password. Written by auth.
type Account struct{ table }

// Fields of an Account.
func (Account) Fields() []ent.Field {
	return []ent.Field{
		field.String("name"),
		field.String("email").Optional().Nillable().Unique(),
		field.String("password_hash").Optional().Sensitive(),
		field.Bool("is_ai").Default(false).Immutable(),
		flag("is_operator"),
		field.Enum("language").GoType(lang.English).Default(string(lang.English)),
		optionalID("picture_id"),
		optionalTime("deactivated_at"),
	}
}

// Credential is the hash of a secret that stands for an account. Written by auth.
type Credential struct{ table }

// Fields of a Credential.
func (Credential) Fields() []ent.Field {
	return []ent.Field{
		field.String("account_id"),
		enum("kind", "SESSION", "TOKEN", "RESET"),
		field.Bytes("hash").Unique().Sensitive(),
		field.String("name").Optional(),
		field.String("issuer_id").Optional().Nillable().Comment("Who made a reset link; null from the command line."),
		optionalTime("expires_at"),
		optionalTime("last_used_at"),
		field.String("network_address").Optional().Comment("Where a session began."),
		flag("by_provider"),
		flag("mcp_only"),
	}
}

// Edges of a Credential.
func (Credential) Edges() []ent.Edge { return []ent.Edge{belongsTo("account", Account.Type)} }

// Indexes of a Credential.
func (Credential) Indexes() []ent.Index { return []ent.Index{index.Fields("account_id")} }

// Invitation offers a place in a brand to whoever holds its link. Written by auth.
type Invitation struct{ table }

// Fields of an Invitation.
func (Invitation) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("inviter_id"),
		field.String("role_id"),
		optionalID("team_id"),
		field.String("name"),
		field.String("email"),
		field.Bytes("hash").Unique().Sensitive(),
		field.Time("expires_at"),
	}
}

// Edges of an Invitation.
func (Invitation) Edges() []ent.Edge {
	return []ent.Edge{belongsTo("brand", Brand.Type), belongsTo("role", Role.Type), mayBelongTo("team", Team.Type)}
}

// Indexes of an Invitation.
func (Invitation) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "email").Unique()}
}
