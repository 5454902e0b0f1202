package dump

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lib/pq"

	"tenure/ent/migrations"
	"tenure/server/base/db"
)

const batchBytes = 2 << 20

// Load replaces every table of the schema with the dump's, and migrates them to this binary's version.
// It returns the names of tables that no migration makes, which it leaves out. The caller has called
// migrations.Prepare.
func (f *File) Load(ctx context.Context, tx *db.Tx) (leftOut []string, err error) {
	if _, err := tx.ExecContext(ctx, fmt.Sprintf("%s; SELECT pg_advisory_xact_lock(%d)", withoutTimeouts, migrations.Lock)); err != nil {
		return nil, err
	}
	if err := dropTables(ctx, tx); err != nil {
		return nil, err
	}
	if err := migrations.Replay(ctx, tx, 0, f.Migration); err != nil {
		return nil, err
	}
	tables, err := Tables(ctx, tx)
	if err != nil {
		return nil, err
	}
	err = withoutForeignKeys(ctx, tx, func() error {
		for _, table := range tables {
			if err := f.loadTable(ctx, tx, table); err != nil {
				return fmt.Errorf("load the table %s: %w", table.Name, err)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, saved := range f.Tables {
		if !slices.ContainsFunc(tables, func(table Table) bool { return table.Name == saved.Name }) {
			leftOut = append(leftOut, saved.Name)
		}
	}
	return leftOut, migrations.Replay(ctx, tx, f.Migration, migrations.Latest())
}

// dropTables does not cascade, so a view that someone has built on the tables stops it.
func dropTables(ctx context.Context, tx *db.Tx) error {
	tables, err := Tables(ctx, tx)
	if len(tables) > 0 {
		_, err = tx.ExecContext(ctx, "DROP TABLE "+strings.Join(db.Map(tables, func(table Table) string { return pq.QuoteIdentifier(table.Name) }), ", "))
	}
	return err
}

const foreignKeysQuery = `
SELECT coalesce(string_agg(format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname), '; '), ''),
	coalesce(string_agg(format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)), '; '), '')
FROM pg_constraint WHERE contype = 'f' AND connamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())`

// withoutForeignKeys lets rows come in any order, and checks them all at the end.
func withoutForeignKeys(ctx context.Context, tx *db.Tx, load func() error) error {
	var drop, add string
	run := func(statements *string) func() error {
		return func() error {
			_, err := tx.ExecContext(ctx, *statements)
			return err
		}
	}
	return db.Steps(func() error {
		return tx.Each(ctx, foreignKeysQuery, nil, func(rows *sql.Rows) error { return rows.Scan(&drop, &add) })
	}, run(&drop), load, run(&add))
}

func (f *File) loadTable(ctx context.Context, tx *db.Tx, table Table) error {
	at := slices.IndexFunc(f.Tables, func(saved Table) bool { return saved.Name == table.Name })
	if at < 0 {
		return errors.New("the backup lacks it")
	}
	saved := f.Tables[at]
	values := make([]string, len(table.Columns))
	for i, column := range table.Columns {
		place := slices.Index(saved.Columns, column)
		if place < 0 {
			return fmt.Errorf("the backup lacks its column %s", column)
		}
		values[i] = fmt.Sprintf("(saved->>%d)::%s", place, table.types[i])
	}
	insert := fmt.Sprintf("INSERT INTO %s (%s) SELECT %s FROM jsonb_array_elements($1::jsonb) saved",
		pq.QuoteIdentifier(table.Name), strings.Join(db.Map(table.Columns, pq.QuoteIdentifier), ", "), strings.Join(values, ", "))

	content, err := f.archive.Open(saved.file())
	if err != nil {
		return err
	}
	defer content.Close()
	for lines, loaded := bufio.NewReader(content), 0; ; {
		batch, err := nextBatch(lines)
		switch {
		case err != nil:
			return err
		case len(batch) == 0 && loaded != saved.Rows:
			return fmt.Errorf("the backup has %d of its %d rows", loaded, saved.Rows)
		case len(batch) == 0:
			return nil
		}
		if _, err := tx.ExecContext(ctx, insert, "["+strings.Join(batch, ",")+"]"); err != nil {
			return err
		}
		loaded += len(batch)
	}
}

func nextBatch(lines *bufio.Reader) (batch []string, err error) {
	for size := 0; size < batchBytes; {
		line, err := lines.ReadString('\n')
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		batch, size = append(batch, line), size+len(line)
	}
	return batch, nil
}
