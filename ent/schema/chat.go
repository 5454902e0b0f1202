package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Channel is a place to talk: a direct conversation, or a channel for the whole brand. Written by chat.
type Channel struct{ table }

// Fields of a Channel.
func (Channel) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("creator_id"),
		enum("kind", "DIRECT", "TEAM"),
		field.String("key").Comment("A team channel's name in lower case, or a hash of a direct one's participants."),
		optionalText("name"),
		optionalText("topic"),
		flag("archived"),
		optionalID("last_post_id"),
	}
}

// Edges of a Channel.
func (Channel) Edges() []ent.Edge { return []ent.Edge{edge.To("participants", Participant.Type)} }

// Indexes of a Channel.
func (Channel) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "kind", "key").Unique()}
}

// Participant is an account in a channel. Written by chat.
type Participant struct{ table }

// Fields of a Participant.
func (Participant) Fields() []ent.Field {
	return []ent.Field{
		field.String("channel_id"),
		field.String("account_id"),
		field.String("read_id").Comment("The last post that it has read."),
	}
}

// Edges of a Participant.
func (Participant) Edges() []ent.Edge {
	return []ent.Edge{edge.From("channel", Channel.Type).Ref("participants").Field("channel_id").Unique().Required()}
}

// Indexes of a Participant.
func (Participant) Indexes() []ent.Index {
	return []ent.Index{index.Fields("channel_id", "account_id").Unique(), index.Fields("account_id")}
}

// Post is one message in a channel. Written by chat.
type Post struct{ table }

// Fields of a Post.
func (Post) Fields() []ent.Field {
	return []ent.Field{
		field.String("channel_id"),
		field.String("thread_id").Optional().Nillable().Comment("The post that it replies to."),
		field.String("author_id"),
		field.Text("body").Comment("Empty once it is deleted."),
		field.Strings("mention_ids"),
		field.String("entry_id").Optional().Nillable().Comment("The work in which a member wrote it."),
		field.Bool("outside").Default(false).Comment("Whether that work had seen outside content."),
		field.String("idempotency_key").Optional().Nillable(),
	}
}

// Edges of a Post.
func (Post) Edges() []ent.Edge { return []ent.Edge{belongsTo("channel", Channel.Type)} }

// Indexes of a Post.
func (Post) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("channel_id", "id"),
		index.Fields("thread_id", "id").Annotations(entsql.IndexWhere("thread_id IS NOT NULL")),
		index.Fields("author_id", "idempotency_key").Unique().Annotations(entsql.IndexWhere("idempotency_key IS NOT NULL")),
	}
}
