package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// place says where in a chat something is, in the chat's own keys.
func place() []ent.Field {
	return []ent.Field{
		field.String("conversation").Optional(),
		field.String("thread").Optional(),
		field.String("service_url").Optional().Comment("Where Teams takes this conversation's messages."),
	}
}

// Bridge is a brand's app in Slack or in Teams. Written by bridge.
type Bridge struct{ table }

// Fields of a Bridge.
func (Bridge) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		enum("provider", "SLACK", "TEAMS"),
		flag("enabled"),
		field.String("origin").Comment("The address of Tenure in the links that it posts."),
		field.String("app_id").Optional(),
		field.String("tenant_id").Optional().Comment("The one workspace or tenant that it serves."),
		field.Text("tenant_name").Optional(),
		field.String("bot_id").Optional(),
		field.Bytes("sealed").Sensitive(),
		field.Bool("listens").Default(false).Comment("Whether a worker keeps a connection open, in place of a public address."),
		field.Strings("project_channels").Optional().Comment("The channels in which a member's name is enough to give a task."),
		field.String("lease").Optional(),
		optionalTime("lease_until"),
		flag("connected"),
		optionalTime("heard_at"),
		field.Text("trouble").Optional(),
		optionalTime("trouble_since"),
	}
}

// Indexes of a Bridge.
func (Bridge) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "provider").Unique()}
}

// BridgeLink ties someone in a chat to their account, and keeps their private conversation. Written by bridge.
type BridgeLink struct{ table }

// Fields of a BridgeLink.
func (BridgeLink) Fields() []ent.Field {
	return append(place(),
		field.String("bridge_id"),
		field.String("user_key"),
		field.String("account_id").Optional().Nillable().Comment("Null until the offer is confirmed."),
		field.Text("name"),
		field.String("address").Optional(),
		field.Bytes("hash").Optional().Sensitive().Comment("Of the offer's token."),
		field.Time("expires_at").Optional().Nillable().Comment("When the offer lapses."),
		optionalTime("linked_at"),
	)
}

// Indexes of a BridgeLink.
func (BridgeLink) Indexes() []ent.Index {
	return []ent.Index{index.Fields("bridge_id", "user_key").Unique(), index.Fields("account_id", "bridge_id").Unique()}
}

// BridgeArrival is a message or a click that has come in. Written by bridge.
type BridgeArrival struct{ table }

// Fields of a BridgeArrival.
func (BridgeArrival) Fields() []ent.Field {
	return []ent.Field{
		field.String("bridge_id"),
		field.String("key").Comment("The same for every copy, so that it counts once."),
		field.String("sender").Comment("A hash, by which one person's arrivals are taken in order."),
		field.Text("payload").Optional().Comment("Empty once it has been handled."),
	}
}

// Indexes of a BridgeArrival.
func (BridgeArrival) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("bridge_id", "key").Unique(),
		index.Fields("sender", "id"),
		index.Fields("created_at"),
	}
}

// BridgeThread is the place in a chat that a task came from. Written by bridge.
type BridgeThread struct{ table }

// Fields of a BridgeThread.
func (BridgeThread) Fields() []ent.Field {
	return append(place(),
		field.String("bridge_id"),
		field.String("task_id").Unique(),
		field.String("user_key").Comment("Who gave the task."),
		enum("reach", "DIRECT", "CLOSED", "OPEN"),
		field.Text("room").Optional(),
	)
}

// Indexes of a BridgeThread.
func (BridgeThread) Indexes() []ent.Index {
	return []ent.Index{index.Fields("bridge_id", "conversation", "thread")}
}

// BridgePost is something on its way into a chat. Written by bridge.
type BridgePost struct{ table }

// Fields of a BridgePost.
func (BridgePost) Fields() []ent.Field {
	return append(place(),
		field.String("bridge_id"),
		enum("kind", "REPLY", "NOTE", "PRIVATE_NOTE", "OFFER", "APPROVAL"),
		field.String("user_key").Comment("Whom it is for."),
		optionalID("account_id"),
		optionalID("task_id"),
		optionalID("comment_id"),
		field.String("effect_id").Optional().Nillable().Comment("The approval that it shows, or that a reply waits for."),
		field.Text("text").Optional().Comment("A note's. A reply's is in its comment."),
		enum("state", "WAITING", "SENDING", "HELD", "SENT", "FAILED", "UNKNOWN", "DROPPED"),
		field.Time("due_at").Optional().Nillable().Comment("WAITING: when it is next tried. SENDING: when its sender counts as gone."),
		counter("tries"),
		counter("parts_sent"),
		field.String("message_key").Optional().Comment("The chat's name for an approval's message."),
		field.String("shown").Optional().Comment("A hash of the approval as it was shown, or of who was present when a reply was held."),
		field.Strings("outsiders").Optional().Comment("Who was present when a reply was held."),
		field.Text("problem").Optional(),
	)
}

// Indexes of a BridgePost.
func (BridgePost) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("bridge_id", "id"),
		index.Fields("task_id").Annotations(entsql.IndexWhere("task_id IS NOT NULL")),
		index.Fields("effect_id").Annotations(entsql.IndexWhere("effect_id IS NOT NULL")),
		index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
	}
}
