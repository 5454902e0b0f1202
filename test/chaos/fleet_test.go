package chaos_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
	"tenure/test/client"
)

const (
	servers = 2
	workers = 3
)

// fleet is the servers and then the workers of one installation.
type fleet struct {
	*rig
	processes [servers + workers]*binary.Process
	// doors have the address at which each server runs now.
	doors [servers]atomic.Pointer[binary.Company]
}

// TENURE_CHAOS_TASKS sets the count, and with it how often each process is killed: once for every 250.
func TestTwoServersAndThreeWorkersKilledInTurnFinishEveryTaskOnce(t *testing.T) {
	t.Parallel()
	count, random := number(t, "TENURE_CHAOS_TASKS", 40), rand.New(rand.NewPCG(uint64(number(t, "TENURE_CHAOS_SEED", 1)), 0))
	require.GreaterOrEqual(t, count, 30, "TENURE_CHAOS_TASKS is too small to keep every worker busy")
	f := &fleet{rig: withSharedStores(t)}
	rounds, places := len(f.processes)*max(1, count/250), min(max(2, count/200), 8)
	f.env["TENURE_SESSIONS"] = strconv.Itoa(places)
	for i := range f.processes {
		f.launch(i)
	}

	var cards []*followedCard
	began, given := time.Now(), 0
	for round := range rounds {
		// The kills are spread over the work, and do not all come before it.
		await(t, "the work to keep up", func() bool {
			done, err := f.co.Done(t.Context())
			return err == nil && given-done <= 2*count/rounds
		})
		// With members of its own, a round need not wait for the leases of the one before.
		members := slices.Collect(maps.Values(f.hire(fmt.Sprint("Round ", round+1, ", member"), workers*places)))
		f.model.hold()
		for i, member := range members {
			if id := f.give(member, &given); i == 0 {
				cards = append(cards, f.follow(0, id), f.follow(1, id))
			}
		}
		f.model.awaitHeld(len(members)) // Every place of every worker is in the middle of a task.

		turn := []int{2, 0, 3, 1, 4}[round%len(f.processes)]
		doomed, killed := f.processes[turn], make(chan struct{})
		f.model.afterCalls(1+random.IntN(len(members)), func() {
			go func() {
				doomed.Kill()
				close(killed)
			}()
		})
		f.model.release()
		for given < count*(round+1)/rounds {
			f.give(members[given%len(members)], &given)
		}
		select {
		case <-killed:
		case <-time.After(binary.Patience):
			t.Fatal("the work did not go on")
		}
		f.launch(turn)
	}

	for door := range servers {
		f.co = f.doors[door].Load()
		f.requireEachDoneOnce(count)
	}
	took, repeated := time.Since(began), -count*binary.Steps
	for i := range count {
		repeated += len(f.model.callsFor(fmt.Sprint("Task ", i+1)))
	}
	require.Positive(t, repeated, "no kill hit a session")
	for _, card := range cards {
		card.requireRight()
	}
	f.requireBothServersHearOfWork()
	await(t, "the killed processes to be missed", func() bool {
		system := f.system()
		return system.Get("workers").Int() == workers && system.Get("processes.#").Int() == servers+workers
	})
	t.Logf("%d tasks and %d kills in %s; %d model calls were made again, and %d live cards followed", count, rounds, took.Round(time.Second), repeated, len(cards))
}

func number(t *testing.T, variable string, usual int) int {
	t.Helper()
	value, err := strconv.Atoi(cmp.Or(os.Getenv(variable), strconv.Itoa(usual)))
	require.NoError(t, err, variable)
	return value
}

func (f *fleet) launch(i int) {
	f.t.Helper()
	if i >= servers {
		f.processes[i] = f.worker()
		return
	}
	f.processes[i] = f.serve("--no-worker")
	door := *f.co
	door.Client = &client.Client{URL: f.co.URL, Header: f.co.Header, HTTP: f.co.HTTP}
	f.doors[i].Store(&door)
}

// give takes turns between the servers, and like a load balancer tries the other when one is silent.
func (f *fleet) give(memberID string, given *int) (taskID string) {
	f.t.Helper()
	*given++
	title := fmt.Sprint("Task ", *given)
	taskID, err := f.doors[*given%servers].Load().Assign(f.t.Context(), memberID, title)
	if err != nil {
		taskID, err = f.doors[(*given+1)%servers].Load().Assign(f.t.Context(), memberID, title)
	}
	require.NoError(f.t, err)
	return taskID
}
