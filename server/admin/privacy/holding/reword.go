package holding

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"entgo.io/ent/schema/field"
	"github.com/lib/pq"

	"tenure/ent/schema/class"
	"tenure/server/admin/privacy/trace"
	"tenure/server/base/db"
)

// The end of a row's id keeps it apart from another whose name has been erased.
const idEnd = 6

// Reword takes the person out of rows that stay, and lists those that it has changed.
func (t Table) Reword(ctx context.Context, tx *db.Tx, ids []string, finder *trace.Finder, mark string) (changed []string, err error) {
	columns := slices.DeleteFunc(t.columnsOf(class.Prose, class.Shared, class.Subject), func(column Column) bool {
		return column.Class == class.Subject && t.Quoting[column.Name] == ""
	})
	if len(columns) == 0 {
		return nil, nil
	}
	var updates []func() error
	err = t.read(ctx, tx.Conn, columns, "WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", []any{pq.Array(ids)}, func(id string, values [][]byte) {
		sets, args := []string{}, []any{id}
		for i, column := range columns {
			if next := column.reword(finder, string(values[i]), mark, id); next != string(values[i]) {
				args = append(args, column.argument(next))
				sets = append(sets, fmt.Sprintf("%s = $%d", pq.QuoteIdentifier(column.Name), len(args)))
			}
		}
		if len(sets) > 0 {
			changed, updates = append(changed, id), append(updates, func() error {
				_, err := tx.ExecContext(ctx, "UPDATE "+t.Name+" SET "+strings.Join(sets, ", ")+" WHERE id = $1", args...)
				return err
			})
		}
	})
	if err != nil {
		return nil, err
	}
	return changed, db.Steps(updates...)
}

func (c Column) reword(finder *trace.Finder, value, mark, id string) string {
	if !finder.In(value) {
		return value
	}
	if c.isKey {
		mark += " " + strings.ToLower(id[max(len(id)-idEnd, 0):])
	}
	cut := func(text string) string { return finder.WithoutMentions(text, mark) }
	if c.Class != class.Shared {
		cut = func(text string) string { return finder.WithoutLines(text, mark) }
	}
	if c.Type != field.TypeString {
		if document, isJSON := trace.WithinJSON(value, cut); isJSON {
			return document
		}
	}
	return cut(value)
}

func (c Column) argument(value string) any {
	if c.Type == field.TypeBytes {
		return []byte(value)
	}
	return value
}
