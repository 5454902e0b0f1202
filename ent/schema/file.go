package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// File is an attachment, a profile picture, or an upload that waits to become one. Written by file.
type File struct{ table }

// Fields of a File.
func (File) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("author_id"),
		optionalID("task_id"),
		optionalID("comment_id"),
		field.String("letter_id").Optional().Nillable().Comment("The mail that it came with. Its author then only lends it a name."),
		field.Text("name"),
		field.String("media_type"),
		field.Int("size"),
		flag("is_picture"),
		field.String("problem").Optional().Comment("Why a member cannot read it."),
		field.Time("expires_at").Optional().Nillable().Comment("Set until the upload is put to use."),
	}
}

// Edges of a File.
func (File) Edges() []ent.Edge {
	return []ent.Edge{belongsTo("author", Account.Type), mayBelongTo("task", Task.Type)}
}

// Indexes of a File.
func (File) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("task_id"),
		index.Fields("letter_id").Annotations(entsql.IndexWhere("letter_id IS NOT NULL")),
		index.Fields("expires_at").Annotations(entsql.IndexWhere("expires_at IS NOT NULL")),
	}
}

// FileContent holds a file's bytes under the file's id, apart, so that lists never load them.
// Written by file.
type FileContent struct{ ent.Schema }

// Fields of a FileContent.
func (FileContent) Fields() []ent.Field {
	return []ent.Field{
		id(),
		field.Bytes("data"),
		field.Text("text").Optional().Comment("What a member reads."),
		field.Bool("cut").Default(false).Comment("Whether the text ends before the file does."),
		field.Bytes("picture").Optional().Comment("What a member looks at: a JPEG of modest size."),
	}
}
