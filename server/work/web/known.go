package web

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"

	"tenure/ent"
	entvisit "tenure/ent/visit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/wire/fetch"
)

// Every text that a person wrote for a chain: its tasks, comments and files, the conversation that it
// came from, and the member's job, instructions and knowledge.
const writtenQuery = `
WITH people AS (SELECT id FROM accounts WHERE NOT is_ai), chained AS (SELECT * FROM tasks WHERE chain_id = $1)
SELECT written FROM (
	SELECT title || E'\n' || coalesce(description, '') FROM chained WHERE creator_id IN (TABLE people) AND ticket_number IS NULL
	UNION ALL SELECT body FROM comments WHERE task_id IN (SELECT id FROM chained) AND author_id IN (TABLE people)
	UNION ALL SELECT c.text FROM files f JOIN file_contents c USING (id) WHERE f.task_id IN (SELECT id FROM chained) AND f.author_id IN (TABLE people) AND f.letter_id IS NULL
	UNION ALL (SELECT body FROM posts WHERE channel_id = (SELECT channel_id FROM entries WHERE chain_id = $1 AND channel_id IS NOT NULL LIMIT 1)
		AND author_id IN (TABLE people) ORDER BY id DESC LIMIT 200)
	UNION ALL SELECT concat_ws(E'\n', job_description, responsibilities) FROM members WHERE id = $2
	UNION ALL SELECT text FROM instructions WHERE enabled AND (brand_id IS NULL OR brand_id = $3)
	UNION ALL SELECT body FROM articles WHERE published AND id IN (SELECT source_id FROM citations WHERE task_id IN (SELECT id FROM chained))
) texts(written) WHERE written <> ''`

// RequireKnown refuses an address that a member may have made up, since an address can carry data out.
// It has to be one that a person wrote, or that a search, a page or a feed gave in the same chain.
func RequireKnown(ctx context.Context, conn db.Conn, field string, asker *ent.Member, chainID, address string) error {
	spellings := spellingsOf(address)
	known, err := conn.Visit.Query().Where(entvisit.ChainID(chainID), func(s *entsql.Selector) {
		s.Where(entsql.P(func(b *entsql.Builder) {
			b.WriteString("jsonb_exists_any(links, ").Arg(pq.Array(spellings)).WriteString(")")
		}))
	}).Exist(ctx)
	if known || err != nil {
		return err
	}
	err = conn.Each(ctx, writtenQuery, []any{chainID, asker.ID, asker.BrandID}, func(rows *sql.Rows) error {
		var text string
		err := rows.Scan(&text)
		known = known || slices.ContainsFunc(fetch.FindURLs(text), func(written string) bool { return slices.Contains(spellings, written) })
		return err
	})
	if known || err != nil {
		return err
	}
	return fault.Invalid(field, "Only an address that a person wrote, or that a search, a page or a feed gave, can be opened, and only unchanged. Search for it, or ask.")
}

// spellingsOf lets a member add encryption to an address. It may drop it only for a bare domain, which
// counts as https when it is written without a scheme, and has no secret to show.
func spellingsOf(address string) []string {
	if rest, secure := strings.CutPrefix(address, "https://"); secure {
		return []string{address, "http://" + rest}
	}
	rest := strings.TrimPrefix(address, "http://")
	if _, path, _ := strings.Cut(rest, "/"); path == "" {
		return []string{address, "https://" + rest}
	}
	return []string{address}
}
