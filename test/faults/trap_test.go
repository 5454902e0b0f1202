package faults_test

import (
	"slices"
	"sync"
)

// traps are faults that wait for the next request. Each counts once it has struck.
type traps struct {
	log *logbook

	mu    sync.Mutex
	armed []string
}

func (t *traps) arm(fault string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.armed = append(t.armed, fault)
}

// spring takes the oldest fault that is among those which fit, or gives "".
func (t *traps) spring(fitting ...string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	at := slices.IndexFunc(t.armed, func(fault string) bool { return len(fitting) == 0 || slices.Contains(fitting, fault) })
	if at < 0 {
		return ""
	}
	fault := t.armed[at]
	t.armed = slices.Delete(t.armed, at, at+1)
	t.log.struck(fault)
	return fault
}
