package watch

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"tenure/ent"
	entmember "tenure/ent/member"
	entoutboxjob "tenure/ent/outboxjob"
	entwatch "tenure/ent/watch"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/effect"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/guard/permit"
	"tenure/server/work/web"
)

// Job is the kind of job that checks whichever watches are due.
const Job = "watch"

const (
	// AtOnce is how many checks a worker makes side by side.
	AtOnce = 16
	// A worker begins a check this often at most, which leaves the database time for sessions.
	checkEvery = 10 * time.Millisecond
	// A job gives its place up after this many checks.
	checksPerJob = 100
	// A check that has not ended after this long counts as lost.
	leaseLife = 3 * time.Minute
)

// Watcher checks watches.
type Watcher struct {
	Browser web.Browser
	Gate    effect.Gate
	Meter   meter.Meter

	pace <-chan time.Time
}

// NewWatcher makes a process's one Watcher.
func NewWatcher(browser web.Browser, gate effect.Gate, calls meter.Meter) Watcher {
	return Watcher{browser, gate, calls, time.Tick(checkEvery)}
}

// errOvertaken ends a check whose watch has been changed, paused or deleted meanwhile.
var errOvertaken = errors.New("the watch has changed")

// Sweep brings snoozed findings back, and asks for as many jobs as the due watches can use.
func Sweep(ctx context.Context, tx *db.Tx) error {
	if err := wakeSnoozed(ctx, tx); err != nil {
		return err
	}
	due, err := tx.Watch.Query().Where(entwatch.DueAtLTE(tx.Now)).Limit(AtOnce).IDs(ctx)
	if len(due) == 0 {
		return err
	}
	asked, err := tx.OutboxJob.Query().Where(entoutboxjob.Kind(Job)).Count(ctx)
	for _, id := range due[min(asked, len(due)):] {
		if err := outbox.Add(ctx, tx, Job, id); err != nil {
			return err
		}
	}
	return err
}

// Run checks due watches, one after another. Each is leased, so any number of jobs can run side by side.
func (w Watcher) Run(ctx context.Context, job outbox.Job) error {
	for range checksPerJob {
		<-w.pace
		held, err := db.Write(ctx, w.Browser.DB, func(tx *db.Tx) (lease, error) { return claim(ctx, tx, job) })
		if held.Watch == nil || err != nil {
			return err
		}
		if err := w.check(ctx, held); err != nil && !errors.Is(err, errOvertaken) {
			return err
		}
	}
	return w.Browser.DB.Write(ctx, func(tx *db.Tx) error {
		if taken, err := outbox.Take(ctx, tx, job); !taken {
			return err
		}
		return outbox.Add(ctx, tx, Job, job.SubjectID)
	})
}

// lease is a watch that one check holds.
type lease struct {
	*ent.Watch
	// givenUp is set where its checks keep getting lost, so that they end as a failure and cost no more.
	givenUp bool
}

// claim leases the watch that has been due longest, or ends the job if there is none.
func claim(ctx context.Context, tx *db.Tx, job outbox.Job) (lease, error) {
	row, err := db.OrNil(tx.Watch.Query().Where(entwatch.DueAtLTE(tx.Now)).Order(entwatch.ByDueAt()).ForUpdate(db.SkipLocked).First(ctx))
	if err != nil {
		return lease{}, err
	}
	if row == nil {
		_, err := outbox.Take(ctx, tx, job)
		return lease{}, err
	}
	wasLost := row.Lease != ""
	held := lease{row, wasLost && row.Failures+1 >= failuresBeforeNotice}
	if row.Lease = rand.Text(); wasLost && !held.givenUp {
		row.Failures++
	}
	return held, tx.Watch.Update().Where(entwatch.ID(row.ID)).SetLease(row.Lease).SetFailures(row.Failures).SetDueAt(tx.Now.Add(leaseLife)).Exec(ctx)
}

// CircumstancesOf reads what decides whether members' watches rest, by member id.
func CircumstancesOf(ctx context.Context, conn db.Conn, memberIDs ...string) (map[string]Circumstances, error) {
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return nil, err
	}
	members, err := conn.Member.Query().Where(entmember.IDIn(memberIDs...)).WithBrand().All(ctx)
	if err != nil {
		return nil, err
	}
	terms, err := permit.LoadAll(ctx, conn, memberIDs...)
	if err != nil {
		return nil, err
	}
	models, err := model.All(ctx, conn)
	if err != nil {
		return nil, err
	}
	purses, err := budget.Purses(ctx, conn, members)
	byID, all := db.Index(models, func(row *ent.Model) string { return row.ID }), map[string]Circumstances{}
	for _, row := range members {
		all[row.ID] = Circumstances{settings, terms[row.ID], purses[row.ID], byID[model.IDFor(settings, row, model.Watching)]}
	}
	return all, err
}
