package chaos_test

import (
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"tenure/test/binary"
	"tenure/test/client"
)

func TestAnEmptiedRedisLosesNoWork(t *testing.T) {
	t.Parallel()
	r := withSharedStores(t)
	r.serve("--no-worker")
	r.assign(r.hire("Tom", 3), "")

	r.emptyRedis()
	emptied := time.Now()
	r.worker()

	r.requireEachDoneOnce(3)
	r.model.requireResumedAfter(emptied)

	// Once more, in the middle of the work, with a second task waiting behind each.
	r.assign(r.holdMidTask(3), ", second task")
	r.emptyRedis()
	emptied = time.Now()
	r.model.release()

	r.requireEachDoneOnce(9)
	r.model.requireResumedAfter(emptied)
}

func (r *rig) emptyRedis() {
	r.t.Helper()
	options, err := redis.ParseURL(r.stores.RedisURL)
	require.NoError(r.t, err)
	store := redis.NewClient(options)
	defer store.Close()
	require.NoError(r.t, store.FlushAll(r.t.Context()).Err())
}

func TestARestartOfPostgreSQLLosesNoWorkAndTheCardStaysLive(t *testing.T) {
	t.Parallel()
	r := withSharedStores(t)
	r.serve()
	r.assign(r.holdMidTask(8), ", second task")
	card, err := r.co.Subscribe(t.Context(), `subscription($id: ID!) { taskCard(taskId: $id) { state } }`,
		client.Vars{"id": r.tasks("id")[0].Get("id").String()})
	require.NoError(t, err)
	defer card.Close()
	event, err := card.Next(binary.Patience)
	require.NoError(t, err)

	// The replies arrive while PostgreSQL goes down.
	r.model.release()
	crashed := time.Now()
	require.NoError(t, r.stores.RestartPostgres(t.Context()))

	r.requireEachDoneOnce(16)
	r.model.requireResumedAfter(crashed)
	for event.Get("state").String() != "DONE" {
		event, err = card.Next(binary.Patience)
		require.NoError(t, err)
	}
}
