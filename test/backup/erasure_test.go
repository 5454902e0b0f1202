package backup_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/admin/backup"
	"tenure/server/base/db"
	. "tenure/test/scenario"
)

func TestARestoreRepeatsTheErasuresMadeSince(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	co := o.Company
	tasks := []Task{co.CreateTask(co.Owner, "Call ana@example.org"), co.Assign(o.lisa, "Write to Kim"), co.CreateTask(co.Owner, "Call cem@example.org")}
	pass(co, 0)
	path := backUp(co)
	erase := func(address string) {
		co.Owner.Do(`mutation($a: String!) { erasePerson(email: $a, confirmation: $a) { id } }`, Vars{"a": address})
		co.Await("the erasure", func() bool { return text(co, "SELECT count(*) FROM privacy_requests WHERE finished_at IS NULL") == "0" })
	}
	title := func(task Task) string { return task.Get("title").Get("title").String() }

	erase("ana@example.org")
	restore(co, path)
	require.Equal(t, "[erased]", title(tasks[0]))

	erase("kim@example.org")
	name := "erasures-" + open(t, path).InstallationID + ".jsonl"
	own := filepath.Join(co.Worker.Keeper.OwnFolder(), name)
	kept, err := os.ReadFile(own)
	require.NoError(t, err)
	require.NotContains(t, string(kept), "example.org")
	// As on a new machine: the list lies beside the backup, as an editor has saved it.
	require.NoError(t, os.Remove(own))
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte(strings.ReplaceAll(string(kept), "\n", "\r\n\r\n")), 0o600))
	co.Restart(func(database *db.DB, _ *app.Config) {
		keeper := on(co, database)
		_, err := keeper.Restore(t.Context(), backup.Restoration{File: open(t, path), From: keeper.Box, Replace: true})
		require.NoError(t, err)
		// The backup might as well have caught the mail on its way.
		caught, err := database.SQL.ExecContext(t.Context(), `UPDATE effects SET state = 'SENDING', approval = 'APPROVED', due_at = created_at`)
		require.NoError(t, err)
		count, _ := caught.RowsAffected()
		require.EqualValues(t, 1, count)
	})

	require.Equal(t, []string{"[erased]", "Call cem@example.org"}, []string{title(tasks[0]), title(tasks[2])})
	require.Equal(t, "0", text(co, "SELECT count(*) FROM effects WHERE arguments LIKE '%kim@%'"))
}
