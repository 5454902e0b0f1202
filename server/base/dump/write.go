package dump

import (
	"archive/zip"
	"compress/flate"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lib/pq"

	"tenure/ent/migrations"
	"tenure/server/base/db"
)

// Write copies the database as of one instant. Only a migration has to wait for it.
func Write(ctx context.Context, pool *sql.DB, to io.Writer, label Label) (err error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// The lock comes before the transaction, whose first statement fixes what it sees.
	if _, err := conn.ExecContext(ctx, "SELECT pg_advisory_lock_shared($1)", migrations.Lock); err != nil {
		return err
	}
	// This fails only with the connection, and so does the lock.
	defer func() {
		_, _ = conn.ExecContext(context.WithoutCancel(ctx), "SELECT pg_advisory_unlock_shared($1)", migrations.Lock)
	}()
	snapshot, err := conn.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = snapshot.Rollback() }()
	if _, err := snapshot.ExecContext(ctx, withoutTimeouts); err != nil {
		return err
	}

	manifest := Manifest{Format: format, Label: label}
	if manifest.Migration, err = migrations.Version(ctx, snapshot); err != nil {
		return err
	}
	if manifest.Tables, err = Tables(ctx, snapshot); err != nil {
		return err
	}
	archive := zip.NewWriter(to)
	archive.RegisterCompressor(zip.Deflate, func(to io.Writer) (io.WriteCloser, error) { return flate.NewWriter(to, flate.BestSpeed) })
	create := func(name string) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: label.TakenAt})
	}
	for i, table := range manifest.Tables {
		file, err := create(table.file())
		if err != nil {
			return err
		}
		if manifest.Tables[i].Rows, err = writeRows(ctx, snapshot, table, file); err != nil {
			return fmt.Errorf("copy the table %s: %w", table.Name, err)
		}
	}
	file, err := create(manifestName)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(file).Encode(manifest), archive.Close())
}

// writeRows casts each value to text, since JSON alone would not tell SQL's null from JSON's.
func writeRows(ctx context.Context, snapshot *sql.Tx, table Table, to io.Writer) (count int, err error) {
	texts := db.Map(table.Columns, func(column string) string { return pq.QuoteIdentifier(column) + "::text" })
	rows, err := snapshot.QueryContext(ctx, fmt.Sprintf("SELECT to_json(ARRAY[%s])::text || E'\\n' FROM %s", strings.Join(texts, ", "), pq.QuoteIdentifier(table.Name)))
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	for ; rows.Next(); count++ {
		var line []byte
		if err := rows.Scan(&line); err != nil {
			return 0, err
		}
		if _, err := to.Write(line); err != nil {
			return 0, err
		}
	}
	return count, rows.Err()
}
