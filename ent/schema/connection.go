package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Login is how Tenure proves itself to one outside system. Written by login.
type Login struct{ table }

// Fields of a Login.
func (Login) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.Bytes("sealed").Sensitive(),
		field.Time("renewing_until").Optional().Nillable().Comment("Set while one process renews the token, since a refresh token may work only once."),
	}
}

// MailServer is where a brand's mail goes out. Written by mail.
type MailServer struct{ table }

// Fields of a MailServer.
func (MailServer) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id").Unique(),
		field.String("login_id"),
		field.String("host"),
		field.Int("port"),
		field.String("security"),
		field.String("sign_in"),
		optionalText("username"),
		field.String("from_address"),
		field.String("saver_id").Comment("Who chose the server, and so can read whatever is sent through it."),
		field.String("origin").Comment("Where links in mail lead, unless the installation has a public address."),
		field.Text("trouble").Optional(),
		optionalTime("trouble_since"),
	}
}

// Integration is a connection to one of a company's systems. Written by integration.
type Integration struct{ table }

// Fields of an Integration.
func (Integration) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("login_id"),
		field.String("key").Immutable().Comment("How workspaces and permissions name it."),
		field.String("name"),
		field.Enum("kind").NamedValues("OpenAPI", "OPENAPI", "Manual", "MANUAL", "MCP", "MCP").Immutable(),
		optionalText("base_url"),
		optionalText("command"),
		optionalText("document_url"),
		field.Strings("modules"),
		field.Strings("warnings"),
		field.Text("trouble").Optional(),
		optionalTime("trouble_since"),
	}
}

// Indexes of an Integration.
func (Integration) Indexes() []ent.Index {
	return []ent.Index{index.Fields("brand_id", "key").Unique()}
}

// Operation is one thing that a connected system can do, with how a manager has classified it.
// Written by integration.
type Operation struct{ table }

// Fields of an Operation.
func (Operation) Fields() []ent.Field {
	return []ent.Field{
		field.String("integration_id"),
		field.String("name"),
		field.Text("title"),
		field.Text("description"),
		field.String("method"),
		field.Text("path"),
		field.Bytes("definition"),
		field.String("hash"),
		field.String("class").Comment("READ, an effect type, or empty while it is unclassified."),
		field.Bool("changed").Default(false).Comment("Whether it lost its class to a new definition."),
		field.Bool("gone").Default(false).Comment("The system no longer offers it. Its class and hidden fields wait for its return."),
		field.Strings("recipient_arguments").Optional(),
		field.String("message_argument").Optional().Nillable().Comment("The path of the text that an outside person reads, which gets the AI notice."),
		optionalText("amount_argument"),
		flag("amount_in_cents"),
		optionalText("currency"),
		optionalText("currency_argument"),
		field.JSON("treatments", map[string]string{}).Optional().Comment("By the path of a result's field."),
		field.Strings("seen_fields").Optional(),
		field.Strings("customer_fields").Optional().Comment("Paths in a result that name whose record it is."),
		field.Bool("impersonal").Default(false).Comment("Whether its results hold no customer's data."),
	}
}

// Edges of an Operation.
func (Operation) Edges() []ent.Edge { return []ent.Edge{belongsTo("integration", Integration.Type)} }

// Indexes of an Operation.
func (Operation) Indexes() []ent.Index {
	return []ent.Index{index.Fields("integration_id", "name").Unique()}
}
