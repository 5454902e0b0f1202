package db

import (
	"cmp"
	"context"
	"slices"
	"strings"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"
)

// A word is common if commonHits of the newest sampleSize rows have it.
const sampleSize, commonHits = 200, 4

var likeEscaper = strings.NewReplacer(`\`, `\\`, "%", `\%`, "_", `\_`)

// Texts are columns of one table that have a trigram index. Key holds the id of the row that they describe.
type Texts struct {
	Table, Key string
	Columns    []string
}

// Search is a search of a brand's rows for parts of words, in any case.
type Search struct {
	Table, BrandID string
	In             []Texts
}

// Conditions gives each word the condition that a row has it in one of its texts.
//
// Common words fill a page soonest if rows are tried one by one, and a rare word if the index names its rows.
// PostgreSQL cannot choose between these across tables, so the newest rows say which word is rare.
func (s Search) Conditions(ctx context.Context, conn Conn, words []string) ([]func(*entsql.Selector), error) {
	if len(words) == 0 {
		return nil, nil
	}
	patterns := Map(words, func(word string) string { return "%" + likeEscaper.Replace(word) + "%" })
	hits, err := Pairs[int](Afresh(ctx), conn, `
		SELECT pattern, count(*) FROM (SELECT * FROM `+s.Table+` WHERE brand_id = $1 ORDER BY id DESC LIMIT $2) `+s.Table+`,
			(SELECT DISTINCT unnest($3::text[])) AS wanted(pattern)
		WHERE `+strings.ReplaceAll(s.byRow(), "?", "pattern")+` GROUP BY pattern`, s.BrandID, sampleSize, pq.Array(patterns))
	rarest := slices.MinFunc(patterns, func(a, b string) int { return cmp.Or(hits[a]-hits[b], len(b)-len(a)) })
	return Map(patterns, func(pattern string) func(*entsql.Selector) {
		if pattern == rarest && hits[pattern] < commonHits {
			return where(s.byIndex(), pattern)
		}
		return where(s.byRow(), pattern)
	}), err
}

// byRow has OFFSET 0, without which PostgreSQL would read all the texts before it tries the first row.
func (s Search) byRow() string {
	return strings.Join(Map(s.In, func(t Texts) string {
		if t.Table == s.Table {
			return t.match()
		}
		return "EXISTS (SELECT FROM " + t.Table + " WHERE " + t.Table + "." + t.Key + " = " + s.Table + ".id AND " + t.match() + " OFFSET 0)"
	}), " OR ")
}

func (s Search) byIndex() string {
	keys := Map(s.In, func(t Texts) string { return "SELECT " + t.Key + " FROM " + t.Table + " WHERE " + t.match() })
	return s.Table + ".id = ANY(ARRAY(" + strings.Join(keys, " UNION ALL ") + "))"
}

func (t Texts) match() string {
	return "(" + strings.Join(Map(t.Columns, func(column string) string { return t.Table + "." + column + " ILIKE ?" }), " OR ") + ")"
}

// where binds a value to each question mark of a condition.
func where(condition string, value any) func(*entsql.Selector) {
	return func(s *entsql.Selector) {
		s.Where(entsql.P(func(b *entsql.Builder) {
			for i, part := range strings.Split("("+condition+")", "?") {
				if i > 0 {
					b.Arg(value)
				}
				b.WriteString(part)
			}
		}))
	}
}
