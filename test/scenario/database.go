package scenario

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/ent/migrations"
	"tenure/server/base/db"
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
	// emptied holds databases that earlier tests are done with. More would use up PostgreSQL's connections.
	emptied = make(chan testDatabase, 4)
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

// testDatabase keeps its connections from test to test, since new ones have to load the catalogue and
// prepare every statement again, which costs more than most stories do.
type testDatabase struct {
	url   string
	clock *Clock
	// pool is copied for each test, so that no listener stays.
	pool db.DB
	// janitor empties the tables. It is apart, since a change of role discards a connection's plans.
	janitor *sql.DB
}

// newDatabase gives one test an empty, migrated database to itself. Emptying a used one costs a
// fraction of cloning the template.
func newDatabase(t testing.TB) (database testDatabase) {
	t.Helper()
	require.NotNil(t, stores, "call scenario.Main from TestMain")
	select {
	case database = <-emptied:
		database.clock.elapsed.Store(0)
	default:
		database = cloneTemplate(t)
	}
	t.Cleanup(func() {
		// A failed test may have left work running, or a lock held.
		if !t.Failed() && database.pool.SQL.Stats().InUse == 0 && database.empty(t) {
			select {
			case emptied <- database:
				return
			default:
			}
		}
		require.NoError(t, errors.Join(database.pool.SQL.Close(), database.janitor.Close()))
	})
	return database
}

func cloneTemplate(t testing.TB) testDatabase {
	name := fmt.Sprintf("test_%d", clones.Add(1))
	require.NoError(t, connected(stores.DatabaseURLFor("postgres"), func(admin *sql.DB) error {
		_, err := admin.ExecContext(t.Context(), "CREATE DATABASE "+name+" TEMPLATE tenure")
		return err
	}))
	url, clock := stores.DatabaseURLFor(name), &Clock{}
	opened, err := app.OpenDatabase(t.Context(), app.Config{DatabaseURL: url}, clock)
	require.NoError(t, err)
	// A replica checks no foreign keys, so the tables can go in any order.
	janitor, err := sql.Open("postgres", url+"&session_replication_role=replica")
	require.NoError(t, err)
	return testDatabase{url, clock, *opened, janitor}
}

// empty deletes every row, unless the schema was changed.
func (d testDatabase) empty(t testing.TB) bool {
	ctx := context.WithoutCancel(t.Context())
	var schemaChange int64
	require.NoError(t, d.janitor.QueryRowContext(ctx, lastSchemaChange).Scan(&schemaChange))
	if schemaChange != template.schemaChange {
		return false
	}
	_, err := d.janitor.ExecContext(ctx, template.deleteRows)
	require.NoError(t, err)
	return true
}

func connected(url string, use func(*sql.DB) error) error {
	database, err := sql.Open("postgres", url)
	if err != nil {
		return err
	}
	return errors.Join(use(database), database.Close())
}
