// Package dump copies a whole database into a ZIP file and back.
//
// The file holds values and no SQL: a manifest, and for each table one line a row, with a JSON array
// of the columns as text. The tables come from the binary's own migrations. So it needs none of
// PostgreSQL's client programs, and fits any version of the server.
package dump

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"tenure/ent/migrations"
)

const (
	format       = 1
	manifestName = "manifest.json"
	// No limit of the server's may cut a long copy short.
	withoutTimeouts = "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
)

// Label is what a dump's maker says of it.
type Label struct {
	Kind    string    `json:"kind,omitempty"`
	TakenAt time.Time `json:"takenAt"`
	Version string    `json:"version"`

	InstallationID string `json:"installationId"`
	// KeyCheck opens with the key that sealed the secrets, and KeyName is that key's fingerprint, if known.
	KeyCheck []byte `json:"keyCheck"`
	KeyName  string `json:"keyName,omitempty"`
	// Key is the secret key itself, where the maker has asked for that.
	Key string `json:"key,omitempty"`
}

// Manifest describes a dump.
type Manifest struct {
	Format int `json:"format"`
	Label
	Migration int64   `json:"migration"`
	Tables    []Table `json:"tables"`
}

// Table is one table of a dump, or of a database.
type Table struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
	Rows    int      `json:"rows"`
	types   []string
}

func (t Table) file() string { return "tables/" + t.Name + ".jsonl" }

const tablesQuery = `
SELECT c.relname, json_agg(a.attname ORDER BY a.attnum), json_agg(format_type(a.atttypid, a.atttypmod) ORDER BY a.attnum)
FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''
WHERE c.relkind = 'r' AND c.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) AND c.relname <> $1
GROUP BY c.relname ORDER BY c.relname`

// Tables lists what a database has in its schema, without counting rows.
func Tables(ctx context.Context, session migrations.Session) (tables []Table, err error) {
	rows, err := session.QueryContext(ctx, tablesQuery, migrations.Table)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var table Table
		var columns, types []byte
		if err := rows.Scan(&table.Name, &columns, &types); err != nil {
			return nil, err
		}
		if err := errors.Join(json.Unmarshal(columns, &table.Columns), json.Unmarshal(types, &table.types)); err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, rows.Err()
}
