package migrations

import (
	"database/sql"
	"io/fs"
	"testing"
	"testing/fstest"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"github.com/stretchr/testify/require"

	"tenure/ent"
)

const (
	// Every column gets a value, and every id is the same, so that all references hold.
	fillEveryTable = `
SELECT 'WITH ' || string_agg(format('%I AS (INSERT INTO %I VALUES (%s))', 'into_' || table_name, table_name, samples), ', ') || ' SELECT' FROM (
	SELECT table_name, string_agg(CASE data_type
		WHEN 'boolean' THEN 'true' WHEN 'jsonb' THEN '''null''' WHEN 'timestamp with time zone' THEN 'now()' ELSE '''1''' END, ', ' ORDER BY ordinal_position) AS samples
	FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> 'goose_db_version' GROUP BY table_name) tables`
	readEveryTable = `
SELECT 'SELECT jsonb_object_agg(name, content) FROM (' || string_agg(format('SELECT %L AS name, jsonb_agg(t) AS content FROM %I t', tablename, tablename), ' UNION ALL ') || ') tables'
FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'goose_db_version'`
)

func fullFirstVersion(t *testing.T) *sql.DB {
	t.Helper()
	ctx, db := t.Context(), open(t, startPostgres(t).DatabaseURL)
	names, err := fs.Glob(files, "*.sql")
	require.NoError(t, err)
	first, err := files.ReadFile(names[0])
	require.NoError(t, err)
	require.NoError(t, apply(ctx, db, fstest.MapFS{names[0]: {Data: first}}))
	_, err = db.ExecContext(ctx, text(t, db, fillEveryTable))
	require.NoError(t, err)
	return db
}

func TestAnUpgradeLetsNoMemberOnTheWeb(t *testing.T) {
	t.Parallel()
	for stored, closed := range map[string]string{
		`DELETE FROM permits`:                               `["WEB"]`,
		`UPDATE permits SET terms = '{"closed": null}'`:     `["WEB"]`,
		`UPDATE permits SET terms = '{"closed": ["MAIL"]}'`: `["MAIL", "WEB"]`,
	} {
		db := fullFirstVersion(t)
		_, err := db.ExecContext(t.Context(), stored)
		require.NoError(t, err)
		require.NoError(t, Apply(t.Context(), db))
		require.JSONEq(t, closed, text(t, db, "SELECT terms -> 'closed' FROM permits"), stored)
	}
}

func TestARoleThatHadEveryRightGetsTheNewOnes(t *testing.T) {
	t.Parallel()
	db := fullFirstVersion(t)
	_, err := db.ExecContext(t.Context(), `
		WITH every (rights) AS (SELECT '["TASKS_VIEW", "TASKS_EDIT", "TEAM_VIEW", "TEAM_ASSIGN", "TEAM_MANAGE", "PEOPLE_MANAGE", "BRAND_MANAGE", "AUDIT_VIEW",
			"MAIL_PROPOSE", "APPROVALS_DECIDE", "CONNECTIONS_MANAGE", "PAY_VIEW"]'::jsonb)
		INSERT INTO roles (id, created_at, name, rights)
		SELECT '2', now(), 'Head', rights FROM every UNION ALL SELECT '3', now(), 'Deputy', rights - 'PAY_VIEW' FROM every`)
	require.NoError(t, err)
	require.NoError(t, Apply(t.Context(), db))
	require.Equal(t, "Head", text(t, db, `SELECT string_agg(name, ' ') FROM roles WHERE rights @> '["KNOWLEDGE_MANAGE", "ACCESS_DELEGATE", "AGENTS_UNCONFIRMED"]'`))
}

func TestAFullDatabaseOfTheFirstVersionOpensWhole(t *testing.T) {
	t.Parallel()
	ctx, db := t.Context(), fullFirstVersion(t)
	before := text(t, db, text(t, db, readEveryTable))
	require.Contains(t, before, `"decisions": [{`)

	require.NoError(t, Apply(ctx, db))

	var whole bool
	require.NoError(t, db.QueryRowContext(ctx, "SELECT $1::jsonb @> $2::jsonb", text(t, db, text(t, db, readEveryTable)), before).Scan(&whole))
	require.True(t, whole, "a row or a value is lost")
	client := ent.NewClient(ent.Driver(entsql.OpenDB(dialect.Postgres, db)))
	waiting := client.Decision.Query().WithTask().OnlyX(ctx)
	require.NotNil(t, waiting.Edges.Task)
	require.Nil(t, waiting.MatterID)
	require.False(t, client.Member.Query().OnlyX(ctx).AutoPromotion, "an upgrade unlocks nothing")
	require.False(t, client.Model.Query().OnlyX(ctx).Embeds)
}
