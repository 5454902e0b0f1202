package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

const (
	timedAssignments = 100
	timedCards       = 12
	latencyAim       = 50
)

func (b *bench) latency(ctx context.Context) error {
	if err := b.setUp(ctx); err != nil {
		return err
	}
	var pickUps, cards []time.Duration
	for range scaled(timedAssignments) {
		sample, err := b.pickUp(ctx)
		if err != nil {
			return err
		}
		pickUps = append(pickUps, sample)
	}
	judgeLatency("Assignment to first model call", pickUps)
	for range scaled(timedCards) {
		samples, err := b.timeCard(ctx)
		if err != nil {
			return err
		}
		cards = append(cards, samples...)
	}
	judgeLatency("The model's answer, through its commit, to the card in the client", cards)
	return nil
}

func judgeLatency(measure string, samples []time.Duration) {
	judge(measure, fmt.Sprintf("p50 ≤ %d ms", latencyAim), percentile(samples, 50) <= latencyAim, "%s", spread(samples))
}

// timeCard follows one task's card, and returns how long each step took to show on it.
func (b *bench) timeCard(ctx context.Context) ([]time.Duration, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	w := b.model.plan(1, 1, usualSteps)
	t, following := w[0][0], make(chan struct{})
	t.think = func(int, []byte) {
		select {
		case <-following:
		case <-ctx.Done():
		}
		time.Sleep(rand.N(150 * time.Millisecond)) // So answers fall at any moment of a round of cards.
	}
	if err := b.assign(ctx, b.members[t.number%memberCount], t); err != nil {
		return nil, err
	}
	return followCard(ctx, b.company.Client, t, func() { close(following) })
}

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
