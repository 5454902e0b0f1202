package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"tenure/server/base/lang"
	"tenure/server/org/hours"
)

// Brand is a sealed company or business unit. Written by brand.
type Brand struct{ table }

// Fields of a Brand.
func (Brand) Fields() []ent.Field {
	return []ent.Field{
		field.String("name"),
		field.String("time_zone"),
		field.Enum("language").GoType(lang.English),
		optionalAmount("monthly_budget"),
		optionalAmount("hire_monthly_budget"),
		optionalAmount("hire_daily_budget"),
		optionalText("hire_tone"),
		field.JSON("hire_working_hours", &hours.Schedule{}).Optional(),
		optionalText("notice_english"),
		optionalText("notice_german"),
		field.Strings("blocked_domains").Optional(),
	}
}

// Team is a group within a brand. Written by brand.
type Team struct{ table }

// Fields of a Team.
func (Team) Fields() []ent.Field {
	return []ent.Field{field.String("brand_id"), field.String("name")}
}

// Edges of a Team.
func (Team) Edges() []ent.Edge { return []ent.Edge{belongsTo("brand", Brand.Type)} }

// Indexes of a Team.
func (Team) Indexes() []ent.Index { return []ent.Index{index.Fields("brand_id", "name").Unique()} }

// Role is a set of rights. A built-in role has a key and no brand. Written by brand.
type Role struct{ table }

// Fields of a Role.
func (Role) Fields() []ent.Field {
	return []ent.Field{
		optionalID("brand_id"),
		field.String("key").Optional().Nillable().Unique(),
		field.String("name"),
		field.Strings("rights"),
	}
}

// Membership gives an account a role in a brand. Written by brand.
type Membership struct{ table }

// Fields of a Membership.
func (Membership) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("account_id"),
		field.String("role_id"),
		optionalID("team_id"),
		field.String("supervisor_id").Optional().Nillable().Comment("A person's; a member's is on its position."),
		optionalText("job_title"),
		field.Strings("responsibilities").Optional(),
		field.Strings("skills").Optional(),
		field.String("provider_group").Optional().Nillable().Comment("The identity provider's group that gave the role; null if a person did."),
	}
}

// Edges of a Membership.
func (Membership) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("brand", Brand.Type),
		belongsTo("account", Account.Type),
		belongsTo("role", Role.Type),
		mayBelongTo("team", Team.Type),
	}
}

// Indexes of a Membership.
func (Membership) Indexes() []ent.Index {
	return []ent.Index{index.Fields("account_id", "brand_id").Unique(), index.Fields("brand_id")}
}
