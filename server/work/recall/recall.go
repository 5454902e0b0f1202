// Package recall finds texts by their words and, where an embedding model is set, by their meaning.
package recall

import (
	"context"
	"log/slog"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/meter"
)

// EmbedJob gives passages their meaning.
const EmbedJob = "embed"

// Source is something that can be found. Without a MemberID, the brand pays for its embedding.
type Source struct {
	BrandID, MemberID, ShelfID, ID, Scope string
	Passages                              []string
}

// Meaning is a query's embedding. The zero value means none.
type Meaning struct{}

// Query finds passages whose scope is empty or among Scopes.
type Query struct {
	ShelfID, Text string
	Scopes        []string
	Meaning       Meaning
	Limit         int
}

// Hit is a source with its best passage.
type Hit struct{ SourceID, Passage string }

// Index searches and embeds.
type Index struct{}

func NewIndex(database *db.DB, m meter.Meter, log *slog.Logger) *Index { return &Index{} }
func Put(ctx context.Context, tx *db.Tx, source Source) error          { return nil }
func Remove(ctx context.Context, tx *db.Tx, sourceIDs ...string) error { return nil }
func Split(title, body string) []string                                { return []string{title + "\n" + body} }
func Sweep(ctx context.Context, tx *db.Tx) error                       { return nil }
func (i *Index) Run(ctx context.Context, job outbox.Job) error         { return nil }
func (i *Index) Understand(ctx context.Context, owner *ent.Brand, member *ent.Member, text string) Meaning {
	return Meaning{}
}
func (i *Index) Search(ctx context.Context, conn db.Conn, q Query) ([]Hit, error) { return nil, nil }
