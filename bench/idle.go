package main

import (
	"context"
	"net/http"
	"time"

	"tenure/test/binary"
)

const (
	timedStarts = 5
	settleTime  = 5 * time.Second
	// The sweep's slower chores come round once in this time.
	idleTime = 20 * time.Second
)

// idle measures the process that the earlier parts have used. It adds work of its own, so that it can run alone.
func (b *bench) idle(ctx context.Context) error {
	if err := b.setUp(ctx); err != nil {
		return err
	}
	if err := b.team(memberCount).finish(ctx, b.model.plan(memberCount, scaled(2), usualSteps)); err != nil {
		return err
	}
	if err := b.company.SignIn(ctx, binary.Password); err != nil {
		return err
	}
	return b.rest(ctx, "after work")
}

// start times restarts on the running stores, and then leaves the last process alone.
func (b *bench) start(ctx context.Context) error {
	if err := b.setUp(ctx); err != nil {
		return err
	}
	var samples []time.Duration
	for range timedStarts {
		if err := b.server.Stop(); err != nil {
			return err
		}
		began := time.Now()
		if err := b.serve(nil); err != nil {
			return err
		}
		if err := b.await(ctx, "readiness", func() (bool, error) {
			answer, err := b.company.Send(ctx, http.MethodGet, "/readyz", "", nil)
			return answer.Status == http.StatusOK, err
		}); err != nil {
			return err
		}
		samples = append(samples, time.Since(began))
	}
	slowest := percentile(samples, 100)
	judge("Start to ready", "≤ 2 s", slowest <= 2000, "%.0f ms, at most %.0f ms in %d starts", percentile(samples, 50), slowest, timedStarts)
	return b.rest(ctx, "after a start")
}

func (b *bench) rest(ctx context.Context, when string) error {
	if err := pause(ctx, settleTime); err != nil {
		return err
	}
	before := used(b.server.PID())
	if err := pause(ctx, idleTime/2); err != nil {
		return err
	}
	held, err := mostMemory(ctx, b.server.PID(), idleTime/2)
	if err != nil {
		return err
	}
	spent := used(b.server.PID()).since(before)
	share := func(used time.Duration) float64 { return 100 * used.Seconds() / idleTime.Seconds() }
	judge("Idle memory "+when, "≤ 100 MB", held.now <= 100, "%s", held)
	judge("Idle processor "+when, "≤ 3% of a core", share(spent.side) <= 3,
		"%.1f%%; beside it PostgreSQL %.1f%% and Redis %.1f%%", share(spent.side), share(spent.postgres), share(spent.redis))
	return nil
}
