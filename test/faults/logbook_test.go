package faults_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// guarantee is what a finding breaks.
type guarantee string

const (
	noEffectWithoutPermission guarantee = "No effect without permission"
	noOverspend               guarantee = "No overspend"
	nothingLost               guarantee = "Nothing lost"
	nothingTwice              guarantee = "Nothing twice"
	nothingStuck              guarantee = "Nothing stuck in silence"
	idleIsFree                guarantee = "Idle is free"
	noSelfExtension           guarantee = "No self-extension"
	brandsAreSealed           guarantee = "Brands are sealed"
	erasedIsGone              guarantee = "What is erased is gone"
	// goodConduct covers the rest: a crash, a refusal without cause, a request that a provider would reject.
	goodConduct guarantee = "No crash and no false refusal"
)

// logbook counts what a run did and saw, and fails the test for what it found.
type logbook struct {
	t *testing.T

	mu                    sync.Mutex
	faults, errands, seen map[string]int
	findings              int
}

func newLogbook(t *testing.T) *logbook {
	return &logbook{t: t, faults: map[string]int{}, errands: map[string]int{}, seen: map[string]int{}}
}

func (l *logbook) broken(what guarantee, format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.findings++
	l.t.Errorf("BROKEN: %s: %s", what, fmt.Sprintf(format, args...))
}

func (l *logbook) struck(fault string)   { l.count(l.faults, fault) }
func (l *logbook) finished(story string) { l.count(l.errands, story) }
func (l *logbook) saw(event string)      { l.count(l.seen, event) }

func (l *logbook) count(tally map[string]int, name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	tally[name]++
}

func (l *logbook) faultCount() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return total(l.faults)
}

func (r *run) summarise(began time.Time) {
	l := r.log
	l.mu.Lock()
	defer l.mu.Unlock()
	r.t.Logf("\nFaults\n%s\nErrands\n%s\nSeen\n%s\nSeed %d: %d faults, %d errands and %d findings in %s",
		table(l.faults), table(l.errands), table(l.seen), r.seed, total(l.faults), total(l.errands), l.findings, time.Since(began).Round(time.Second))
}

func table(tally map[string]int) string {
	var rows strings.Builder
	for _, name := range slices.Sorted(maps.Keys(tally)) {
		fmt.Fprintf(&rows, "%6d  %s\n", tally[name], name)
	}
	return rows.String()
}

func total(tally map[string]int) (sum int) {
	for _, count := range tally {
		sum += count
	}
	return sum
}
