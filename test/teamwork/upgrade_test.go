package teamwork_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/ent/migrations"
	. "tenure/test/scenario"
)

// Each row keeps the columns that the older version knows.
const copyRows = `
SELECT string_agg(format('INSERT INTO public.%1$I (%2$s) SELECT %2$s FROM newer.%1$I', table_name, columns), '; ') FROM (
	SELECT table_name, string_agg(quote_ident(column_name), ', ') AS columns FROM information_schema.columns
	WHERE table_schema = 'public' AND is_generated = 'NEVER' GROUP BY table_name) tables`

// storeAsBefore moves all that is stored into the tables as they were before a migration.
func storeAsBefore(co *Company, migration string) {
	t := co.T
	files, err := filepath.Glob("../../ent/migrations/*.sql")
	require.NoError(t, err)
	next := slices.IndexFunc(files, func(name string) bool { return strings.HasSuffix(name, "_"+migration+".sql") })
	tx, err := co.DB.SQL.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	defer func() { _ = tx.Rollback() }()
	run := func(statement string, arguments ...any) {
		_, err := tx.ExecContext(t.Context(), statement, arguments...)
		require.NoError(t, err)
	}

	run(`ALTER SCHEMA public RENAME TO newer; CREATE SCHEMA public; SET LOCAL session_replication_role = replica`)
	for _, name := range files[:next] {
		statements, err := os.ReadFile(name)
		require.NoError(t, err)
		run(string(statements))
	}
	var copying string
	require.NoError(t, tx.QueryRowContext(t.Context(), copyRows).Scan(&copying))
	run(copying + `; ALTER TABLE newer.goose_db_version SET SCHEMA public`)
	version, _, _ := strings.Cut(filepath.Base(files[next]), "_")
	run(`DELETE FROM goose_db_version WHERE version_id >= $1`, version)
	require.NoError(t, tx.Commit())
}

func TestWorkThatWasOpenBeforeChainsExistedGoesOnAfterTheUpgrade(t *testing.T) {
	t.Parallel()
	co := New(t, NoWorker)
	co.Hire("Tom", Always(Done))
	co.Models.Cast(Summariser, Always(Answer{Text: "I have asked."})) // Other tools open a new conversation.
	lisa := co.Hire("Lisa", Plays(Ask("Net or gross?"), Done, Together(assign("Tom", "A part"), wait), Done))
	asking := co.Assign(lisa, "Asking")
	require.NoError(t, co.Worker.CatchUp(t.Context()))
	queued := co.Assign(lisa, "Queued", Vars{"priority": "HIGH"})

	storeAsBefore(co, "teamwork")
	require.NoError(t, migrations.Apply(t.Context(), co.DB.SQL))
	asking.Comment("Net.")
	require.NoError(t, co.Worker.CatchUp(t.Context()))

	require.Equal(t, []string{"IN_REVIEW"}, statuses(queued))
	require.Equal(t, []string{"IN_REVIEW", "IN_REVIEW"}, statuses(asking))
	require.Contains(t, lisa.LastPrompt(), "Net or gross?")
}
