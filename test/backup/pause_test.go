package backup_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/base/db"
	. "tenure/test/scenario"
)

func TestARestoreMayWaitForItsSafetyCopy(t *testing.T) {
	t.Parallel()
	co := New(t)
	require.NoError(t, co.DB.Write(t.Context(), func(tx *db.Tx) error {
		timeout := func() string {
			settings, err := db.Pairs[string](t.Context(), tx.Conn, `SELECT 'timeout', current_setting('idle_in_transaction_session_timeout')`)
			require.NoError(t, err)
			return settings["timeout"]
		}
		require.Equal(t, "15s", timeout())
		require.ErrorIs(t, tx.BeAlone(t.Context()), db.ErrOccupied)
		require.Equal(t, "0", timeout())
		return nil
	}))
}
