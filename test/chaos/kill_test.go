package chaos_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestAKilledServerWithPrivateStoresStartsAgainAtOnceAndCarriesOn(t *testing.T) {
	t.Parallel()
	r := withPrivateStores(t)
	server := r.serve()
	r.holdMidTask(3)

	server.Kill()
	killed := time.Now()
	r.model.release()
	server = r.serve()

	r.requireEachDoneOnce(3)
	r.model.requireResumedAfter(killed)
	require.NotContains(t, server.Output(), "/setup")
}

func TestAnotherWorkerTakesOverFromAKilledOne(t *testing.T) {
	t.Parallel()
	r := withPrivateStores(t)
	r.serve("--no-worker")
	first := r.worker()
	r.holdMidTask(3)
	r.worker()

	first.Kill()
	killed := time.Now()
	r.model.release()

	r.requireEachDoneOnce(3)
	r.model.requireResumedAfter(killed)
}
