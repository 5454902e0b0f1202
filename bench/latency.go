package main

import (
	"context"
	"math/rand/v2"
	"time"
)

// pickUp times one task, from sending createTask until the model has the request, and waits for its report.
func (b *bench) pickUp(ctx context.Context) (time.Duration, error) {
	// Without a random pause, the assignments would fall in step with the worker's polling.
	if err := pause(ctx, rand.N(50*time.Millisecond)); err != nil {
		return 0, err
	}
	w := b.model.plan(1, 1, usualSteps)
	t, sent := w[0][0], time.Now()
	if err := b.assign(ctx, b.members[t.number%memberCount], t); err != nil {
		return 0, err
	}
	if err := b.awaitLastCalls(ctx, w); err != nil {
		return 0, err
	}
	return t.arrivals()[0].Sub(sent), b.awaitReports(ctx, w)
}
