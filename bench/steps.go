package main

import (
	"cmp"
	"context"
	"database/sql"
	"flag"
	"fmt"
	"slices"
	"time"
)

const (
	rounds         = 3
	tasksPerMember = 4
)

var followedCards = flag.Int("cards", 10, "of how many members a client follows the live card while steps are counted")

// round is one side's time for one workload, from giving the first task until the last commit.
type round struct {
	steps int
	took  time.Duration
	used  usage
}

func (r round) rate() float64 { return float64(r.steps) / r.took.Seconds() }

// steps lets the sides take turns, so that a slow minute of the machine falls on all of them.
func (b *bench) steps(ctx context.Context) error {
	if err := b.setUp(ctx); err != nil {
		return err
	}
	if !*withPeer {
		_, err := b.race(ctx, b.team(*followedCards))
		return err
	}
	like, err := b.takeSample(ctx)
	if err != nil {
		return err
	}
	if err := b.startPeer(ctx); err != nil {
		return err
	}
	database, err := b.newDatabase(ctx, "floor")
	if err != nil {
		return err
	}
	defer func() { _ = database.Close() }()
	floor, err := b.floor(ctx, database, like)
	if err != nil {
		return err
	}
	rates, err := b.race(ctx, b.team(*followedCards), b.peer.side("default"), floor)
	if err != nil {
		return err
	}
	judge("Tenure's steps per second against LangGraph's", "≥ 2 ×", rates[0] >= 2*rates[1], "%.2f ×, and %.0f%% of the floor", rates[0]/rates[1], 100*rates[0]/rates[2])
	followed, err := b.timeRound(ctx, b.team(memberCount), scaled(tasksPerMember))
	if err != nil {
		return err
	}
	report("Steps per second with every member's card followed: Tenure", "%.0f in one round, %.2f × LangGraph", followed.rate(), followed.rate()/rates[1])
	return nil
}

// race warms each side up, and reports its median round.
func (b *bench) race(ctx context.Context, sides ...side) (rates []float64, err error) {
	for _, s := range sides {
		if _, err := b.timeRound(ctx, s, scaled(tasksPerMember/2)); err != nil {
			return nil, err
		}
		if err := analyze(ctx, s.database); err != nil {
			return nil, err
		}
	}
	results := make([][]round, len(sides))
	for range scaled(rounds) {
		for i, s := range sides {
			result, err := b.timeRound(ctx, s, scaled(tasksPerMember))
			if err != nil {
				return nil, err
			}
			results[i] = append(results[i], result)
		}
	}
	for i, all := range results {
		slices.SortFunc(all, func(a, b round) int { return cmp.Compare(a.rate(), b.rate()) })
		median := all[len(all)/2]
		report(fmt.Sprintf("Steps per second, %d members: %s", memberCount, sides[i].name), "%.0f (%.0f to %.0f; %d × %d steps)",
			median.rate(), all[0].rate(), all[len(all)-1].rate(), len(all), median.steps)
		report("… processor time a step", "%s", median.used.per(median.steps))
		rates = append(rates, median.rate())
	}
	return rates, nil
}

func (b *bench) timeRound(ctx context.Context, s side, tasksEach int) (round, error) {
	w := b.model.plan(memberCount, tasksEach+s.extraTasks, usualSteps)
	before, began := used(s.pid), time.Now()
	if err := s.work(ctx, w); err != nil {
		return round{}, err
	}
	result := round{w.steps(), time.Since(began), used(s.pid).since(before)}
	return result, s.verify(ctx, w)
}

// analyze gives the planner at once the statistics that autovacuum gathers within a minute or two.
func analyze(ctx context.Context, database *sql.DB) error {
	_, err := database.ExecContext(ctx, "ANALYZE")
	return err
}
