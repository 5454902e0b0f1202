// Package holding finds what the database holds of a person, and erases it. It knows the tables only by
// their privacy classes.
package holding

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"

	"entgo.io/ent/dialect/sql/schema"
	"entgo.io/ent/schema/field"
	"github.com/lib/pq"

	"tenure/ent/migrate"
	"tenure/ent/schema/class"
	"tenure/server/base/db"
	"tenure/server/base/redaction"
)

// Batch is how many rows one statement reads or changes.
const Batch = 500

// Table is a table with its declaration.
type Table struct {
	class.Table
	Name    string
	Columns []Column
}

// Column is a column with its class, which is Plain for one that holds no text.
type Column struct {
	*schema.Column
	Class class.Class
	// isKey is set where two rows must not come to read the same.
	isKey bool
}

// Tables lists the declared tables.
var Tables = func() (tables []Table) {
	for _, stored := range migrate.Tables {
		declared, isDeclared := class.Tables[stored.Name]
		if !isDeclared {
			continue
		}
		columns := db.Map(stored.Columns, func(column *schema.Column) Column {
			isKey := slices.ContainsFunc(stored.Indexes, func(index *schema.Index) bool { return index.Unique && slices.Contains(index.Columns, column) })
			return Column{column, cmp.Or(declared.Of(column.Name), class.Plain), isKey || column.Unique}
		})
		tables = append(tables, Table{declared, stored.Name, columns})
	}
	return tables
}()

// Lookup is a declared table.
func Lookup(name string) Table {
	return Tables[slices.IndexFunc(Tables, func(table Table) bool { return table.Name == name })]
}

func (t Table) columnsOf(classes ...class.Class) []Column {
	return slices.DeleteFunc(slices.Clone(t.Columns), func(column Column) bool { return !slices.Contains(classes, column.Class) })
}

// read hands over the id and these columns of each row that a clause selects.
func (t Table) read(ctx context.Context, conn db.Conn, columns []Column, clause string, args []any, visit func(id string, values [][]byte)) error {
	names := db.Map(columns, func(column Column) string { return pq.QuoteIdentifier(column.Name) })
	return conn.Each(ctx, fmt.Sprintf("SELECT id, %s FROM %s %s", strings.Join(names, ", "), t.Name, clause), args, func(rows *sql.Rows) error {
		var id string
		values, targets := make([][]byte, len(columns)), []any{&id}
		for i := range values {
			targets = append(targets, &values[i])
		}
		err := rows.Scan(targets...)
		if err == nil {
			visit(id, values)
		}
		return err
	})
}

// blanks has, by column, the SQL for what a person's row keeps there.
func (t Table) blanks(mark string) map[string]string {
	marks := strings.Join(db.Map(redaction.Marks(), pq.QuoteLiteral), ", ")
	blanks := map[string]string{}
	for _, column := range t.columnsOf(class.Opaque, class.Personal, class.Subject, class.Raw, class.Prose) {
		switch name := pq.QuoteIdentifier(column.Name); {
		case column.Type == field.TypeString && column.Class != class.Opaque:
			blanks[column.Name] = fmt.Sprintf("CASE WHEN %s NOT IN ('', %s) THEN %s ELSE %[1]s END", name, marks, pq.QuoteLiteral(mark))
		case column.Nullable:
			blanks[column.Name] = "NULL"
		case column.Type == field.TypeJSON:
			blanks[column.Name] = fmt.Sprintf("CASE jsonb_typeof(%s) WHEN 'object' THEN '{}'::jsonb ELSE '[]' END", name)
		default:
			blanks[column.Name] = "''"
		}
	}
	maps.Copy(blanks, t.Blank)
	return blanks
}

// HasText is an SQL condition for a row that has not been redacted.
func (t Table) HasText() string {
	return t.eachBlank(redaction.Marks()[0], "%s IS DISTINCT FROM %s", " OR ")
}

func (t Table) eachBlank(mark, format, between string) string {
	blanks := t.blanks(mark)
	return strings.Join(db.Map(slices.Sorted(maps.Keys(blanks)), func(name string) string {
		return fmt.Sprintf(format, pq.QuoteIdentifier(name), blanks[name])
	}), between)
}

// Erase deletes or redacts rows, as their table is declared, and says how many that has changed.
func (t Table) Erase(ctx context.Context, tx *db.Tx, ids []string, mark string) (int, error) {
	statement := fmt.Sprintf("UPDATE %s SET %s WHERE id = ANY($1) AND (%s) AND NOT (%s)",
		t.Name, t.eachBlank(mark, "%s = %s", ", "), t.HasText(), cmp.Or(t.Busy, "false"))
	switch {
	case t.Deleted:
		statement = "DELETE FROM " + t.Name + " WHERE id = ANY($1)"
	case t.HasText() == "":
		return 0, nil
	}
	result, err := tx.ExecContext(ctx, statement, pq.Array(ids))
	if err != nil {
		return 0, fmt.Errorf("erase from %s: %w", t.Name, err)
	}
	changed, err := result.RowsAffected()
	return int(changed), err
}

// Texts runs a query whose rows are one text each.
func Texts(ctx context.Context, conn db.Conn, query string, args ...any) (texts []string, err error) {
	err = conn.Each(ctx, query, args, func(rows *sql.Rows) error {
		texts = append(texts, "")
		return rows.Scan(&texts[len(texts)-1])
	})
	return texts, err
}
