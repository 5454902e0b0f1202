// Package faults_test has a company work on real processes of the binary while they, their stores and the
// outside world fail. It judges by the API and by the stand-ins' records alone. See docs/faults.md.
package faults_test

import (
	"cmp"
	"context"
	"math/rand/v2"
	"os"
	"os/signal"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// run is one company with all that surrounds it.
type run struct {
	size
	t    *testing.T
	seed uint64
	// ctx ends when the run has lost its patience.
	ctx context.Context

	cluster *cluster
	model   *model
	outside *outside
	company *company
	errands errands
	waits   waits
	log     *logbook
}

// TENURE_CHAOS_SEED deals other faults and errands.
func TestTheGuaranteesHoldUnderFaults(t *testing.T) {
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("TENURE_CHAOS_SEED"), "1"), 10, 64)
	require.NoError(t, err, "TENURE_CHAOS_SEED")
	// An interrupted run still has to thaw and end its processes.
	ctx, giveUp := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	defer giveUp()
	r := &run{size: chooseSize(t), t: t, seed: seed, ctx: ctx, log: newLogbook(t)}
	defer r.summarise(time.Now())
	watchdog := time.AfterFunc(r.patience, giveUp)
	defer watchdog.Stop()
	defer r.tellWaits()()
	r.outside, r.model = startOutside(r), startModel(r)
	r.cluster = startCluster(r)
	r.company = newCompany(r)
	require.True(t, stage(r.company.found), "the company was not set up")
	defer r.startRuntime()()
	r.rehearse()
	require.False(t, t.Failed(), "the stories fail even without faults")

	watchdog.Reset(r.lasts + r.patience)
	r.workUnderFaults()
	if r.isFull {
		stage(r.awaitWhatFollows)
	}
	require.NoError(t, ctx.Err(), "the work did not end")

	watchdog.Reset(r.patience)
	defer r.waits.add(func() string { return "the last checks: all work has ended" })()
	r.cluster.thawAll()
	stage(r.checkIdle)
	stage(r.audit)
	stage(r.auditErasures)
	stage(r.auditBackups)
	require.GreaterOrEqual(t, r.log.faultCount(), r.leastFaults, "too few faults struck")
}

// rehearse plays the stories once before any fault. The short run cannot wait for some to recover, and a kill
// could take away the very session whose late reply another is about.
func (r *run) rehearse() {
	var playing sync.WaitGroup
	for _, s := range r.stories {
		if s.pace != slow {
			playing.Go(func() { r.play(s) })
		}
	}
	playing.Wait()
}

func (r *run) workUnderFaults() {
	var playing, striking sync.WaitGroup
	dealt := make(chan struct{})
	playing.Go(func() {
		for s := range r.programme(rand.New(rand.NewPCG(r.seed, 1))) {
			playing.Go(func() { r.play(s) })
			select {
			case <-dealt:
				return
			case <-time.After(r.errandEvery):
			}
		}
	})
	random := rand.New(rand.NewPCG(r.seed, 2))
	deck := r.deal(random)
	r.waits.areExpected.Store(true)
	for _, f := range deck {
		if !r.pause(r.lasts / time.Duration(len(deck))) {
			break
		}
		dice := rand.New(rand.NewPCG(random.Uint64(), 0))
		striking.Go(func() {
			defer r.waits.add(func() string { return "a fault is not over: " + f.name })()
			f.strike(r, f.name, dice)
		})
	}
	r.waits.areExpected.Store(false)
	close(dealt)
	striking.Wait()
	playing.Wait()
}

// pause reports whether the run goes on.
func (r *run) pause(length time.Duration) bool { return sleep(r.ctx, length) }

func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}

func between(dice *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(dice.Int64N(int64(most-least)))
}
