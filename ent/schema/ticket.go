package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Desk has the id of the brand whose support desk it sets up. Written by ticket.
type Desk struct{ table }

// Fields of a Desk.
func (Desk) Fields() []ent.Field {
	return []ent.Field{
		field.Int("last_number").Default(0),
		field.Strings("relays").Comment("Addresses of groups and contact forms that pass customers' mail on."),
		field.Int("close_after_days").Optional().Nillable(),
		field.Int("daily_limit").Comment("How many new tickets a day go to members by themselves."),
	}
}

// Category is a kind of ticket with those who take it. The general one has its brand's id. Written by ticket.
type Category struct{ table }

// Fields of a Category.
func (Category) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("name"),
		field.Strings("clues").Comment("Words, or addresses written to, that put a ticket here."),
		field.Strings("pool_ids"),
	}
}

// Indexes of a Category.
func (Category) Indexes() []ent.Index { return []ent.Index{index.Fields("brand_id")} }

// Ticket is what a task has beyond others when a customer waits for it. It has that task's id. Written by ticket.
type Ticket struct{ table }

// Fields of a Ticket.
func (Ticket) Fields() []ent.Field {
	return []ent.Field{
		field.String("task_id"),
		field.String("brand_id"),
		field.String("category_id"),
		field.String("address").Comment("The requester's, to which replies go."),
		field.Time("answered_at").Optional().Nillable().Comment("Null while the customer has had the last word."),
		field.Bool("failed_dmarc").Default(false),
		field.Bool("auto_assigned").Default(false).Comment("Whether it went to a member by itself."),
	}
}

// Edges of a Ticket.
func (Ticket) Edges() []ent.Edge { return []ent.Edge{belongsTo("task", Task.Type)} }

// Indexes of a Ticket.
func (Ticket) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("brand_id", "id"),
		index.Fields("brand_id", "created_at").Annotations(entsql.IndexWhere("auto_assigned")),
		index.Fields("task_id").Unique(),
		index.Fields("address"),
		trigrams("address"),
	}
}

// Letter is a mail that came in, or a reply on a ticket. Written by ticket.
type Letter struct{ table }

// Fields of a Letter.
func (Letter) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		optionalID("task_id"),
		field.String("key").Comment("A hash that is the same however often, and by whatever way, a message arrives."),
		enum("state", "RECEIVED", "HELD", "SENDING", "SENT", "FAILED", "UNKNOWN"),
		field.String("author_id").Optional().Nillable().Comment("Who wrote a reply, or took a request down."),
		field.String("message_id"),
		field.Strings("parents"),
		field.Text("from_name"),
		field.String("from_address"),
		field.String("sender_key").Comment("The address without its +tag, by which a flood is counted."),
		field.Strings("recipients"),
		field.Strings("reply_to"),
		field.String("relay").Optional(),
		field.Text("subject"),
		field.Text("text"),
		field.Text("full_text").Optional().Comment("With its quoted history, if it has any."),
		field.Strings("left_out").Optional().Comment("Names of attachments that were not kept."),
		flag("failed_dmarc"),
		flag("opened_ticket"),
		field.String("hold").Optional().Comment("Why it is or was held."),
		field.Text("problem").Optional().Comment("What gave a held one away, or why a reply did not leave."),
		field.Text("bounce").Optional(),
	}
}

// Edges of a Letter.
func (Letter) Edges() []ent.Edge { return []ent.Edge{mayBelongTo("task", Task.Type)} }

// Indexes of a Letter.
func (Letter) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("brand_id", "key").Unique(),
		index.Fields("brand_id", "message_id"),
		index.Fields("brand_id", "sender_key", "created_at"),
		index.Fields("task_id", "id"),
		trigrams("text"),
		index.Fields("brand_id", "id").Annotations(entsql.IndexWhere("state = 'HELD'")),
	}
}
