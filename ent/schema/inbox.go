package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Entry is one thing in a member's inbox: work to do, or, when NOTED, information that may feed an
// open entry. Written by inbox.
type Entry struct{ table }

// Fields of an Entry.
func (Entry) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id").Comment("For an agent's run it repeats member_id, so that no brand's list or right reaches it."),
		field.String("member_id").Comment("A member, or the position that a person's agents share, which has no row."),
		field.String("account_id").Comment("The account whose rights the work uses."),
		field.String("requester_id"),
		enum("subject_kind", "TASK", "CONVERSATION", "CONSULTATION", "FINDING", "AGENT_CHAT"),
		field.String("subject_id").Comment("A task, also for a consultation; or a thread's first post, a direct channel or a finding."),
		field.String("chain_id").Optional().Nillable().Comment("Null where it is only noted."),
		optionalID("channel_id"),
		field.String("peer_id").Optional().Nillable().Comment("The member who is consulted."),
		field.Text("question").Optional().Comment("Or what a watch has found."),
		field.Text("answer").Optional(),
		field.Bool("saw_outside_content").Default(false).Comment("For a conversation. A task keeps this itself."),
		enum("occasion", "ASSIGNED", "HANDED_OVER", "RETURNED", "MENTIONED", "COMMENTED", "TASK_CHANGED", "STATUS_CHANGED",
			"MESSAGE", "DELEGATED", "SUBTASK_CHANGED", "SUBTASK_QUESTION", "ANSWERED", "CONSULTED", "FOUND", "MAIL"),
		field.String("cause_id").Optional().Nillable().Comment("The comment, the post, the letter or the entry that caused it."),
		counter("priority"),
		field.String("due_date").Optional().Nillable(),

		enum("state", "QUEUED", "WORKING", "WAITING_FOR_REPLY", "WAITING_FOR_APPROVAL", "DONE", "HANDED_OVER", "FAILED", "STOPPED", "NOTED"),
		field.Time("since"),
		field.String("reason").Optional(),
		field.Text("reason_detail").Optional(),
		field.String("outcome_id").Optional().Nillable().Comment("The comment with the question, the report or the failure."),

		field.String("feeds_id").Optional().Nillable().Comment("The open entry that has yet to read this one."),
		field.Bool("instructs").Default(false).Comment("Whether this input is from someone whom the member must heed."),
		field.Bool("rouses").Default(false).Comment("Whether this input has to be read before the member goes on, though it is no instruction."),
		field.Bool("has_input").Default(false).Comment("Whether any entry feeds this one."),

		field.String("lease").Optional(),
		optionalTime("lease_until"),
		field.Time("check_at").Optional().Nillable().Comment("When the sweep next offers a queued entry to the planner."),
		optionalTime("not_before"),

		optionalID("conversation_id"),
		counter("sessions"),
		field.Int("sessions_spent").Default(0).Comment("Whole sessions since a person last gave input."),
		counter("session_steps"),
		counter("model_calls"),
		field.String("fresh_after").Optional().Comment("Steps up to this id no longer count as repeats."),
		counter("prose_replies"),
		counter("outages"),
		counter("lost_calls"),
		counter("interruptions"),
	}
}

// Indexes of an Entry. None covers a column that a step changes, so that steps update in place.
func (Entry) Indexes() []ent.Index {
	const open = "state = 'QUEUED' OR state = 'WORKING' OR state = 'WAITING_FOR_REPLY' OR state = 'WAITING_FOR_APPROVAL'"
	return []ent.Index{
		index.Fields("subject_id", "member_id", "subject_kind").Unique().Annotations(entsql.IndexWhere(open)),
		index.Fields("subject_id", "id"),
		index.Fields("brand_id", "id"),
		index.Fields("chain_id").Annotations(entsql.IndexWhere("chain_id IS NOT NULL")),
		index.Fields("channel_id").Annotations(entsql.IndexWhere("channel_id IS NOT NULL AND (" + open + ")")),
		index.Fields("brand_id", "state", "id"),
		index.Fields("member_id", "id"),
		index.Fields("member_id", "state", "since", "subject_kind"),
		index.Fields("feeds_id").Annotations(entsql.IndexWhere("feeds_id IS NOT NULL")),
		index.Fields("check_at").Annotations(entsql.IndexWhere("state = 'QUEUED'")),
		index.Fields("since").Annotations(entsql.IndexWhere("state = 'WORKING'")),
	}
}
