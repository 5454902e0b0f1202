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

// latency times one task after another, from sending createTask until the model has the request.
func (b *bench) latency(ctx context.Context) error {
	var samples []time.Duration
	for i := range latencySamples {
		// Without a random pause, the assignments would fall in step with the worker's polling.
		time.Sleep(rand.N(50 * time.Millisecond))
		sent := time.Now()
		if _, err := b.company.Assign(ctx, b.members[i%memberCount], b.nextTitle()); err != nil {
			return err
		}
		select {
		case arrived := <-b.firstCalls:
			samples = append(samples, arrived.Sub(sent))
		case <-time.After(binary.Patience):
			return fmt.Errorf("the model was not called:\n%s", b.server.Output())
		case <-ctx.Done():
			return ctx.Err()
		}
		if err := b.awaitReports(ctx); err != nil {
			return err
		}
	}
	slices.Sort(samples)
	report("Assignment to first model call", "p50 %.0f ms, p95 %.0f ms (%d tasks)", percentile(samples, 50), percentile(samples, 95), len(samples))
	return nil
}

// percentile is in milliseconds.
func percentile(sorted []time.Duration, p int) float64 {
	return sorted[p*len(sorted)/100-1].Seconds() * 1000
}
