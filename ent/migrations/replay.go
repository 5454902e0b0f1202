package migrations

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	// Table lists the migrations that a database has had.
	Table = "goose_db_version"
	// Lock is the advisory lock that a migration holds. Whoever shares it sees no schema change.
	Lock = lock.DefaultLockID
)

// Session is a connection or a transaction.
type Session interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

type migration struct {
	version    int64
	statements []byte
}

func all() (known []migration) {
	names, _ := fs.Glob(Files, "*.sql") // They are embedded, and Apply refuses a name without a version.
	for _, name := range names {
		version, _ := goose.NumericComponent(name)
		statements, _ := fs.ReadFile(Files, name)
		known = append(known, migration{version, statements})
	}
	return known
}

// Latest is the version that this binary needs.
func Latest() int64 {
	known := all()
	return known[len(known)-1].version
}

// Knows reports whether this binary can bring a version up to date.
func Knows(version int64) bool {
	return slices.ContainsFunc(all(), func(m migration) bool { return m.version == version })
}

// Makes reports whether any of this binary's migrations creates a table.
func Makes(table string) bool {
	return slices.ContainsFunc(all(), func(m migration) bool {
		return bytes.Contains(m.statements, fmt.Appendf(nil, "CREATE TABLE %q", table))
	})
}

// Version is a database's last migration, or zero if it has had none. It changes nothing.
func Version(ctx context.Context, session Session) (int64, error) {
	if tables, err := number(ctx, session, "SELECT count(to_regclass('"+Table+"'))"); tables == 0 {
		return 0, err
	}
	return number(ctx, session, "SELECT coalesce(max(version_id), 0) FROM "+Table)
}

func number(ctx context.Context, session Session, query string) (found int64, err error) {
	rows, err := session.QueryContext(ctx, query)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	if rows.Next() {
		err = rows.Scan(&found)
	}
	return found, errors.Join(err, rows.Err())
}

// Prepare makes the Table, which Replay needs, in a database that lacks it.
func Prepare(ctx context.Context, db *sql.DB) error {
	provider, err := goose.NewProvider(goose.DialectPostgres, db, Files)
	if err == nil {
		_, _, err = provider.GetVersions(ctx)
	}
	return err
}

// Replay runs the migrations after one version and up to another, all in the caller's transaction.
func Replay(ctx context.Context, tx Session, after, upTo int64) error {
	if _, err := tx.ExecContext(ctx, "DELETE FROM "+Table+" WHERE version_id > $1", after); err != nil {
		return err
	}
	for _, next := range all() {
		if next.version <= after || next.version > upTo {
			continue
		}
		if _, err := tx.ExecContext(ctx, string(next.statements)); err != nil {
			return fmt.Errorf("migration %d: %w", next.version, err)
		}
		if _, err := tx.ExecContext(ctx, "INSERT INTO "+Table+" (version_id, is_applied) VALUES ($1, true)", next.version); err != nil {
			return err
		}
	}
	return nil
}
