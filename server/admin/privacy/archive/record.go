package archive

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"entgo.io/ent/schema/field"
	"github.com/lib/pq"

	entfile "tenure/ent/file"
	"tenure/ent/schema/class"
	"tenure/server/admin/privacy/holding"
	"tenure/server/base/db"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
)

const (
	timeLayout = "2006-01-02 15:04 UTC"
	// A row can hold megabytes of text.
	readAtOnce = 50
)

// record is one row. Unless it is the person's own, it has passages in place of its fields.
type record struct {
	Table     string         `json:"table"`
	ID        string         `json:"id"`
	CreatedAt time.Time      `json:"createdAt"`
	Fields    map[string]any `json:"fields,omitempty"`
	Passages  []string       `json:"passages,omitempty"`
	File      string         `json:"file,omitempty"`

	columns []holding.Column
}

func (c Contents) eachRecord(ctx context.Context, conn db.Conn, tables []holding.Table, visit func(record) error) error {
	for _, table := range tables {
		for ids := range slices.Chunk(c.Found.IDs(table.Name, holding.Mentioned), readAtOnce) {
			records, err := c.read(ctx, conn, table, ids)
			if err != nil {
				return err
			}
			for _, next := range records {
				if err := visit(next); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (c Contents) read(ctx context.Context, conn db.Conn, table holding.Table, ids []string) (records []record, err error) {
	columns := slices.DeleteFunc(slices.Clone(table.Columns), func(column holding.Column) bool {
		return column.Class == class.Opaque || column.Type == field.TypeBytes || column.Name == "lease"
	})
	names := strings.Join(db.Map(columns, func(column holding.Column) string { return pq.QuoteIdentifier(column.Name) }), ", ")
	isFile, text := table.Name == entfile.Table, "''"
	if isFile {
		text = "coalesce((SELECT text FROM file_contents WHERE id = r.id), '')"
	}
	query := fmt.Sprintf("SELECT id, created_at, to_jsonb(r), %s FROM (SELECT %s FROM %s WHERE id = ANY($1)) r ORDER BY id", text, names, table.Name)
	err = conn.Each(ctx, query, []any{pq.Array(ids)}, func(rows *sql.Rows) error {
		next := record{Table: table.Name, columns: columns}
		var encoded, contents string
		if err := rows.Scan(&next.ID, &next.CreatedAt, &encoded, &contents); err != nil {
			return err
		}
		decoder := json.NewDecoder(strings.NewReader(encoded))
		decoder.UseNumber()
		if err := decoder.Decode(&next.Fields); err != nil {
			return err
		}
		if c.Found[table.Name][next.ID] < holding.Own {
			next.Passages, next.Fields = c.passages(next, contents), nil
		} else if isFile {
			next.File = pathOf(next.ID, plain(next.Fields[entfile.FieldName]))
		}
		records = append(records, next)
		return nil
	})
	return records, err
}

// itemsApart gives each item of a list in JSON a line, so that a passage leaves out the next customer.
var itemsApart = strings.NewReplacer("},{", "},\n{", "}, {", "},\n{")

func (c Contents) passages(of record, contents string) (passages []string) {
	for _, column := range of.columns {
		if column.Class.IsSearched() {
			passages = append(passages, c.Finder.Excerpts(itemsApart.Replace(plain(of.Fields[column.Name])))...)
		}
	}
	return append(passages, c.Finder.Excerpts(itemsApart.Replace(contents))...)
}

// plain writes a value as lines of text, and so too a text that is JSON.
func plain(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case []any:
		return strings.Join(db.Map(value, plain), "\n")
	case map[string]any:
		return strings.Join(db.Map(slices.Sorted(maps.Keys(value)), func(key string) string { return key + ": " + plain(value[key]) }), "\n")
	case string:
		var object map[string]any
		decoder := json.NewDecoder(strings.NewReader(value))
		if decoder.UseNumber(); json.Valid([]byte(value)) && decoder.Decode(&object) == nil {
			return plain(object)
		}
	}
	return fmt.Sprint(value)
}

type fact struct{ Label, Value string }

// The page leaves out ids, counters and the like, but for these.
var telling = []string{"action", "kind", "status", "state", "approval", "absent_from", "absent_until", "due_date", "language"}

func (r record) shown(language lang.Language) map[string]any {
	var facts []fact
	for _, column := range r.columns {
		if value := plain(r.Fields[column.Name]); value != "" && (column.Class != class.Plain || slices.Contains(telling, column.Name)) {
			facts = append(facts, fact{strings.ReplaceAll(column.Name, "_", " "), value})
		}
	}
	shown := map[string]any{"Table": strings.ReplaceAll(r.Table, "_", " "), "At": r.CreatedAt.UTC().Format(timeLayout), "Facts": facts, "Passages": r.Passages, "File": r.File}
	if r.Fields == nil && len(r.Passages) == 0 {
		shown["Passages"] = []string{phrase.New("This record goes with one that names the person, or names them in a part that cannot be shown here.").In(language)}
	}
	return shown
}
