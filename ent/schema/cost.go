package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Model is a connected language model. Prices are per million tokens. Written by model.
type Model struct{ table }

// Fields of a Model.
func (Model) Fields() []ent.Field {
	return []ent.Field{
		field.Enum("protocol").NamedValues("Anthropic", "ANTHROPIC", "Responses", "OPENAI_RESPONSES", "Chat", "OPENAI_CHAT"),
		field.String("name"),
		optionalText("base_url"),
		field.Bytes("sealed_key").Optional().Sensitive(),
		field.Int("context_tokens"),
		flag("sees_images"),
		field.Bool("embeds").Default(false).Comment("Set for a model that gives embeddings and no replies."),
		field.String("currency"),
		amount("input_price"),
		amount("output_price"),
		amount("cache_read_price"),
		amount("cache_write_price"),
		counter("long_from"),
		amount("long_input_price"),
		amount("long_output_price"),
		optionalTime("consented_at"),
		field.String("trouble").Optional(),
		field.Text("trouble_detail").Optional(),
		optionalTime("trouble_since"),
		optionalTime("retry_at"),
	}
}

// Charge is the ledger row of one model call: first a reservation, then its cost. Written by budget.
type Charge struct{ table }

// Fields of a Charge.
func (Charge) Fields() []ent.Field {
	return []ent.Field{
		field.String("member_id").Optional().Nillable().Comment("Null for the operator's test calls."),
		field.String("entry_id").Optional().Nillable().Comment("The entry, or the case of an exam, that it is for."),
		field.String("model_id"),
		field.String("use_case"),
		field.String("day").Comment("In the brand's time zone. It also names the month."),
		amount("reserved"),
		amount("cost"),
		counter("prompt_tokens"),
		counter("output_tokens"),
		field.Time("deadline").Optional().Nillable().Comment("Null once settled."),
	}
}

// Indexes of a Charge.
func (Charge) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("entry_id"),
		index.Fields("deadline").Annotations(entsql.IndexWhere("deadline IS NOT NULL")),
	}
}

// Tally sums a member's charges in one month. Written by budget.
type Tally struct{ table }

// Fields of a Tally.
func (Tally) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		field.String("month"),
		amount("spent"),
		amount("reserved"),
		field.String("day"),
		amount("day_spent"),
		amount("share"),
		amount("share_of"),
		counter("refused_tokens"),
	}
}

// Indexes of a Tally.
func (Tally) Indexes() []ent.Index {
	return []ent.Index{index.Fields("member_id", "month").Unique(), index.Fields("brand_id", "month")}
}

// Subtotal sums a member's settled charges of one day, model and use case, for reports. Written by budget.
type Subtotal struct{ table }

// Fields of a Subtotal.
func (Subtotal) Fields() []ent.Field {
	return []ent.Field{
		field.String("member_id"),
		field.String("day"),
		field.String("model_id"),
		field.String("use_case"),
		amount("cost"),
		counter("calls"),
		counter("prompt_tokens"),
		counter("output_tokens"),
	}
}

// Indexes of a Subtotal.
func (Subtotal) Indexes() []ent.Index {
	return []ent.Index{index.Fields("member_id", "day", "model_id", "use_case").Unique()}
}
