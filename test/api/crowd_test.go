package api_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestACrowdIsNotifiedOnceEachInStatementsOfAtMostSixteenWrites(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t, NoWorker)
	var watchers []*User
	var ids []string
	for i := range 20 {
		watcher := co.Invite(fmt.Sprint("Watcher", i), "sales")
		watchers, ids = append(watchers, watcher), append(ids, watcher.ID)
	}

	co.CreateTask(co.Owner, "Plan the party", Vars{"watcherIds": ids}).Comment("It is on Friday.")

	for _, watcher := range watchers {
		require.Len(t, co.Notifications(watcher), 1, watcher.Name)
	}
	// PostgreSQL marks each row with its transaction and its statement.
	var most int
	require.NoError(t, co.DB.SQL.QueryRowContext(t.Context(),
		`SELECT count(*) FROM notifications GROUP BY xmin::text, cmin::text ORDER BY 1 DESC LIMIT 1`).Scan(&most))
	require.Greater(t, most, 1)
	require.LessOrEqual(t, most, 16)
}
