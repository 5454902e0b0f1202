package migrations

import (
	"testing"

	"github.com/stretchr/testify/require"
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

// The stored company of test/upgrade leaves some columns empty. This fills each one.
func TestEveryValueOfTheBaselineOutlastsTheMigrations(t *testing.T) {
	t.Parallel()
	ctx, db := t.Context(), open(t, startPostgres(t).DatabaseURL)
	require.NoError(t, Prepare(ctx, db))
	require.NoError(t, Replay(ctx, db, 0, all()[0].version))
	_, err := db.ExecContext(ctx, text(t, db, fillEveryTable))
	require.NoError(t, err)
	before := text(t, db, text(t, db, readEveryTable))
	require.Contains(t, before, `"decisions": [{`)

	require.NoError(t, Apply(ctx, db))

	var whole bool
	require.NoError(t, db.QueryRowContext(ctx, "SELECT $1::jsonb @> $2::jsonb", text(t, db, text(t, db, readEveryTable)), before).Scan(&whole))
	require.True(t, whole, "a row or a value is lost")
}
