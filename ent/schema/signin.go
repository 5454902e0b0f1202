package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// IdentityProvider is the single row of the company's OpenID Connect provider. Written by auth.
type IdentityProvider struct{ table }

// Fields of an IdentityProvider.
func (IdentityProvider) Fields() []ent.Field {
	return []ent.Field{
		field.JSON("settings", json.RawMessage{}),
		field.Bytes("sealed_secret").Sensitive(),
		optionalTime("tried_at"),
	}
}

// Identity says who a person is at an identity provider. Written by auth.
type Identity struct{ table }

// Fields of an Identity.
func (Identity) Fields() []ent.Field {
	return []ent.Field{field.String("account_id"), field.String("issuer"), field.String("subject")}
}

// Edges of an Identity.
func (Identity) Edges() []ent.Edge { return []ent.Edge{belongsTo("account", Account.Type)} }

// Indexes of an Identity.
func (Identity) Indexes() []ent.Index {
	return []ent.Index{index.Fields("issuer", "subject").Unique(), index.Fields("account_id").Unique()}
}

// SecondFactor is a person's authenticator app. It counts once it is confirmed. Written by auth.
type SecondFactor struct{ table }

// Fields of a SecondFactor.
func (SecondFactor) Fields() []ent.Field {
	return []ent.Field{
		field.String("account_id"),
		field.Bytes("sealed_secret").Sensitive(),
		optionalTime("confirmed_at"),
		field.Int64("last_step").Default(0).Comment("The time step of the last code that was used."),
		field.Bytes("recovery_hashes").Optional().Sensitive().Comment("The hashes of the unused recovery codes, one after the other."),
	}
}

// Edges of a SecondFactor.
func (SecondFactor) Edges() []ent.Edge { return []ent.Edge{belongsTo("account", Account.Type)} }

// Indexes of a SecondFactor.
func (SecondFactor) Indexes() []ent.Index { return []ent.Index{index.Fields("account_id").Unique()} }

// FormerMembership is what a deactivated person gets back on reactivation. Written by brand.
type FormerMembership struct{ table }

// Fields of a FormerMembership.
func (FormerMembership) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("account_id"),
		optionalID("role_id"),
		optionalID("team_id"),
		optionalText("provider_group"),
		optionalText("job_title"),
		field.Strings("responsibilities").Optional(),
		field.Strings("skills").Optional(),
	}
}

// Edges of a FormerMembership.
func (FormerMembership) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("brand", Brand.Type),
		belongsTo("account", Account.Type),
		mayBelongTo("role", Role.Type),
		mayBelongTo("team", Team.Type),
	}
}

// Indexes of a FormerMembership.
func (FormerMembership) Indexes() []ent.Index {
	return []ent.Index{index.Fields("account_id", "brand_id").Unique(), index.Fields("brand_id")}
}
