package migrations

import (
	"database/sql"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"tenure/server/base/localstore"
)

func startPostgres(t *testing.T) *localstore.Stores {
	t.Helper()
	stores, err := localstore.Start(t.Context(), localstore.Options{Dir: t.TempDir(), Postgres: true, Disposable: true})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stores.Stop()) })
	return stores
}

func open(t *testing.T, url string) *sql.DB {
	t.Helper()
	db, err := sql.Open("postgres", url)
	require.NoError(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db
}

func text(t *testing.T, db *sql.DB, query string) (result string) {
	t.Helper()
	require.NoError(t, db.QueryRowContext(t.Context(), query).Scan(&result))
	return result
}

// release is the migrations of one version: pairs of a file name and its statements.
func release(namesAndStatements ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(namesAndStatements, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + pair[1])}
	}
	return files
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	url := startPostgres(t).DatabaseURL
	var starts errgroup.Group
	for range 4 {
		db := open(t, url)
		starts.Go(func() error { return Apply(t.Context(), db) })
	}
	require.NoError(t, starts.Wait())

	db := open(t, url)
	require.NoError(t, Apply(t.Context(), db))
	require.Equal(t, "0", text(t, db, "SELECT count(*) FROM accounts"))
	require.Equal(t, "0", text(t, db, "SELECT count(*) - count(DISTINCT version_id) FROM goose_db_version WHERE version_id > 0"))
}

func TestVersions(t *testing.T) {
	t.Parallel()
	const notes = "CREATE TABLE notes (body text); INSERT INTO notes VALUES ('kept');"
	const title = "ALTER TABLE notes ADD title text DEFAULT 'none';"
	db := open(t, startPostgres(t).DatabaseURL)
	require.NoError(t, apply(t.Context(), db, release("1_notes.sql", notes)))

	broken := release("1_notes.sql", notes, "2_title.sql", title+"\nSELECT 1/0;")
	require.ErrorContains(t, apply(t.Context(), db, broken), "division by zero")

	require.NoError(t, apply(t.Context(), db, release("1_notes.sql", notes, "2_title.sql", title)), "the failed one left nothing behind")
	require.Equal(t, "kept none", text(t, db, "SELECT body || ' ' || title FROM notes"))

	err := apply(t.Context(), db, release("1_notes.sql", notes))
	require.ErrorIs(t, err, ErrUnknownVersion)
	require.ErrorContains(t, err, "run the newer version")

	err = apply(t.Context(), db, release("3_other_branch.sql", "DELETE FROM notes;"))
	require.ErrorIs(t, err, ErrUnknownVersion)
	require.Equal(t, "1", text(t, db, "SELECT count(*) FROM notes"))
}

func TestIDsSortByBytesWhateverTheLocale(t *testing.T) {
	t.Parallel()
	stores := startPostgres(t)
	_, err := open(t, stores.DatabaseURL).ExecContext(t.Context(),
		"CREATE DATABASE danish TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'da'")
	require.NoError(t, err)
	db := open(t, stores.DatabaseURLFor("danish"))
	require.NoError(t, Apply(t.Context(), db))
	_, err = db.ExecContext(t.Context(), "INSERT INTO accounts (id, name, created_at) VALUES ('01AA', '01AA', now()), ('01ZZ', '01ZZ', now())")
	require.NoError(t, err)

	require.Equal(t, "01ZZ 01AA", text(t, db, "SELECT string_agg(id, ' ' ORDER BY name) FROM accounts"))
	require.Equal(t, "01AA 01ZZ", text(t, db, "SELECT string_agg(id, ' ' ORDER BY id) FROM accounts"))
}

func TestNamesMatchInAnyCase(t *testing.T) {
	t.Parallel()
	db := open(t, startPostgres(t).DatabaseURL)
	require.NoError(t, Apply(t.Context(), db))
	_, err := db.ExecContext(t.Context(), "INSERT INTO accounts (id, name, created_at) VALUES ('1', 'ÖZLEM Ωμέγα', now())")
	require.NoError(t, err)

	require.Equal(t, "özlem ωμέγα", text(t, db, "SELECT lower(name) FROM accounts WHERE name ILIKE 'özlem ΩΜ%'"))
}

// Deleting a row looks for those that refer to it, which without an index reads a whole table for each.
func TestEveryReferenceToATableThatGrowsHasAnIndex(t *testing.T) {
	t.Parallel()
	db := open(t, startPostgres(t).DatabaseURL)
	require.NoError(t, Apply(t.Context(), db))
	require.Empty(t, text(t, db, `
		SELECT coalesce(string_agg(conname, ', '), '') FROM pg_constraint
		WHERE contype = 'f' AND confrelid::regclass::text NOT IN ('accounts', 'brands', 'models', 'roles', 'teams')
			AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = conrelid AND indkey[0] = conkey[1])`))
}
