package main

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"strconv"
	"time"

	"github.com/lib/pq"
	"golang.org/x/sync/errgroup"
)

//go:embed history/*.sql
var history embed.FS

// Building an index afterwards is several times quicker than keeping it up row by row.
const indexesQuery = `
SELECT array_agg('DROP INDEX ' || indexrelid::regclass), array_agg(pg_get_indexdef(indexrelid))
FROM pg_index JOIN pg_class ON oid = indrelid
WHERE relnamespace = current_schema()::regnamespace AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid)`

// fill gives a company that has just been founded its history.
func fill(ctx context.Context, database *sql.DB, tasks int) error {
	began := time.Now()
	fmt.Fprintf(os.Stderr, "Filling a database with %d tasks.\n", tasks)
	var drops, builds []string
	if err := database.QueryRowContext(ctx, indexesQuery).Scan(pq.Array(&drops), pq.Array(&builds)); err != nil {
		return err
	}
	if err := runAll(ctx, database, drops...); err != nil {
		return err
	}
	if err := writeHistory(ctx, database, tasks); err != nil {
		return err
	}
	if err := runAll(ctx, database, builds...); err != nil {
		return err
	}
	if err := runAll(ctx, database, "VACUUM ANALYZE"); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "That took %s.\n", time.Since(began).Round(time.Second))
	return nil
}

func writeHistory(ctx context.Context, database *sql.DB, tasks int) error {
	var brandID string
	if err := database.QueryRowContext(ctx, `SELECT id FROM brands`).Scan(&brandID); err != nil {
		return err
	}
	tx, err := database.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	// A replica checks no foreign keys.
	_, err = tx.ExecContext(ctx, `
		SELECT set_config('bench.tasks', $1, true), set_config('bench.shelf_mark', $2, true), set_config('session_replication_role', 'replica', true),
			set_config('work_mem', '256MB', true), set_config('temp_buffers', '512MB', true)`,
		tasks, strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(brandID))>>12), 32)+"_")
	if err != nil {
		return err
	}
	names, err := fs.Glob(history, "history/*.sql")
	if err != nil {
		return err
	}
	for _, name := range names {
		script, err := history.ReadFile(name)
		if err == nil {
			_, err = tx.ExecContext(ctx, string(script))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return tx.Commit()
}

// runAll runs statements two at a time, with the memory that building an index needs.
func runAll(ctx context.Context, database *sql.DB, statements ...string) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2)
	for _, statement := range statements {
		group.Go(func() error {
			conn, err := database.Conn(ctx)
			if err != nil {
				return err
			}
			if _, err = conn.ExecContext(ctx, "SET maintenance_work_mem = '512MB'"); err == nil {
				_, err = conn.ExecContext(ctx, statement)
			}
			return errors.Join(err, conn.Close())
		})
	}
	return group.Wait()
}
