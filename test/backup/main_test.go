// Package backup_test tells the stories of backups, restores and the secret key. test/chaos has those of the commands.
package backup_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/server/admin/backup"
	"tenure/server/base/db"
	"tenure/server/base/dump"
	. "tenure/test/scenario"
)

func TestMain(m *testing.M) { Main(m) }

const (
	day           = 24 * time.Hour
	updateBackups = `mutation($in: BackupsInput!) { updateBackups(input: $in) { folder } }`
)

func private(config *app.Config) { config.PrivateDatabase = true }

func backups(co *Company, fields string) gjson.Result {
	co.T.Helper()
	return co.Owner.Do(`{ backups { ` + fields + ` } }`)
}

// pass is Pass, and also waits for a backup, an effect or a webhook's message that is under way.
func pass(co *Company, by time.Duration) {
	co.T.Helper()
	co.Pass(by)
	co.Await("all to be quiet", func() bool {
		return text(co, `SELECT EXISTS (SELECT FROM backups WHERE ended_at IS NULL) OR EXISTS (SELECT FROM outbox_jobs)
			OR EXISTS (SELECT FROM entries WHERE state = 'WORKING') OR EXISTS (SELECT FROM effects WHERE state = 'SENDING')
			OR EXISTS (SELECT FROM dispatches WHERE state = 'SENDING') OR EXISTS (SELECT FROM watches WHERE lease <> '')`) == "false"
	})
}

func text(co *Company, query string, args ...any) (answer string) {
	co.T.Helper()
	require.NoError(co.T, co.DB.SQL.QueryRowContext(co.T.Context(), query, args...).Scan(&answer))
	return answer
}

func backUp(co *Company) (path string) {
	co.T.Helper()
	made, err := co.Worker.Keeper.Make(co.T.Context(), backup.Order{Kind: backup.Export, Path: co.T.TempDir()})
	require.NoError(co.T, err)
	return made.Path
}

func open(t testing.TB, path string) *dump.File {
	t.Helper()
	file, err := dump.Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, file.Close()) })
	return file
}

// on is the company's keeper, on a connection of a command's own.
func on(co *Company, database *db.DB) backup.Keeper {
	keeper := co.Worker.Keeper
	keeper.DB = database
	return keeper
}

func restore(co *Company, path string) (done backup.Restored) {
	co.T.Helper()
	co.Restart(func(database *db.DB, _ *app.Config) {
		var err error
		keeper := on(co, database)
		done, err = keeper.Restore(co.T.Context(), backup.Restoration{File: open(co.T, path), From: keeper.Box, Replace: true})
		require.NoError(co.T, err)
	})
	return done
}

// names lists a folder, without the prefix and the extension of backups.
func names(t testing.TB, folder string) []string {
	t.Helper()
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	return db.Map(files, func(file os.DirEntry) string {
		return strings.TrimSuffix(strings.TrimPrefix(file.Name(), "tenure-"), filepath.Ext(file.Name()))
	})
}
