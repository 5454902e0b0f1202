package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"tenure/server/base/money"
)

// Permit is what a member may do without asking. A member without one has the defaults. Written by permit.
type Permit struct{ table }

// Fields of a Permit.
func (Permit) Fields() []ent.Field {
	return []ent.Field{field.String("member_id").Unique(), field.JSON("terms", json.RawMessage{})}
}

// Effect is one call that leaves a member's task, with its approval if it needs one. Written by effect.
type Effect struct{ table }

// Fields of an Effect.
func (Effect) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		field.String("entry_id"),
		field.String("task_id").Optional().Comment("Empty for the action of a person's agent."),
		field.String("executor"),
		field.String("tool"),
		field.String("system_id").Comment("The connection or the mail server that it goes through."),
		field.Text("title"),
		field.Text("summary"),
		field.String("type"),
		flag("classified"),
		flag("bulk"),
		field.Text("arguments").Comment("JSON, as text, so that no number changes."),
		field.Text("proposed").Optional().Comment("The member's own arguments, if a person changed them."),
		field.String("call_key").Comment("Equal for the same tool with the same proposed arguments."),
		field.String("fingerprint").Comment("Whatever else than the arguments an approval is bound to."),
		field.Text("rationale"),
		field.Strings("recipients"),
		field.Strings("new_recipients"),
		optionalAmount("amount"),
		field.String("currency"),
		field.Int64("value").GoType(money.Amount(0)).Default(0).Comment("The amount in the installation's currency."),

		field.Enum("approval").NamedValues(named([]string{"PENDING", "APPROVED", "REJECTED", "EXPIRED", "WITHDRAWN"})...).Optional().Nillable(),
		field.Strings("reasons").Comment("Why it needs an approval."),
		optionalID("in_charge_id"),
		optionalTime("remind_at"),
		optionalTime("escalate_at"),
		optionalTime("expires_at"),
		flag("escalated"),
		optionalID("decider_id"),
		optionalTime("decided_at"),
		field.Text("remark").Optional().Comment("Why it was rejected, or what a person found out about its outcome."),
		flag("from_now_on"),
		field.String("overtaker_id").Optional().Nillable().Comment("The newest letter that came in while it waited for approval."),

		enum("state", "WAITING", "READY", "SENDING", "DONE", "FAILED", "UNKNOWN", "NOT_RUN"),
		field.Time("due_at").Optional().Nillable().Comment("READY: when it is next offered to a worker. SENDING: when its sender counts as gone."),
		counter("tries"),
		optionalTime("sent_at"),
		optionalID("settler_id"),
		field.Text("problem").Optional(),
		field.Text("result").Optional().Comment("The other side's answer, as the member may see it."),
		field.Text("bounce").Optional().Comment("Why a mail came back after it had left."),
	}
}

// Edges of an Effect.
func (Effect) Edges() []ent.Edge {
	return []ent.Edge{belongsTo("entry", Entry.Type), mayBelongTo("task", Task.Type)}
}

// Indexes of an Effect.
func (Effect) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("task_id", "id"),
		index.Fields("entry_id"),
		index.Fields("member_id", "created_at"),
		index.Fields("brand_id", "approval", "id").Annotations(entsql.IndexWhere("approval IS NOT NULL")),
		index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
		index.Fields("system_id").Annotations(entsql.IndexWhere("state = 'WAITING'")),
	}
}
