package backup_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/base/db"
	. "tenure/test/scenario"
)

func TestNightlyBackupsAreBoundedAndAFailureIsTold(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t, private)
	states := func() []string { return Strings(backups(co, "runs { state }").Get("runs.#.state")) }
	failures := func() int {
		return len(slices.DeleteFunc(co.Notifications(co.Owner), func(kind string) bool { return kind != "BACKUP_FAILED" }))
	}
	own := backups(co, "ownFolder").Get("ownFolder").String()
	require.JSONEq(t, `{"nightly": true, "keep": 14, "nextAt": "2027-03-11T03:00:00+01:00", "runs": []}`, backups(co, "nightly keep nextAt runs { id }").Raw)
	pass(co, 17*time.Hour)
	pass(co, time.Hour)
	require.Equal(t, []string{"2027-03-11-020000Z-nightly"}, names(t, own))
	info, err := os.Stat(backups(co, "runs { file }").Get("runs.0.file").String())
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), info.Mode())

	share := filepath.Join(t.TempDir(), "share")
	for _, bad := range []string{"~/backups", "backups", filepath.Join(share, "no", "parent"), filepath.Join(own, info.Name())} {
		require.Equal(t, "folder", co.Owner.Refused("INVALID", updateBackups, Vars{"in": Vars{"folder": bad}}).Field, bad)
	}
	require.Equal(t, "keep", co.Owner.Refused("INVALID", updateBackups, Vars{"in": Vars{"keep": 0}}).Field)
	require.Equal(t, share, co.Owner.Do(updateBackups, Vars{"in": Vars{"folder": ` "` + share + `/" `, "keep": 2}}).Get("folder").String())
	stranger := backUp(WithoutModel(t))
	require.NoError(t, os.Rename(stranger, filepath.Join(share, "tenure-stranger.zip")))
	co.Owner.Do(`mutation { backUpNow { id } }`)
	pass(co, 0)
	pass(co, day)
	pass(co, 3*day)
	require.Empty(t, names(t, own))
	require.Equal(t, []string{"2027-03-11-030000Z-manual", "2027-03-12-030000Z-nightly", "2027-03-15-030000Z-nightly", "stranger"}, names(t, share),
		"missed nights are made up for once, and only nightly backups of this installation make room")
	require.Equal(t, []string{"DONE", "DONE", "DONE"}, states())

	require.NoError(t, os.Rename(share, share+" is not mounted"))
	pass(co, day)
	pass(co, 30*time.Minute)
	pass(co, 31*time.Minute)
	require.Equal(t, []string{"FAILED", "FAILED", "DONE", "DONE", "DONE"}, states())
	require.Equal(t, "back up to "+share+": no such file or directory", backups(co, "runs { reason }").Get("runs.0.reason").String())
	require.Equal(t, 1, failures())
	require.NoError(t, os.Rename(share+" is not mounted", share))
	pass(co, 61*time.Minute)
	require.Equal(t, "DONE", states()[0])

	text(co, `INSERT INTO backups (id, created_at, state, due_at) VALUES ('killed', $1, 'RUNNING', $1) RETURNING id`, co.Clock.Now())
	co.Owner.Do(updateBackups, Vars{"in": Vars{"nightly": false}})
	co.Restart(func(*db.DB, *app.Config) {})
	pass(co, day)
	require.Contains(t, backups(co, "runs { reason }").Get("runs.0.reason").String(), "The server stopped")
	require.Equal(t, 2, failures())
	require.JSONEq(t, `{"nightly": false, "nextAt": null}`, backups(co, "nightly nextAt").Raw, "the choice outlasts a start")
}
