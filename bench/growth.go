package main

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"
)

const (
	longSteps = 100
	// Tenure's many tables and indexes each grow by whole pages, so it takes more steps to weigh one well.
	weighedSteps, weighedPeerSteps = 2000, 400
	timedLongTasks                 = 4
	earlyStep, lateStep            = 5, 90
)

var taskLengths = []int{usualSteps, 50, longSteps}

// weight is the bytes that one task adds to a database's tables and indexes.
type weight struct{ compact, withDeadRows float64 }

// growth measures what a task's length costs, in storage and in the time of a step.
func (b *bench) growth(ctx context.Context) error {
	if err := b.setUp(ctx); err != nil {
		return err
	}
	own, err := b.weighTasks(ctx, b.team(0), weighedSteps)
	if err != nil {
		return err
	}
	first, second := (own[1].compact-own[0].compact)/float64(taskLengths[1]-taskLengths[0]), (own[2].compact-own[1].compact)/float64(taskLengths[2]-taskLengths[1])
	judge("Bytes that a further step adds, up to step 50 and beyond", "Linear, within a quarter", second <= 1.25*first, "%.0f and %.0f", first, second)
	if *withPeer {
		if err := b.weighPeer(ctx, own[2]); err != nil {
			return err
		}
	}
	early, late, err := b.timeLongTasks(ctx, b.team(0), 3*timedLongTasks)
	if err != nil {
		return err
	}
	measure := fmt.Sprintf("Step %d against step %d: ", lateStep, earlyStep)
	judge(measure+"Tenure", "≤ 2 ×, or 5 ms more", late <= max(2*early, early+5), "%.1f ms against %.1f ms", late, early)
	if *withPeer {
		peer := b.peer.side("default")
		if early, late, err = b.timeLongTasks(ctx, peer, timedLongTasks); err == nil {
			report(measure+peer.name, "%.1f ms against %.1f ms", late, early)
		}
	}
	return err
}

func (b *bench) weighPeer(ctx context.Context, own weight) error {
	if err := b.startPeer(ctx); err != nil {
		return err
	}
	whole, err := b.weighTasks(ctx, b.peer.side("default"), weighedPeerSteps)
	if err != nil {
		return err
	}
	delta, err := b.weighTasks(ctx, b.peer.side("delta"), weighedPeerSteps)
	if err != nil {
		return err
	}
	judge(fmt.Sprintf("Stored for %d steps, against LangGraph's default", longSteps), "≤ 1/10", 10*own.compact <= whole[2].compact,
		"1/%.1f, and 1/%.1f of its delta mode", whole[2].compact/own.compact, delta[2].compact/own.compact)
	return nil
}

// weighTasks gives a weight for each of the taskLengths, from about so many steps.
func (b *bench) weighTasks(ctx context.Context, s side, steps int) (weights []weight, err error) {
	before, err := compactSize(ctx, s.database)
	if err != nil {
		return nil, err
	}
	var compact, withDeadRows []string
	for _, length := range taskLengths {
		count := scaled(steps / length)
		w := b.model.plan(min(count, memberCount), max(count/memberCount, 1), length)
		if err := s.finish(ctx, w); err != nil {
			return nil, err
		}
		grown, err := size(ctx, s.database)
		if err != nil {
			return nil, err
		}
		after, err := compactSize(ctx, s.database)
		if err != nil {
			return nil, err
		}
		tasks := float64(len(w.tasks()))
		each := weight{(after - before) / tasks, (grown - before) / tasks}
		weights, before = append(weights, each), after
		compact, withDeadRows = append(compact, fmt.Sprintf("%.0f", each.compact/1000)), append(withDeadRows, fmt.Sprintf("%.0f", each.withDeadRows/1000))
	}
	report("Stored for a task of 10, 50 and 100 steps: "+s.name, "%s KB (before a vacuum: %s KB)", strings.Join(compact, ", "), strings.Join(withDeadRows, ", "))
	return weights, nil
}

const usedTables = `FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND pg_relation_size(oid) > 0`

func size(ctx context.Context, database *sql.DB) (bytes float64, err error) {
	err = database.QueryRowContext(ctx, `SELECT coalesce(sum(pg_total_relation_size(oid)), 0) `+usedTables).Scan(&bytes)
	return bytes, err
}

// compactSize leaves out dead rows and free space, which depend on when autovacuum last ran.
func compactSize(ctx context.Context, database *sql.DB) (float64, error) {
	var tables string
	if err := database.QueryRowContext(ctx, `SELECT string_agg(oid::regclass::text, ', ') `+usedTables).Scan(&tables); err != nil {
		return 0, err
	}
	if _, err := database.ExecContext(ctx, `VACUUM FULL `+tables); err != nil { //nolint:gosec // PostgreSQL has quoted the names.
		return 0, err
	}
	return size(ctx, database)
}

// timeLongTasks runs tasks one at a time. It gives the medians, in milliseconds, of the five steps around
// the early and the late one, each timed from the model's last answer to its next request.
func (b *bench) timeLongTasks(ctx context.Context, s side, count int) (early, late float64, err error) {
	w := b.model.plan(1, scaled(count), longSteps)
	if err := s.finish(ctx, w); err != nil {
		return 0, 0, err
	}
	around := func(step int) float64 {
		var samples []time.Duration
		for _, t := range w.tasks() {
			arrived, answered := t.arrivals(), t.answered()
			for i := step - 2; i <= step+2; i++ {
				samples = append(samples, arrived[i].Sub(answered[i-1]))
			}
		}
		return percentile(samples, 50)
	}
	return around(earlyStep), around(lateStep), nil
}
