// Package schema declares Tenure's tables. Each has one writing package, which its comment names.
package schema

import (
	"strings"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
	"entgo.io/ent/schema/mixin"
	"github.com/oklog/ulid/v2"

	"tenure/server/base/money"
)

// Record gives a table its ULID and its creation time. The time has no default, since it comes
// from the injected clock.
type Record struct{ mixin.Schema }

// Fields of a Record.
func (Record) Fields() []ent.Field {
	return []ent.Field{id(), field.Time("created_at").Immutable()}
}

// table is embedded by every schema that is a Record.
type table struct{ ent.Schema }

func (table) Mixin() []ent.Mixin { return []ent.Mixin{Record{}} }

func id() ent.Field {
	return field.String("id").Immutable().DefaultFunc(func() string { return ulid.Make().String() })
}

// enum declares values in upper snake case, as the API spells them, with Go names in camel case.
func enum(name string, values ...string) ent.Field {
	return field.Enum(name).NamedValues(named(values)...)
}

func named(values []string) []string {
	var pairs []string
	for _, value := range values {
		var goName strings.Builder
		for word := range strings.SplitSeq(value, "_") {
			goName.WriteString(word[:1] + strings.ToLower(word[1:]))
		}
		pairs = append(pairs, goName.String(), value)
	}
	return pairs
}

func amount(name string) ent.Field {
	return field.Int64(name).GoType(money.Amount(0)).Default(0)
}

func optionalAmount(name string) ent.Field {
	return field.Int64(name).GoType(money.Amount(0)).Optional().Nillable()
}

func optionalID(name string) ent.Field   { return field.String(name).Optional().Nillable() }
func optionalText(name string) ent.Field { return field.Text(name).Optional().Nillable() }
func optionalTime(name string) ent.Field { return field.Time(name).Optional().Nillable() }
func counter(name string) ent.Field      { return field.Int(name).Default(0) }
func flag(name string) ent.Field         { return field.Bool(name).Default(false) }

// belongsTo is a foreign key in the field name_id.
func belongsTo(name string, target any) ent.Edge {
	return edge.To(name, target).Field(name + "_id").Unique().Required()
}

// mayBelongTo is a foreign key that becomes null when its target is deleted.
func mayBelongTo(name string, target any) ent.Edge {
	return edge.To(name, target).Field(name + "_id").Unique()
}

// trigrams indexes texts for a search for parts of words.
func trigrams(columns ...string) ent.Index {
	indexed := index.Fields(columns...).StorageKey(columns[0] + "_trigrams").Annotations(entsql.IndexType("GIN"))
	for _, column := range columns {
		indexed.Annotations(entsql.OpClassColumn(column, "gin_trgm_ops"))
	}
	return indexed
}
