package main

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"tenure/test/binary"
)

const tasksPerMember = 10

// throughputAndStorage gives all members their tasks at once. The time runs from the first assignment
// to the last report.
func (b *bench) throughputAndStorage(ctx context.Context) error {
	before, err := b.stored(ctx)
	if err != nil {
		return err
	}
	began := time.Now()
	if err := b.assignToAll(ctx); err != nil {
		return err
	}
	if err := b.awaitReports(ctx); err != nil {
		return err
	}
	elapsed := time.Since(began).Seconds()
	after, err := b.stored(ctx)
	if err != nil {
		return err
	}
	const tasks = memberCount * tasksPerMember
	steps := after.steps - before.steps
	if steps != tasks*binary.Steps {
		return fmt.Errorf("%d tasks of %d steps stored %d steps", tasks, binary.Steps, steps)
	}
	report(fmt.Sprintf("Steps per second with %d members", memberCount), "%.0f (%d steps in %.1f s)", float64(steps)/elapsed, steps, elapsed)
	report(fmt.Sprintf("Stored per task of %d steps", binary.Steps), "%.1f KB", float64(after.bytes-before.bytes)/tasks/1000)
	return nil
}

func (b *bench) assignToAll(ctx context.Context) error {
	var group errgroup.Group
	for _, member := range b.members {
		titles := make([]string, tasksPerMember)
		for i := range titles {
			titles[i] = b.nextTitle()
		}
		group.Go(func() error {
			for _, title := range titles {
				if _, err := b.company.Assign(ctx, member, title); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

type storage struct{ steps, bytes int }

// stored measures all tables as they lie on disk, with their indexes and any dead rows.
func (b *bench) stored(ctx context.Context) (s storage, err error) {
	err = b.database.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM steps), sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables`).
		Scan(&s.steps, &s.bytes)
	return s, err
}
