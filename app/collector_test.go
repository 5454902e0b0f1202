package app

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestALargeHeapMayGrowLessThanASmallOne(t *testing.T) {
	awaitPercent := func(fits func(uint64) bool) {
		require.Eventually(t, func() bool {
			runtime.GC()
			samples := []metrics.Sample{{Name: "/gc/gogc:percent"}}
			metrics.Read(samples)
			return fits(samples[0].Value.Uint64())
		}, 20*time.Second, 10*time.Millisecond)
	}
	t.Setenv("GOGC", "")
	paceCollector()

	held := make([]byte, 8*headroom)
	awaitPercent(func(percent uint64) bool { return 10*percent <= 11*leastGrowthPercent })
	runtime.KeepAlive(held)
	awaitPercent(func(percent uint64) bool { return percent > 100 })
}
