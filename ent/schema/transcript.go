package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Preamble is a system prompt with its tool list, stored once under their hash. Written by transcript.
type Preamble struct{ table }

// Fields of a Preamble.
func (Preamble) Fields() []ent.Field {
	return []ent.Field{field.Text("system"), field.JSON("tools", json.RawMessage{})}
}

// Conversation is a run of messages with one model under one preamble. Written by transcript.
type Conversation struct{ table }

// Fields of a Conversation.
func (Conversation) Fields() []ent.Field {
	return []ent.Field{
		field.String("entry_id"),
		field.String("preamble_id"),
		field.String("model_key").Comment("Differs whenever the history could not be replayed to the model."),
		field.Int("page_size").Comment("How many bytes of a long result the model is shown at once."),
	}
}

// Edges of a Conversation.
func (Conversation) Edges() []ent.Edge {
	return []ent.Edge{belongsTo("entry", Entry.Type), belongsTo("preamble", Preamble.Type)}
}

// Indexes of a Conversation.
func (Conversation) Indexes() []ent.Index {
	return []ent.Index{index.Fields("entry_id"), index.Fields("preamble_id")}
}

// Message is one turn of a conversation. It is never changed. Written by transcript.
type Message struct{ table }

// Fields of a Message.
func (Message) Fields() []ent.Field {
	return []ent.Field{
		field.String("conversation_id"),
		field.Int("position"),
		enum("role", "USER", "ASSISTANT"),
		field.Text("text"),
		field.Text("reasoning").Optional(),
		field.Bytes("opaque").Optional(),
		field.Int("tokens").Default(0).Comment("The prompt and this reply together, as the provider counted them; zero if it did not."),
	}
}

// Edges of a Message.
func (Message) Edges() []ent.Edge { return []ent.Edge{belongsTo("conversation", Conversation.Type)} }

// Indexes of a Message.
func (Message) Indexes() []ent.Index {
	return []ent.Index{index.Fields("conversation_id", "position").Unique()}
}

// Step is a tool call with its result or, without a call id, a reply that was only prose.
// Written by transcript.
type Step struct{ table }

// Fields of a Step.
func (Step) Fields() []ent.Field {
	return []ent.Field{
		field.String("entry_id"),
		field.String("message_id"),
		field.Int("position"),
		field.String("call_id").Optional(),
		field.Text("tool").Optional(),
		field.Text("arguments").Optional(),
		field.Text("result"),
		field.Bytes("picture").Optional(),
		flag("failed"),
		field.Bool("open").Default(false).Comment("Set until the call has its result, which is written once."),
		optionalID("effect_id"),
		field.Int64("fingerprint").Comment("Equal for the same call with the same result."),
	}
}

// Edges of a Step.
func (Step) Edges() []ent.Edge { return []ent.Edge{belongsTo("message", Message.Type)} }

// Indexes of a Step.
func (Step) Indexes() []ent.Index {
	return []ent.Index{index.Fields("entry_id", "id"), index.Fields("message_id")}
}
