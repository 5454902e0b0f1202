package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Routine gives a member a task whenever its trigger fires. Written by routine.
type Routine struct{ table }

// Fields of a Routine.
func (Routine) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("owner_id").Comment("Who last saved it. Its tasks are given with that person's present rights."),
		field.Text("name"),
		flag("enabled"),
		optionalID("member_id"),
		field.String("profile_key").Optional().Nillable().Comment("Chooses the first active member with this job profile instead."),
		field.JSON("assignment", json.RawMessage{}).Comment("The task that it gives."),
		enum("trigger", "SCHEDULE", "EVENT", "WEBHOOK"),
		field.JSON("terms", json.RawMessage{}).Comment("The trigger's settings."),
		field.String("event").Optional().Comment("The kind of event that it listens for."),
		field.Bytes("sealed_secret").Optional().Sensitive(),
		field.Time("slot_at").Optional().Nillable().Comment("The schedule's next slot."),
		field.Time("due_at").Optional().Nillable().Comment("When that slot fires, which quiet hours can put off."),
		field.Int("failures").Default(0).Comment("In a row."),
		field.Text("trouble").Optional().Comment("Why it has paused itself."),
		optionalTime("trouble_since"),
	}
}

// Indexes of a Routine.
func (Routine) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "id"), index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL"))}
}

// Firing is one time that a routine's trigger fired. Written by routine.
type Firing struct{ table }

// Fields of a Firing.
func (Firing) Fields() []ent.Field {
	return []ent.Field{
		field.String("routine_id"),
		field.String("key").Comment("The same for the same slot or event, which therefore fires once."),
		field.String("cause"),
		field.String("state"),
		optionalTime("slot_at"),
		field.Time("due_at").Optional().Nillable().Comment("Set while it waits to give its task, or to see how that ends."),
		optionalID("task_id"),
		optionalID("person_id"),
		field.Text("payload").Optional(),
		field.Text("problem").Optional(),
	}
}

// Indexes of a Firing.
func (Firing) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("routine_id", "key").Unique(),
		index.Fields("routine_id", "id"),
		index.Fields("task_id"),
		index.Fields("created_at").Annotations(entsql.IndexWhere("state = 'SKIPPED' OR state = 'FAILED'")),
		index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
	}
}

// Webhook is an address that is told of a brand's events. Written by webhook.
type Webhook struct{ table }

// Fields of a Webhook.
func (Webhook) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("owner_id"),
		field.Text("name"),
		field.String("host"),
		field.Bytes("sealed").Sensitive().Comment("Its address, which can hold a key, and its signing secrets."),
		field.Strings("events"),
		flag("enabled"),
		field.Text("trouble").Optional(),
		optionalTime("trouble_since"),
	}
}

// Indexes of a Webhook.
func (Webhook) Indexes() []ent.Index { return []ent.Index{index.Fields("brand_id")} }

// Dispatch is one event on its way to one webhook. Written by webhook.
type Dispatch struct{ table }

// Fields of a Dispatch.
func (Dispatch) Fields() []ent.Field {
	return []ent.Field{
		field.String("webhook_id"),
		field.String("event"),
		optionalID("task_id"),
		field.Text("payload"),
		field.String("state"),
		counter("tries"),
		optionalTime("due_at"),
		optionalTime("tried_at"),
		counter("status"),
		field.Text("problem").Optional(),
	}
}

// Indexes of a Dispatch.
func (Dispatch) Indexes() []ent.Index {
	return []ent.Index{index.Fields("webhook_id", "id"), index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL"))}
}
