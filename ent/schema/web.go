package schema

import (
	"encoding/json"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Visit is one search or one page fetched for a member. It counts against the day's limit from the moment
// that it begins. Written by web.
type Visit struct{ table }

// Fields of a Visit.
func (Visit) Fields() []ent.Field {
	return []ent.Field{
		field.String("member_id"),
		field.String("day").Comment("In the brand's time zone. Empty where it only hands on a watch's links."),
		enum("kind", "SEARCH", "PAGE"),
		optionalID("task_id"),
		optionalID("chain_id"),
		field.Text("address").Optional().Comment("Set once a page has been read for a task, which makes it a source."),
		field.Text("title").Optional(),
		field.Strings("links").Optional().Comment("The addresses that it gave, which the chain may then open."),
	}
}

// Indexes of a Visit.
func (Visit) Indexes() []ent.Index {
	return []ent.Index{index.Fields("member_id", "day"), index.Fields("chain_id").Annotations(entsql.IndexWhere("chain_id IS NOT NULL"))}
}

// Watch has a member follow a source. Of that it keeps fingerprints, never text. Written by watch.
type Watch struct{ table }

// Fields of a Watch.
func (Watch) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		field.String("owner_id").Comment("The person whom it is for."),
		optionalText("name"),
		enum("source_type", "PAGE", "FEED", "SEARCH", "OPERATION", "COLLEAGUE"),
		field.Text("source"),
		field.Text("arguments").Comment("An operation's, as JSON."),
		field.JSON("threshold", json.RawMessage{}).Optional(),
		optionalText("criteria"),
		counter("cooldown_hours"),
		enum("rhythm", "HOURLY", "DAILY", "WEEKLY"),
		field.Int("weekday"),
		field.Int("minute").Comment("After midnight, on the brand's clocks."),
		enum("target", "MEMBER", "SUPERVISOR", "CHANNEL"),
		optionalID("channel_id"),
		flag("paused"),

		optionalTime("due_at"),
		field.String("lease").Default("").Comment("Set while a check runs, which counts as lost at due_at."),
		field.Bool("started").Default(false).Comment("Whether it has its starting point."),
		field.Bytes("fingerprints").Optional(),
		field.Text("etag").Default(""),
		field.Text("last_modified").Default(""),
		optionalTime("checked_at"),
		field.String("outcome").Default(""),
		field.Text("problem").Default(""),
		field.Int("failures").Default(0).Comment("Checks in a row that came to no result."),
		optionalTime("hit_at"),
		field.Bool("predates_restore").Default(false).Comment("Set until it has caught up after a restore: what it finds may have been found before."),
	}
}

// Indexes of a Watch.
func (Watch) Indexes() []ent.Index {
	return []ent.Index{index.Fields("member_id"), index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL"))}
}

// Finding is something that a watch has found to matter. Written by watch.
type Finding struct{ table }

// Fields of a Finding.
func (Finding) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("member_id"),
		field.String("watch_id"),
		field.String("key").Comment("The same for later evidence about the same thing."),
		field.Text("summary"),
		optionalText("link"),
		field.Text("evidence"),
		optionalText("previous_evidence"),
		field.Int("revision"),
		field.Time("seen_at").Comment("When its evidence was fetched."),
		field.Strings("trail").Comment("The members that it has come through, so that none gets it back."),
		enum("state", "OPEN", "SNOOZED", "ACKNOWLEDGED", "RESOLVED", "IRRELEVANT"),
		optionalTime("snoozed_until"),
		optionalID("person_id"),
		optionalText("remark"),
		optionalID("task_id"),
		optionalID("channel_id"),
	}
}

// Indexes of a Finding.
func (Finding) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("watch_id", "key").Unique(),
		index.Fields("member_id", "seen_at"),
		index.Fields("snoozed_until").Annotations(entsql.IndexWhere("snoozed_until IS NOT NULL")),
	}
}

// Crawl imports a help centre into a brand's knowledge, a page at a time. Written by crawl.
type Crawl struct{ table }

// Fields of a Crawl.
func (Crawl) Fields() []ent.Field {
	return []ent.Field{
		field.String("brand_id"),
		field.String("owner_id"),
		field.Text("address"),
		field.Strings("addresses").Comment("All that it has come across, in the order of its visits."),
		counter("visited"),
		counter("imported"),
		field.Bool("follows_links").Default(true).Comment("False once the address has proved to be a sitemap."),
		field.Bool("cut").Default(false).Comment("Whether there were more pages than it may import."),
		field.JSON("problems", map[string]string{}).Comment("By address."),
		optionalTime("finished_at"),
	}
}

// Indexes of a Crawl.
func (Crawl) Indexes() []ent.Index { return []ent.Index{index.Fields("brand_id", "id")} }
