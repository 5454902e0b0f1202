package routines_test

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"tenure/app"
	"tenure/ent/firing"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	routines "tenure/server/work/routine"
	. "tenure/test/scenario"
)

type setClock struct{ nanos atomic.Int64 }

func (c *setClock) Now() time.Time { return time.Unix(0, c.nanos.Load()) }

// The expected slots owe nothing to the schedule package: the four clock changes are written out.
func TestThreeWorkersWithRestartsFireEachSlotOnceInAYear(t *testing.T) {
	t.Parallel()
	var config app.Config
	co := New(t, NoWorker, func(used *app.Config) { config = *used })
	lisa := co.Hire("Lisa", Plays())
	lisa.Pause()
	end := Start.AddDate(1, 0, 0)

	slots := map[string][]time.Time{}
	var instants []time.Time
	for _, plan := range []struct {
		zone, at string
		lastDay  time.Weekday
		kind     Vars
		special  map[string]string
	}{
		{"Europe/Berlin", "02:30", time.Monday, Vars{"kind": "WEEKLY", "days": []string{"SUNDAY", "MONDAY"}}, map[string]string{"2027-03-28": "03:00:00+02:00", "2027-10-31": "02:30:00+02:00"}},
		{"America/Chicago", "01:30", time.Sunday, Vars{"kind": "CRON", "cron": "30 1 * * SUN"}, map[string]string{"2027-11-07": "01:30:00-05:00"}},
		{"America/Chicago", "02:30", time.Sunday, Vars{"kind": "WEEKLY", "days": "SUNDAY"}, map[string]string{"2027-03-14": "03:00:00-05:00"}},
	} {
		id := add(co, co.Owner, lisa, Vars{"schedule": Merge(plan.kind, Vars{"at": plan.at, "timeZone": plan.zone})}).ID
		zone, err := time.LoadLocation(plan.zone)
		require.NoError(t, err)
		for date := Start.AddDate(0, 0, 1); date.Before(end); date = date.AddDate(0, 0, 1) {
			if date.Weekday() > plan.lastDay {
				continue
			}
			written := date.Format(time.DateOnly)
			slot, err := time.ParseInLocation("2006-01-02 15:04", written+" "+plan.at, zone)
			if special, changes := plan.special[written]; changes {
				slot, err = time.Parse(time.RFC3339, written+"T"+special)
				for halfHours := range 6 {
					instants = append(instants, slot.Add(time.Duration(halfHours-2)*30*time.Minute))
				}
			}
			require.NoError(t, err)
			slots[id], instants = append(slots[id], slot.UTC()), append(instants, slot)
		}
	}
	slices.SortFunc(instants, time.Time.Compare)

	clock, random := &setClock{}, rand.New(rand.NewPCG(5, 2027))
	clock.nanos.Store(Start.UnixNano())
	start := func() *app.App {
		worker, err := app.Open(t.Context(), config, clock, slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		return worker
	}
	workers := []*app.App{start(), start(), start()}
	t.Cleanup(func() {
		for _, worker := range workers {
			require.NoError(t, worker.Close())
		}
	})
	sweep := func(worker *app.App, then func(*db.Tx) error) error {
		return worker.DB.Write(t.Context(), func(tx *db.Tx) error {
			if err := routines.SweepDue(t.Context(), tx); err != nil {
				return err
			}
			return then(tx)
		})
	}
	commit := func(*db.Tx) error { return nil }

	for _, now := range instants {
		clock.nanos.Store(now.Add(time.Duration(random.IntN(20)) * time.Second).UnixNano())
		if dying := random.IntN(20); dying < len(workers) { // It dies before its commit, or between that and the job.
			if random.IntN(2) == 0 {
				require.Error(t, sweep(workers[dying], func(*db.Tx) error { return context.Canceled }))
			} else {
				require.NoError(t, sweep(workers[dying], commit))
			}
			require.NoError(t, workers[dying].Close())
			workers[dying] = start()
		}
		var all errgroup.Group
		for _, worker := range workers {
			all.Go(func() error {
				return db.Steps(func() error { return sweep(worker, commit) }, func() error { return worker.Worker().CatchUp(t.Context()) })
			})
		}
		require.NoError(t, all.Wait())
		// Stands in for the member, so that no task holds up the next.
		_, err := co.DB.SQL.ExecContext(t.Context(), `UPDATE tasks SET status = 'DONE' WHERE status = 'OPEN'; UPDATE entries SET state = 'DONE' WHERE state = 'QUEUED'`)
		require.NoError(t, err)
	}

	for id, want := range slots {
		fired, err := co.DB.Read().Firing.Query().Where(firing.RoutineID(id)).Order(firing.BySlotAt()).All(t.Context())
		require.NoError(t, err)
		require.Len(t, fired, len(want))
		for i, got := range fired {
			require.Equal(t, want[i], got.SlotAt.UTC())
			require.Equal(t, "SCHEDULE GIVEN", got.Cause+" "+got.State, want[i])
			require.WithinRange(t, got.CreatedAt, want[i], want[i].Add(20*time.Second))
		}
		require.Equal(t, len(want), co.DB.Read().Task.Query().Where(enttask.RoutineID(id)).CountX(t.Context()))
	}
}
