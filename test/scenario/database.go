package scenario

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/ent/migrations"
)

const (
	// lastSchemaChange grows when a table, an index or a column is added or altered.
	lastSchemaChange = `SELECT max(xmin::text::bigint) FROM (SELECT xmin FROM pg_class UNION ALL SELECT xmin FROM pg_attribute) catalog`
	forEachTable     = `SELECT string_agg(format($1, tablename), $2) FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'goose_db_version'`
)

var (
	template struct {
		schemaChange int64
		deleteRows   string
	}
	clones atomic.Int64
	// emptied holds the addresses of databases that earlier tests are done with.
	emptied = make(chan string, 64)
)

func prepareTemplate(ctx context.Context) error {
	return connected(stores.DatabaseURL, func(database *sql.DB) error {
		if err := migrations.Apply(ctx, database); err != nil {
			return err
		}
		// Statistics of one test's rows must not shape the next test's query plans.
		if _, err := database.ExecContext(ctx, "ALTER SYSTEM SET autovacuum = off"); err != nil {
			return err
		}
		var allRows string
		var hasRows bool
		err := errors.Join(
			database.QueryRowContext(ctx, "SELECT pg_reload_conf()").Scan(new(bool)),
			database.QueryRowContext(ctx, lastSchemaChange).Scan(&template.schemaChange),
			database.QueryRowContext(ctx, forEachTable, "DELETE FROM %I", "; ").Scan(&template.deleteRows),
			database.QueryRowContext(ctx, forEachTable, "SELECT FROM %I", " UNION ALL ").Scan(&allRows),
			database.QueryRowContext(ctx, "SELECT EXISTS ("+allRows+")").Scan(&hasRows),
		)
		if hasRows {
			return errors.New("a migration adds rows, which emptying a database for the next test would lose")
		}
		return err
	})
}

// newDatabase gives one test an empty, migrated database to itself. Emptying a used one costs a
// fraction of cloning the template.
func newDatabase(t testing.TB) (url string) {
	t.Helper()
	require.NotNil(t, stores, "call scenario.Main from TestMain")
	select {
	case url = <-emptied:
	default:
		name := fmt.Sprintf("test_%d", clones.Add(1))
		require.NoError(t, connected(stores.DatabaseURLFor("postgres"), func(admin *sql.DB) error {
			_, err := admin.ExecContext(t.Context(), "CREATE DATABASE "+name+" TEMPLATE tenure")
			return err
		}))
		url = stores.DatabaseURLFor(name)
	}
	t.Cleanup(func() {
		// A failed test may have left work running, or a lock held.
		if !t.Failed() {
			require.NoError(t, handOn(context.WithoutCancel(t.Context()), url))
		}
	})
	return url
}

// handOn empties a database for the next test, unless its schema was changed.
func handOn(ctx context.Context, url string) error {
	return connected(url, func(database *sql.DB) error {
		var schemaChange int64
		if err := database.QueryRowContext(ctx, lastSchemaChange).Scan(&schemaChange); err != nil || schemaChange != template.schemaChange {
			return err
		}
		// A replica checks no foreign keys, so the tables can go in any order.
		if _, err := database.ExecContext(ctx, "SET session_replication_role = replica; "+template.deleteRows); err != nil {
			return err
		}
		select {
		case emptied <- url:
		default:
		}
		return nil
	})
}

func connected(url string, use func(*sql.DB) error) error {
	database, err := sql.Open("postgres", url)
	if err != nil {
		return err
	}
	return errors.Join(use(database), database.Close())
}
