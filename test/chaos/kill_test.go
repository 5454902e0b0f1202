package chaos_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
)

// Each round gives work to members of its own, so that a kill hits running sessions and need not wait
// for the leases of the round before. TENURE_CHAOS_SEED chooses other moments.
func TestKillsAtRandomMomentsLoseNothingAndDoubleNothing(t *testing.T) {
	t.Parallel()
	const rounds, membersPerRound = 8, 4
	random := rand.New(rand.NewPCG(uint64(number(t, "TENURE_CHAOS_SEED", 1)), 0))
	r := withSharedStores(t)
	server := r.serve()

	var lastKill time.Time
	for round := range rounds {
		members := r.hire(fmt.Sprint("Round ", round+1, ", member"), membersPerRound)
		// Some task of this round still has a call to make when the fuse has burnt down.
		calls, delay := 1+random.IntN(membersPerRound*(binary.Steps-2)), time.Duration(random.Int64N(int64(2*thinkingTime)))
		killed := make(chan time.Time, 1)
		doomed := server
		r.model.afterCalls(calls, func() {
			time.AfterFunc(delay, func() {
				doomed.Kill()
				killed <- time.Now()
			})
		})
		unanswered := r.tryToAssign(members)
		select {
		case lastKill = <-killed:
		case <-time.After(binary.Patience):
			t.Fatal("the work did not start")
		}

		server = r.serve()
		r.assign(unanswered, "")
	}

	r.requireEachDoneOnce(rounds * membersPerRound)
	r.model.requireResumedAfter(lastKill)
}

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
