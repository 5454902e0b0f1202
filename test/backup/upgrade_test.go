package backup_test

import (
	"fmt"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/ent/migrations"
	"tenure/server/admin/backup"
	"tenure/server/base/db"
	. "tenure/test/scenario"
)

// playNextVersion gives this process one more migration, until goBack is called.
func playNextVersion(t *testing.T) (goBack func()) {
	t.Helper()
	present := migrations.Files
	next := fstest.MapFS{fmt.Sprint(migrations.Latest()+1, "_next.sql"): {Data: []byte("-- +goose Up\nCREATE TABLE \"newer\" (id int);")}}
	known, err := fs.Glob(present, "*.sql")
	require.NoError(t, err)
	for _, name := range known {
		statements, err := fs.ReadFile(present, name)
		require.NoError(t, err)
		next[name] = &fstest.MapFile{Data: statements}
	}
	migrations.Files, goBack = next, func() { migrations.Files = present }
	t.Cleanup(goBack)
	return goBack
}

// It runs alone, since it changes the migrations of the whole process.
func TestAnUpgradeIsBackedUpFirstAndBothVersionsRestoreThatBackup(t *testing.T) {
	co := WithoutModel(t, private, NoWorker)
	own, ctx, present := co.Worker.Keeper.OwnFolder(), t.Context(), migrations.Latest()
	const hasNewer = "SELECT count(to_regclass('newer'))"
	goBack := playNextVersion(t)
	co.Restart(func(database *db.DB, config *app.Config) {
		require.NoError(t, os.WriteFile(own, nil, 0o600))
		_, err := app.Open(ctx, *config, co.Clock, co.Worker.Log)
		require.ErrorContains(t, err, "the database was not upgraded")
		version, _ := migrations.Version(ctx, database.SQL)
		require.Equal(t, present, version)
		require.NoError(t, os.Remove(own))
	})
	require.Equal(t, []string{"2027-03-10-090000Z-before-upgrade"}, names(t, own))
	copied := backup.InFolder(own, "")[0]
	require.Equal(t, present, copied.Migration)

	restore(co, copied.Path)
	require.Equal(t, "1", text(co, hasNewer), "an old backup is migrated")

	goBack()
	require.ErrorIs(t, migrations.Apply(ctx, co.DB.SQL), migrations.ErrUnknownVersion)
	restore(co, copied.Path)
	require.Equal(t, "0", text(co, hasNewer))
	require.Equal(t, "Olivia Owner", co.Owner.Do(`{ viewer { name } }`).Get("name").String())
}
