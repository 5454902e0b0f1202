package chaos_test

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
)

func TestAStoppedWorkerKeepsThePaidReplyAndGivesTheWorkBack(t *testing.T) {
	t.Parallel()
	r := withSharedStores(t)
	r.serve("--no-worker")
	worker := r.worker()
	r.holdMidTask(1)

	worker.Signal(syscall.SIGTERM)
	r.printed(worker, "stopping")
	r.model.release()
	require.NoError(t, worker.Wait())

	require.Equal(t, "QUEUED", r.tasks("card { state }")[0].Get("card.state").String(), "no lease has to run out")
	r.worker()
	r.requireEachDoneOnce(1)
	require.Len(t, r.model.callsFor("Lisa 1"), binary.Steps)
}

func TestASecondSignalDoesNotWaitForTheModel(t *testing.T) {
	t.Parallel()
	r := withSharedStores(t)
	server := r.serve()
	r.holdMidTask(1)

	server.Signal(syscall.SIGTERM)
	r.printed(server, "stopping")

	require.ErrorContains(t, server.Stop(), "signal: terminated")
}
