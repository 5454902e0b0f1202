package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"tenure/test/binary"
)

const latencySamples = 100

func (b *bench) latency(ctx context.Context) error {
	var samples []time.Duration
	for range latencySamples {
		sample, err := b.pickUp(ctx)
		if err != nil {
			return err
		}
		samples = append(samples, sample)
	}
	reportLatency("Assignment to first model call", samples)
	return nil
}

// pickUp times one task, from sending createTask until the model has the request, and waits for its report.
func (b *bench) pickUp(ctx context.Context) (time.Duration, error) {
	// Without a random pause, the assignments would fall in step with the worker's polling.
	time.Sleep(rand.N(50 * time.Millisecond))
	select {
	case <-b.firstCalls: // That of an earlier task, which nobody timed.
	default:
	}
	member, sent := b.members[b.assigned%memberCount], time.Now()
	if _, err := b.company.Assign(ctx, member, b.nextTitle()); err != nil {
		return 0, err
	}
	select {
	case arrived := <-b.firstCalls:
		return arrived.Sub(sent), b.awaitReports(ctx)
	case <-time.After(binary.Patience):
		return 0, fmt.Errorf("the model was not called:\n%s", b.server.Output())
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

func reportLatency(measure string, samples []time.Duration) {
	slices.Sort(samples)
	report(measure, "p50 %.0f ms, p95 %.0f ms (%d tasks)", percentile(samples, 50), percentile(samples, 95), len(samples))
}

// percentile is in milliseconds.
func percentile(sorted []time.Duration, p int) float64 {
	return sorted[(p*len(sorted)+99)/100-1].Seconds() * 1000
}
