package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"
)

const (
	aim       = 50 * time.Millisecond
	aimGrowth = 2
	// PostgreSQL may change to a plan for any values at a statement's sixth run.
	warmUps = 6
	// A slow view gets fewer rounds.
	patience = 4 * time.Second
)

// trial is one thing to time on one site.
type trial struct {
	name string
	// isTotal marks an exact count, which has to grow with what it counts.
	isTotal bool
	run     func(context.Context) error
}

// result has the usage of the round with the fewest statements, since a busy machine splits batches.
type result struct {
	times []time.Duration
	usage
}

func (r result) percentile(p int) time.Duration {
	return slices.Sorted(slices.Values(r.times))[(p*len(r.times)+99)/100-1]
}

// compare prints a row for each trial. A miss is a result, so it does not fail the run.
func compare(ctx context.Context, short, long *site, wanted *regexp.Regexp) (failures error) {
	fmt.Printf("\n| View | p50, p95 at %d tasks | p95 at %d | Statements | Pages read | Met |\n|---|--:|--:|--:|--:|---|\n", long.tasks, short.tasks)
	onShort := short.trials()
	for i, onLong := range long.trials() {
		if !wanted.MatchString(onLong.name) {
			continue
		}
		results, err := measure(ctx, [2]*site{short, long}, [2]trial{onShort[i], onLong})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", onLong.name, err))
			continue
		}
		few, many := results[0], results[1]
		fmt.Printf("| %s | %s, %s ms | %s ms | %d → %d | %d → %d | %s |\n", onLong.name,
			milliseconds(many.percentile(50)), milliseconds(many.percentile(95)), milliseconds(few.percentile(95)),
			few.statements, many.statements, few.pages, many.pages, verdict(onLong, few, many))
		if *explain {
			many.explain()
		}
	}
	return failures
}

// measure takes the two sites in turns, so that a disturbance meets both.
func measure(ctx context.Context, sites [2]*site, trials [2]trial) (results [2]result, err error) {
	began := time.Now()
	for round := -warmUps; round < *rounds && (round < 1 || time.Since(began) < patience); round++ {
		if round < 0 && time.Since(began) > patience/2 {
			round = 0
		}
		for i, s := range sites {
			took, used, err := s.time(ctx, trials[i])
			if err != nil {
				return results, err
			}
			if round < 0 {
				continue
			}
			if results[i].times = append(results[i].times, took); round == 0 || used.statements <= results[i].statements {
				results[i].usage = used
			}
		}
	}
	return results, nil
}

func (s *site) time(ctx context.Context, t trial) (took time.Duration, used usage, err error) {
	if err := resetUsage(ctx, s.plain); err != nil {
		return 0, used, err
	}
	began := time.Now()
	if err := t.run(ctx); err != nil {
		return 0, used, err
	}
	took = time.Since(began)
	used, err = readUsage(ctx, s.plain)
	return took, used, err
}

func verdict(t trial, few, many result) string {
	switch p95 := many.percentile(95); {
	case t.isTotal:
		return "No aim"
	case p95 > aim:
		return "**No: too slow**"
	case p95 > aimGrowth*few.percentile(95):
		return "**No: it grows**"
	}
	return "Yes"
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f", d.Seconds()*1000) }
