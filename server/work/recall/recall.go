// Package recall finds texts by their words and, where an embedding model is set, by their meaning.
package recall

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/lib/pq"
	"github.com/oklog/ulid/v2"

	"tenure/ent/passage"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
	"tenure/server/guard/model"
)

// Source is something that can be found, such as a lesson or an article.
type Source struct {
	// MemberID pays for the embedding. Without one, the brand pays.
	BrandID, MemberID string
	// ShelfID names what is searched together.
	ShelfID string
	// Scope is empty, or the key that a query must bring.
	ID, Scope string
	Passages  []string
	// ScopeOf gives some passages another scope, by their text.
	ScopeOf map[string]string
}

func (s Source) scopes(texts []string) []string {
	return db.Map(texts, func(text string) string { return cmp.Or(s.ScopeOf[text], s.Scope) })
}

// Put replaces a source's passages, and has them embedded later. One that has not changed keeps its meaning.
func Put(ctx context.Context, tx *db.Tx, source Source) error {
	if err := tx.Serialize(ctx, "source "+source.ID); err != nil {
		return err
	}
	texts := db.Map(source.Passages, input.Storable)
	kept, err := db.Pairs[bool](ctx, tx.Conn, `
		WITH outdated AS (
			DELETE FROM passages WHERE source_id = $1
				AND NOT (shelf_id = $2 AND member_id = $4 AND (scope, text) IN (SELECT * FROM unnest($3::text[], $5::text[]))) RETURNING id)
		SELECT text, true FROM passages WHERE source_id = $1 AND id NOT IN (SELECT id FROM outdated)`,
		source.ID, source.ShelfID, pq.Array(source.scopes(texts)), source.MemberID, pq.Array(texts))
	if err != nil {
		return err
	}
	texts = slices.DeleteFunc(texts, func(text string) bool {
		needless := kept[text] || strings.TrimSpace(text) == ""
		kept[text] = true
		return needless
	})
	if len(texts) == 0 {
		return nil
	}
	if err := insert(ctx, tx, source, texts); err != nil {
		return err
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil || embedderID(settings) == "" {
		return err
	}
	return outbox.Add(ctx, tx, EmbedJob, payerID(source.BrandID, source.MemberID))
}

// Remove forgets sources.
func Remove(ctx context.Context, tx *db.Tx, sourceIDs ...string) error {
	_, err := tx.Passage.Delete().Where(passage.SourceIDIn(sourceIDs...)).Exec(ctx)
	return err
}

// insert makes the passages due even without an embedding model, so that none is missed when one is set meanwhile.
func insert(ctx context.Context, tx *db.Tx, source Source, texts []string) error {
	words, err := lexemes(ctx, tx.Conn, source.ShelfID, texts)
	if err != nil {
		return err
	}
	ids := db.Map(texts, func(string) string { return ulid.Make().String() })
	_, err = tx.ExecContext(ctx, `
		INSERT INTO passages (id, text, words, created_at, embed_at, brand_id, member_id, shelf_id, source_id, scope)
		SELECT id, text, words, $4, $4, $5, $6, $7, $8, scope FROM unnest($1::text[], $2::text[], $3::tsvector[], $9::text[]) AS fresh(id, text, words, scope)`,
		pq.Array(ids), pq.Array(texts), pq.Array(words), tx.Now, source.BrandID, source.MemberID, source.ShelfID, source.ID, pq.Array(source.scopes(texts)))
	return err
}

func embedderID(settings setting.Settings) string { return settings.ModelIDs[string(model.Embedding)] }
