package main

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"slices"

	"github.com/lib/pq"
	"golang.org/x/sync/errgroup"

	"tenure/server/base/db"
)

// side is one way to get tasks done.
type side struct {
	name string
	// pid is its process, unless that is the bench's own.
	pid      int
	database *sql.DB
	// extraTasks lengthen each member's list in a round, which would otherwise be too short to time.
	extraTasks int
	// work returns when all that the tasks set off is committed.
	work func(context.Context, workload) error
	// verify fails unless every step was made once, and is stored.
	verify func(context.Context, workload) error
}

func (s side) finish(ctx context.Context, w workload) error {
	if err := s.work(ctx, w); err != nil {
		return err
	}
	return s.verify(ctx, w)
}

// team is Tenure as a side. A client follows the live card of whatever the first so many members are working on.
func (b *bench) team(followed int) side {
	return side{name: "Tenure", pid: b.server.PID(), database: b.database, verify: b.verifyStored, work: func(ctx context.Context, w workload) error {
		group, working := errgroup.WithContext(ctx)
		for i, tasks := range w {
			group.Go(func() error {
				if err := b.assign(working, b.members[i], tasks...); err != nil || i >= followed {
					return err
				}
				return b.followCards(working, tasks)
			})
		}
		group.Go(func() error { return b.awaitLastCalls(working, w) })
		if err := group.Wait(); err != nil {
			return err
		}
		if err := b.awaitReports(ctx, w); err != nil {
			return err
		}
		return b.awaitRetrospectives(ctx)
	}}
}

func (b *bench) assign(ctx context.Context, to member, tasks ...*task) (err error) {
	for _, t := range tasks {
		if t.id, err = b.company.Assign(ctx, to.accountID, t.title()); err != nil {
			return err
		}
	}
	return nil
}

// awaitLastCalls asks only the model, so that the waiting costs the database nothing.
func (b *bench) awaitLastCalls(ctx context.Context, w workload) error {
	open := w.tasks()
	return b.await(ctx, "the model calls", func() (bool, error) {
		open = slices.DeleteFunc(open, func(t *task) bool {
			calls, _ := t.seen()
			return calls >= t.steps
		})
		return len(open) == 0, nil
	})
}

func (b *bench) awaitReports(ctx context.Context, w workload) error {
	return b.await(ctx, "the reports", func() (done bool, err error) {
		err = b.database.QueryRowContext(ctx, `SELECT count(*) = cardinality($1::text[]) FROM entries WHERE subject_id = ANY($1) AND state = 'DONE'`, w.ids()).Scan(&done)
		return done, err
	})
}

// awaitRetrospectives waits for the call in which a member looks back on each task. It takes time, but counts as no step.
func (b *bench) awaitRetrospectives(ctx context.Context) error {
	return b.await(ctx, "the retrospectives", func() (done bool, err error) {
		err = b.database.QueryRowContext(ctx, `SELECT NOT EXISTS (SELECT FROM verdicts WHERE learn_at IS NOT NULL)`).Scan(&done)
		return done, err
	})
}

func (b *bench) verifyStored(ctx context.Context, w workload) error {
	var steps, effects int
	err := b.database.QueryRowContext(ctx, `WITH done AS (SELECT id FROM entries WHERE subject_id = ANY($1) AND state = 'DONE')
		SELECT (SELECT count(*) FROM steps WHERE entry_id IN (TABLE done)), (SELECT count(*) FROM effects WHERE entry_id IN (TABLE done))`, w.ids()).Scan(&steps, &effects)
	if err != nil {
		return err
	}
	if steps != w.steps() || effects != len(w.tasks()) {
		return fmt.Errorf("%d tasks of %d steps in all stored %d steps, and %d passed the gate", len(w.tasks()), w.steps(), steps, effects)
	}
	return w.verify(1)
}

func (w workload) ids() pq.StringArray {
	return db.Map(w.tasks(), func(t *task) string { return t.id })
}

// sample is the requests of one of Tenure's tasks. The other sides send the same prompt and tools.
type sample struct {
	title    string
	requests [][]byte
}

func (b *bench) takeSample(ctx context.Context) (sample, error) {
	w := b.model.plan(1, 1, usualSteps)
	requests := make([][]byte, usualSteps)
	w[0][0].think = func(step int, request []byte) { requests[step] = bytes.Clone(request) }
	return sample{w[0][0].title(), requests}, b.team(0).finish(ctx, w)
}
