package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Between two collections, the heap may grow by headroom, or by leastGrowthPercent if that is more.
const (
	headroom           = 40 << 20
	leastGrowthPercent = 12
)

// paceCollector replaces Go's doubling of the heap, which collects a small heap many times a second and lets a
// large one waste as much as it holds. An operator's GOGC stands.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		pace(100)
	}
}

// pace runs again after each collection, which frees the object that it leaves behind.
func pace(present int) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(samples)
	held := max(samples[0].Value.Uint64()+samples[1].Value.Uint64(), headroom/3)
	// A change stops every goroutine for a moment, so a small one is not made.
	if next := int(max(100*headroom/held, leastGrowthPercent)); max(next-present, present-next) > present/10 {
		debug.SetGCPercent(next)
		present = next
	}
	runtime.AddCleanup(new(*int), pace, present)
}
