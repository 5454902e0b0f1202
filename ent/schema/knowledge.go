package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/dialect"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Article is a piece of a brand's knowledge, as it now reads. Written by knowledge.
type Article struct{ table }

// Fields of an Article.
func (Article) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		enum("kind", "ARTICLE", "FACT"),
		field.Text("title"),
		field.Text("body"),
		flag("published"),
		field.Int("version"),
		field.String("author_id").Comment("Who wrote this version."),
		field.String("task_id").Optional().Nillable().Comment("The task in which a member drafted it."),
		field.Text("file_name").Optional().Nillable().Comment("The upload that it came from."),
		field.String("reviewer_id").Optional().Nillable().Comment("Who last found these very words still right."),
		optionalTime("reviewed_at"),
		field.Time("updated_at"),
	}
}

// Indexes of an Article.
func (Article) Indexes() []ent.Index { return []ent.Index{index.Fields("brand_id", "id")} }

// Instruction is standing guidance for members, with the bans that the gate enforces. Written by instruction.
type Instruction struct{ table }

// Fields of an Instruction.
func (Instruction) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id").Optional().Nillable().Comment("Null in the platform's layer."),
		enum("layer", "PLATFORM", "CHARTER", "TEAM", "MEMBER"),
		field.Strings("member_ids").Comment("Whom it is for. Empty means everyone."),
		field.Bool("enabled"),
		field.Text("title"),
		field.Text("text"),
		field.Text("vision"),
		field.Text("personality"),
		field.Strings("hard_nos"),
		field.Strings("forbidden_phrases"),
		field.Strings("forbidden_domains"),
		field.Strings("allowed_domains"),
		field.Int("version"),
		field.Time("updated_at"),
	}
}

// Indexes of an Instruction.
func (Instruction) Indexes() []ent.Index { return []ent.Index{index.Fields("brand_id")} }

// Revision is one version of an article or an instruction. Written by revision.
type Revision struct{ table }

// Fields of a Revision.
func (Revision) Fields() []ent.Field {
	return []ent.Field{
		field.String("subject_id"),
		field.Int("version"),
		field.String("author_id"),
		field.JSON("content", json.RawMessage{}),
	}
}

// Indexes of a Revision.
func (Revision) Indexes() []ent.Index {
	return []ent.Index{index.Fields("subject_id", "version").Unique()}
}

// Passage is a text that can be found by its words and its meaning. Written by recall.
type Passage struct{ table }

// Fields of a Passage.
func (Passage) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id").Comment("Whose budget pays for its meaning. Empty for the brand's."),
		field.String("shelf_id").Comment("What is searched together."),
		field.String("source_id"),
		field.String("scope").Comment("Empty, or the key that a search must bring to find it."),
		field.Text("text"),
		field.Text("words").SchemaType(map[string]string{dialect.Postgres: "tsvector"}).Optional(),
		field.Bytes("meaning").Optional(),
		field.String("meaning_key").Default("").Comment("Names the model that gave the meaning."),
		field.Time("embed_at").Optional().Nillable().Comment("When it is next offered to the embedding model."),
	}
}

// Indexes of a Passage.
func (Passage) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("shelf_id", "id"),
		index.Fields("source_id"),
		index.Fields("words").Annotations(entsql.IndexType("GIN")),
		index.Fields("embed_at").Annotations(entsql.IndexWhere("embed_at IS NOT NULL")),
	}
}

// Citation says that a member was given a lesson, an example or an article in a piece of work.
// Written by citation.
type Citation struct{ table }

// Fields of a Citation.
func (Citation) Fields() []ent.Field {
	return []ent.Field{field.String("source_id"), field.String("task_id"), field.String("entry_id")}
}

// Indexes of a Citation.
func (Citation) Indexes() []ent.Index {
	return []ent.Index{index.Fields("entry_id", "source_id").Unique(), index.Fields("source_id", "id"), index.Fields("task_id")}
}
