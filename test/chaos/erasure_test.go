package chaos_test

import (
	"database/sql"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAnotherWorkerFinishesTheErasureOfAFrozenOne(t *testing.T) {
	t.Parallel()
	r := withSharedStores(t)
	r.serve("--no-worker")
	first := r.worker()
	database, err := sql.Open("postgres", r.stores.DatabaseURL)
	require.NoError(t, err)
	defer database.Close()
	blocker, err := database.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = blocker.ExecContext(t.Context(), `LOCK TABLE comments`)
	require.NoError(t, err)

	r.do(`mutation { erasePerson(email: "kim@example.org", confirmation: "kim@example.org") { id } }`, nil)
	await(t, "the erasure to begin", func() (hasBegun bool) {
		require.NoError(t, database.QueryRowContext(t.Context(), `SELECT EXISTS (SELECT FROM privacy_requests WHERE lease <> '')`).Scan(&hasBegun))
		return hasBegun
	})
	first.Signal(syscall.SIGSTOP)
	defer first.Kill()
	require.NoError(t, blocker.Rollback())
	r.worker()

	await(t, "the erasure to end", func() bool { return r.do(`{ erasures { finishedAt } }`, nil).Get("0.finishedAt").String() != "" })
}
