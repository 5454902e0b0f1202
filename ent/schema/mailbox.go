package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Mailbox is one that Tenure reads: the support desk's, or a person's own. Written by mailbox.
type Mailbox struct{ table }

// Fields of a Mailbox.
func (Mailbox) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("owner_id").Optional().Nillable().Comment("Null for one of the support desk."),
		field.String("login_id"),
		field.String("address"),
		field.String("host"),
		field.Int("port"),
		field.String("security"),
		field.String("sign_in"),
		optionalText("username"),
		field.String("smtp_host").Optional().Comment("Where a person's mail goes out."),
		field.Int("smtp_port").Optional(),
		field.String("smtp_security").Optional(),
		field.Bool("may_be_private").Default(false).Comment("Whether whoever saved it may reach private addresses."),

		field.Time("reads_from").Comment("What arrived earlier is not read."),
		field.JSON("positions", json.RawMessage{}).Optional().Comment("How far each folder has been read."),
		field.Time("check_at").Optional().Nillable().Comment("Null while nobody needs it read."),
		field.String("lease").Optional(),
		optionalTime("checked_at"),
		counter("failures"),
		field.Text("trouble").Optional(),
		optionalTime("trouble_since"),
	}
}

// Indexes of a Mailbox.
func (Mailbox) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id"), index.Fields("check_at")}
}

// Calendar is a person's own. Written by calendar.
type Calendar struct{ table }

// Fields of a Calendar.
func (Calendar) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("owner_id"),
		field.String("login_id").Comment("Holds the address of a link too, since that is a secret."),
		field.String("kind"),
		field.Text("name"),
		optionalText("url"),
		optionalText("username"),
		field.String("time_zone"),
		field.Bool("may_be_private").Default(false).Comment("Whether whoever saved it may reach private addresses."),
		field.Text("trouble").Optional(),
		optionalTime("trouble_since"),
	}
}

// Indexes of a Calendar.
func (Calendar) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "owner_id").Unique()}
}
