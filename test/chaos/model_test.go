package chaos_test

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
	"tenure/test/modelserver"
)

const (
	resumeWithin = 15 * time.Second
	thinkingTime = 10 * time.Millisecond
	// heldTurn is in the middle of a task: its plan is posted, and its report is not.
	heldTurn = 4
)

// model plays the script, notes when each task's calls arrive, and can hold calls open.
type model struct {
	*modelserver.Server
	t *testing.T

	mu    sync.Mutex
	calls map[string][]time.Time
	gate  chan struct{}
	held  int
	// fuse is called by the call that brings fuseLength to zero.
	fuse       func()
	fuseLength int
}

func startModel(t *testing.T) *model {
	m := &model{t: t, calls: map[string][]time.Time{}}
	m.Server = modelserver.Start(modelserver.Options{}, m.answer)
	t.Cleanup(func() {
		m.Close()
		require.Empty(t, m.Refusals(), "requests that a real provider would refuse")
	})
	return m
}

func (m *model) answer(ctx context.Context, prompt modelserver.Prompt) modelserver.Answer {
	if gate := m.arrive(prompt); gate != nil {
		select {
		case <-gate:
		case <-ctx.Done():
		}
	}
	time.Sleep(thinkingTime)
	return binary.Script(prompt)
}

func (m *model) arrive(prompt modelserver.Prompt) (gate chan struct{}) {
	m.mu.Lock()
	defer m.mu.Unlock()
	title := binary.Title(prompt)
	m.calls[title] = append(m.calls[title], time.Now())
	if m.fuseLength--; m.fuseLength == 0 {
		m.fuse()
	}
	if m.gate == nil || prompt.Turn() != heldTurn {
		return nil
	}
	m.held++
	return m.gate
}

// afterCalls runs an action once, when this many more calls have arrived.
func (m *model) afterCalls(count int, action func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.fuse, m.fuseLength = action, count
}

// hold keeps every task at heldTurn until release.
func (m *model) hold() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.gate, m.held = make(chan struct{}), 0
}

func (m *model) awaitHeld(count int) {
	m.t.Helper()
	await(m.t, "the calls to be under way", func() bool {
		m.mu.Lock()
		defer m.mu.Unlock()
		return m.held >= count
	})
}

func (m *model) release() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.gate != nil {
		close(m.gate)
		m.gate = nil
	}
}

func (m *model) callsFor(title string) []time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.calls[title])
}

// requireResumedAfter holds that a fault left work undone, and that each such task went on in time.
func (m *model) requireResumedAfter(fault time.Time) {
	m.t.Helper()
	m.mu.Lock()
	defer m.mu.Unlock()
	var pauses []time.Duration
	for _, calls := range m.calls {
		// The longest silence counts, since a call may have been on its way when the fault came.
		since, longest := fault, time.Duration(0)
		for _, call := range calls {
			if call.After(fault) {
				since, longest = call, max(longest, call.Sub(since))
			}
		}
		if longest > 0 {
			pauses = append(pauses, longest)
		}
	}
	require.NotEmpty(m.t, pauses, "the fault hit no work")
	m.t.Logf("%d tasks went on, the last after %s", len(pauses), slices.Max(pauses).Round(time.Millisecond))
	require.Less(m.t, slices.Max(pauses), resumeWithin)
}
