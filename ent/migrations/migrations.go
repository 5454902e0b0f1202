// Package migrations brings a database up to date. The SQL files beside it come from ./diff.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// A process waits this long for another one's migration.
const lockWaitSeconds = 3600

//go:embed *.sql
var embedded embed.FS

// Files are this binary's migrations. A test of upgrades plays the next version by adding one.
var Files fs.FS = embedded

// ErrUnknownVersion means that the database has a migration which this binary lacks.
var ErrUnknownVersion = errors.New("another version of Tenure has migrated this database")

// Apply runs the migrations that db lacks, each in a transaction of its own. Of processes that
// start together, one migrates and the others wait for it. It leaves db open.
func Apply(ctx context.Context, db *sql.DB) error {
	return apply(ctx, db, Files)
}

func apply(ctx context.Context, db *sql.DB, files fs.FS) error {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, lockWaitSeconds))
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithSessionLocker(locker))
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	if err := checkKnown(ctx, provider); err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	// A newer version may have held the lock meanwhile.
	return checkKnown(ctx, provider)
}

func checkKnown(ctx context.Context, provider *goose.Provider) error {
	applied, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the database's version: %w", err)
	}
	isApplied := func(source *goose.Source) bool { return source.Version == applied }
	switch {
	case applied == 0 || slices.ContainsFunc(provider.ListSources(), isApplied):
		return nil
	case applied > latest:
		return fmt.Errorf("%w: it is at migration %d, and this binary ends at %d; run the newer version, or restore a backup from before the upgrade",
			ErrUnknownVersion, applied, latest)
	default:
		return fmt.Errorf("%w: this binary does not know its migration %d; run the build that made the database, or use an empty one (a new TENURE_DATA_DIR)",
			ErrUnknownVersion, applied)
	}
}
