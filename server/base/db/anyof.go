package db

import (
	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"
)

// AnyOf is an IN whose text, and so its prepared statement, is the same for any number of ids.
func AnyOf(column string, ids []string) func(*entsql.Selector) {
	return func(s *entsql.Selector) {
		s.Where(entsql.P(func(b *entsql.Builder) { b.WriteString(s.C(column) + " = ANY(").Arg(pq.Array(ids)).WriteString(")") }))
	}
}
