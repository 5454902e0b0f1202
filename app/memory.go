package app

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	idleCheckEvery = 5 * time.Second
	// An idle worker's polling allocates well under this between two checks.
	idleAllocation = 4 << 20
	// Less growth than this is not worth a collection.
	worthReturning = 8 << 20
)

// returnMemoryWhenIdle hands back what a burst has left behind, such as a sign-in's 19 MB for argon2.
// Go's runtime collects only as the heap grows, so by itself it would keep that for minutes.
func returnMemoryWhenIdle(ctx context.Context) {
	var allocatedBefore, heldAtRest uint64
	for checks := time.Tick(idleCheckEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-checks:
		}
		allocated, held := memoryUse()
		if allocated-allocatedBefore < idleAllocation && held > heldAtRest+worthReturning {
			debug.FreeOSMemory()
			releaseBinary()
			_, heldAtRest = memoryUse()
		}
		allocatedBefore = allocated
	}
}

// memoryUse is all that was ever allocated, and what the runtime now holds of the system's memory.
func memoryUse() (allocated, held uint64) {
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64(), samples[1].Value.Uint64() - samples[2].Value.Uint64()
}
