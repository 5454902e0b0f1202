package knowledge

import (
	"context"
	"slices"
	"strings"

	"github.com/lib/pq"

	"tenure/ent"
	entarticle "tenure/ent/article"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

const excerptLength = 200

var allButBody = slices.DeleteFunc(slices.Clone(entarticle.Columns), func(column string) bool { return column == entarticle.FieldBody })

// listed reads rows for a list, oldest first. A fact comes whole. An article comes with an empty Body,
// since a page of them could weigh 200 MB.
func listed(ctx context.Context, conn db.Conn, ids []string) ([]*ent.Article, error) {
	wanted := conn.Article.Query().Where(entarticle.IDIn(ids...))
	facts, err := wanted.Clone().Where(entarticle.KindEQ(entarticle.KindFact)).All(ctx)
	if err != nil {
		return nil, err
	}
	articles, err := wanted.Where(entarticle.KindEQ(entarticle.KindArticle)).Select(allButBody...).All(ctx)
	return slices.SortedFunc(slices.Values(append(facts, articles...)), func(a, b *ent.Article) int { return strings.Compare(a.ID, b.ID) }), err
}

// Excerpts reads the starts of articles, by their id.
func Excerpts(ctx context.Context, conn db.Conn, ids ...string) (map[string]string, error) {
	starts, err := db.Pairs[string](ctx, conn, `SELECT id, left(body, $2) FROM articles WHERE id = ANY($1)`, pq.Array(ids), excerptLength+1)
	for id, start := range starts {
		starts[id] = input.Clip(start, excerptLength)
	}
	return starts, err
}

func idOf(row *ent.Article) string { return row.ID }
