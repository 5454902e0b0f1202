package main

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

const (
	usualSteps    = 10
	titleStart    = "Work out the totals of order "
	shopOperation = "shop:getOrder"
)

// task is a plan, a look at an order in the shop, sums, and a report, as the model sees them.
type task struct {
	number, steps int
	// think, if set, runs before the model answers a request. Steps count from 0.
	think func(step int, request []byte)
	// id is Tenure's.
	id string

	mu      sync.Mutex
	calls   []time.Time
	answers []time.Time
	lookUps int
}

func (t *task) title() string { return fmt.Sprint(titleStart, t.number, ".") }

// move is the tool that the model calls in a step.
func (t *task) move(step int) (tool, arguments string) {
	switch step {
	case 0:
		return "take_on", `{"plan":"I will look the order up, work out its totals, then report."}`
	case t.steps - 1:
		return "report", `{"text":"All totals are worked out, and rounded to whole cents."}`
	case 1:
		return "invoke_operation", fmt.Sprintf(`{"operation":%q,"arguments":{"id":"%d"}}`, shopOperation, t.number)
	}
	return "calculate", fmt.Sprintf(`{"expression":"%d * 24.50"}`, step)
}

// arrivals is when each call has reached the model.
func (t *task) arrivals() []time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.calls)
}

// answered is when the model has answered each call.
func (t *task) answered() []time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.answers)
}

func (t *task) note(times *[]time.Time, at time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	*times = append(*times, at)
}

func (t *task) seen() (calls, lookUps int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.calls), t.lookUps
}

// workload has a list of tasks for each member, who works through it in order.
type workload [][]*task

func (w workload) tasks() []*task { return slices.Concat(w...) }

func (w workload) steps() (sum int) {
	for _, t := range w.tasks() {
		sum += t.steps
	}
	return sum
}

// verify fails unless each step was asked for once, and each order looked up as often as expected.
func (w workload) verify(expectedLookUps int) error {
	for _, t := range w.tasks() {
		if calls, lookUps := t.seen(); calls != t.steps || lookUps != expectedLookUps {
			return fmt.Errorf("a task of %d steps made %d model calls and %d look-ups", t.steps, calls, lookUps)
		}
	}
	return nil
}
