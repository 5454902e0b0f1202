// Package upgrade_test opens what a released version has stored. The fixture is never made again: a
// change that cannot open it needs a migration.
package upgrade_test

import (
	"compress/gzip"
	"database/sql"
	"io"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/ent/migrations"
	"tenure/server/base/localstore"
	"tenure/server/base/secret"
	"tenure/test/binary"
	"tenure/test/client"
)

// The fixture is `pg_dump --no-owner --rows-per-insert=200` of the sample company, on the first migration.
const (
	fixture   = "testdata/baseline.sql.gz"
	secretKey = "BD3UVBVZZMGXYDVPMKUDX7OXP6HNSE5KCWXYTGTC44US3Q4IZB5P"
	email     = "maya@example.org"
	password  = "sample-company"
)

const readEveryTable = `
SELECT 'SELECT jsonb_object_agg(name, content) FROM (' ||
	string_agg(format('SELECT %L AS name, jsonb_object_agg(id, t) AS content FROM %I t', tablename, tablename), ' UNION ALL ') || ') tables'
FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'goose_db_version'`

func TestTheStoredCompanyOpensWhole(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	stores, err := localstore.Start(ctx, localstore.Options{Dir: t.TempDir(), Postgres: true, Redis: true, Disposable: true})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stores.Stop()) })
	database := load(t, stores.DatabaseURL)
	text := func(query string, args ...any) (result string) {
		require.NoError(t, database.QueryRowContext(ctx, query, args...).Scan(&result))
		return result
	}

	before := text(text(readEveryTable))
	require.NoError(t, migrations.Apply(ctx, database))
	require.Equal(t, "true", text("SELECT $1::jsonb @> $2::jsonb", text(text(readEveryTable)), before), "a row or a value is lost")

	// No worker runs, since the systems that the company was connected to are gone.
	env := binary.Env{"TENURE_DATABASE_URL": stores.DatabaseURL, "TENURE_REDIS_URL": stores.RedisURL, "TENURE_SECRET_KEY": secretKey, "TENURE_DATA_DIR": t.TempDir()}
	server := start(t, env, "serve", "--no-worker")
	url, err := server.URL()
	require.NoError(t, err)
	owner := client.New(url)
	_, err = owner.Call(ctx, `mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, client.Vars{"e": email, "p": password})
	require.NoError(t, err)
	brand := client.Vars{"b": text("SELECT min(id) FROM brands")}

	for query, stored := range map[string]string{
		"members(brandId: $b) { totalCount nodes { status } }":                  "members",
		"tickets(brandId: $b) { totalCount nodes { task { title } } }":          "tickets",
		"articles(brandId: $b) { totalCount nodes { body } }":                   "articles",
		"work(brandId: $b) { totalCount nodes { steps { nodes { result } } } }": "entries WHERE brand_id = (SELECT min(id) FROM brands) AND state <> 'NOTED' AND subject_kind <> 'CONSULTATION' AND member_id IN (SELECT id FROM members)",
		"auditLog(brandId: $b) { totalCount nodes { action } }":                 "audit_events WHERE brand_id IS NOT NULL",
	} {
		list, err := owner.Call(ctx, "query($b: ID!) { "+query+" }", brand)
		require.NoError(t, err, query)
		require.NotZero(t, list.Get("totalCount").Int(), query)
		require.Equal(t, text("SELECT count(*) FROM "+stored), strconv.FormatInt(list.Get("totalCount").Int(), 10), query)
	}

	accepted, err := owner.Call(ctx, `mutation($id: ID!) { setTaskStatus(id: $id, status: DONE) { status } }`,
		client.Vars{"id": text("SELECT min(task_id) FROM decisions WHERE kind = 'REVIEW' AND closed_at IS NULL")})
	require.NoError(t, err)
	require.Equal(t, "DONE", accepted.Get("status").String())
	require.NoError(t, server.Stop())
	require.NotContains(t, server.Output(), "level=ERROR")

	env["TENURE_NEW_SECRET_KEY"] = secret.NewKey()
	require.NoError(t, start(t, env, "rotate-key").Wait(), "every sealed value opens")
}

func load(t *testing.T, url string) *sql.DB {
	t.Helper()
	file, err := os.Open(fixture)
	require.NoError(t, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	require.NoError(t, err)
	statements, err := io.ReadAll(unpacked)
	require.NoError(t, err)
	database, err := sql.Open("postgres", url)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	_, err = database.ExecContext(t.Context(), string(statements)+"RESET ALL")
	require.NoError(t, err)
	return database
}

func start(t *testing.T, env binary.Env, args ...string) *binary.Process {
	t.Helper()
	command, err := binary.Command(env, args...)
	require.NoError(t, err)
	process, err := binary.Start(command)
	require.NoError(t, err)
	t.Cleanup(process.Kill)
	return process
}
