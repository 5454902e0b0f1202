package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Delegation is a member's access to a person's mailboxes and calendar. Written by delegation.
type Delegation struct{ table }

// Fields of a Delegation.
func (Delegation) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		field.String("person_id"),
		field.JSON("mailboxes", map[string]int64{}).Comment("By id, the Unix time from which each is open."),
		flag("calendar"),
		field.Strings("private_folders"),
		field.Strings("private_senders"),
		optionalTime("revoked_at"),
		optionalID("revoker_id"),
	}
}

// Indexes of a Delegation.
func (Delegation) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("member_id", "person_id").Unique().Annotations(entsql.IndexWhere("revoked_at IS NULL")),
		index.Fields("person_id"),
	}
}

// Glimpse is a mail in an assistant's view. Written by delegation.
type Glimpse struct{ table }

// Fields of a Glimpse.
func (Glimpse) Fields() []ent.Field {
	return []ent.Field{
		field.String("delegation_id"),
		field.String("mailbox_id"),
		field.String("key").Comment("A hash that is the same in whatever folder the message lies."),
		field.Strings("folders").Comment("Each folder that it has been seen in."),
		field.Time("received_at"),
		field.Bool("outgoing").Default(false),
		field.String("message_id"),
		field.Strings("parents"),
		field.Text("from_name"),
		field.String("from_address"),
		field.Strings("recipients"),
		field.Strings("copies"),
		field.Strings("reply_to"),
		field.Text("subject"),
		field.Text("text"),
		field.Strings("attachment_names"),
		field.String("automatic").Optional(),
		flag("failed_dmarc"),
	}
}

// Indexes of a Glimpse.
func (Glimpse) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("delegation_id", "mailbox_id", "key").Unique(),
		index.Fields("delegation_id", "received_at"),
		index.Fields("received_at"),
	}
}

// Access is one use of a delegation, without any of what was read. Written by delegation.
type Access struct{ table }

// Fields of an Access.
func (Access) Fields() []ent.Field {
	return []ent.Field{
		field.String("delegation_id"),
		enum("action", "MAILBOX_LISTED", "MAIL_READ", "REPLY_DRAFTED", "MAIL_SENT", "CALENDAR_READ", "SLOTS_SEARCHED",
			"MEETING_PROPOSED", "MEETING_BOOKED", "DAILY_BRIEFING"),
		optionalID("task_id"),
	}
}

// Indexes of an Access.
func (Access) Indexes() []ent.Index { return []ent.Index{index.Fields("delegation_id", "id")} }
