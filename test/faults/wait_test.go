package faults_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tenure/test/client"
)

const tellEvery = 30 * time.Second

// waits are all that keeps a run from ending: open errands, faults, and what each poll still misses.
type waits struct {
	open sync.Map
	// areExpected is set while faults are dealt.
	areExpected atomic.Bool
}

type wait struct {
	since    time.Time
	describe func() string
}

func (w *waits) add(describe func() string) (end func()) {
	added := &wait{time.Now(), describe}
	w.open.Store(added, nil)
	return func() { w.open.Delete(added) }
}

// String keeps the lines of an errand together, since each begins with its tag.
func (w *waits) String() string {
	var lines []string
	for key := range w.open.Range {
		open := key.(*wait)
		lines = append(lines, fmt.Sprintf("%s [for %s]", open.describe(), time.Since(open.since).Round(time.Second)))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// tellWaits logs now and then what the run waits for.
func (r *run) tellWaits() (stop func()) {
	return r.beside(func(ctx context.Context) {
		for sleep(ctx, tellEvery) {
			if !r.waits.areExpected.Load() {
				r.t.Logf("At %s, the run waits for:\n%s", time.Now().Format(time.TimeOnly), &r.waits)
			}
		}
	})
}

// beside runs something beside the stages, until it is stopped.
func (r *run) beside(work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(r.ctx)
	var working sync.WaitGroup
	working.Go(func() { work(ctx) })
	return func() {
		cancel()
		working.Wait()
	}
}

// await polls until a look finds nothing missing. Whatever is missing when the run gives up is a finding.
func (r *run) await(what guarantee, look func() (missing string)) { r.poll(pollEvery, what, look) }

func (r *run) poll(every time.Duration, what guarantee, look func() (missing string)) {
	missing := look()
	if missing == "" {
		return
	}
	var latest atomic.Value
	latest.Store(missing)
	defer r.waits.add(func() string { return fmt.Sprint(latest.Load()) })()
	for ; missing != ""; missing = look() {
		if latest.Store(missing); !r.pause(every) {
			r.abort(what, "%s", missing)
		}
	}
}

// inquire sets what Tenure is asked when the run tells of the errand.
func (e *errand) inquire(query string, variables client.Vars) {
	e.inquiry.Store(new(func() string {
		ctx, cancel := context.WithTimeout(e.r.ctx, 5*time.Second)
		defer cancel()
		answer, err := e.owner.door().Post(ctx, query, variables)
		if err != nil {
			return "Tenure does not answer: " + err.Error()
		}
		return "Tenure says " + string(answer.Body)
	}))
}

// inquireAfter is for work that has no task.
func (e *errand) inquireAfter(m member) {
	e.inquire(`query($b: ID!, $id: ID) { work(brandId: $b, memberId: $id, states: [QUEUED, WORKING]) { nodes { state since reason { text } task { title } } } }`,
		client.Vars{"b": e.brand.id, "id": m.id})
}

func (e *errand) standing() string {
	if ask := e.inquiry.Load(); ask != nil {
		return fmt.Sprintf("%s is open, and %s", e, (*ask)())
	}
	return fmt.Sprintf("%s is open", e)
}
