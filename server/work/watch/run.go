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
	// A worker begins a check this often at most, and so many use the database at once. The rest of its
	// time and connections stay with sessions.
	checkEvery    = 12 * time.Millisecond
	storingAtOnce = 3
	// A job gives its place up after this many checks.
	checksPerJob = 100
	// A check whose worker has been silent for this long counts as lost.
	leaseLife = 30 * time.Second
)

// Watcher checks watches.
type Watcher struct {
	Browser web.Browser
	Gate    effect.Gate
	Meter   meter.Meter

	pace    <-chan time.Time
	storing chan struct{}
}

// NewWatcher makes a process's one Watcher.
func NewWatcher(browser web.Browser, gate effect.Gate, calls meter.Meter) Watcher {
	return Watcher{browser, gate, calls, time.Tick(checkEvery), make(chan struct{}, storingAtOnce)}
}

// write is a transaction that waits for its turn among the checks.
func (w Watcher) write(ctx context.Context, change func(*db.Tx) error) error {
	w.storing <- struct{}{}
	defer func() { <-w.storing }()
	return w.Browser.DB.Write(ctx, change)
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
		var claimed *check
		err := w.write(ctx, func(tx *db.Tx) (err error) {
			claimed, err = claim(ctx, tx, job)
			return err
		})
		if claimed == nil || err != nil {
			return err
		}
		if err := w.checkUnderLease(ctx, claimed); err != nil && !errors.Is(err, errOvertaken) {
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

func (w Watcher) checkUnderLease(ctx context.Context, c *check) error {
	leased := entwatch.And(entwatch.ID(c.ID), entwatch.Lease(c.Lease))
	defer w.Browser.DB.KeepRenewing(ctx, leaseLife, func(ctx context.Context, conn db.Conn, until time.Time) error {
		return conn.Watch.Update().Where(leased).SetDueAt(until).Exec(ctx)
	})()
	return w.check(ctx, c)
}

// claim leases the watch that has been due longest, or ends the job if there is none.
func claim(ctx context.Context, tx *db.Tx, job outbox.Job) (*check, error) {
	row, err := db.OrNil(tx.Watch.Query().Where(entwatch.DueAtLTE(tx.Now)).Order(entwatch.ByDueAt()).ForUpdate(db.SkipLocked).First(ctx))
	if err != nil {
		return nil, err
	}
	if row == nil {
		_, err := outbox.Take(ctx, tx, job)
		return nil, err
	}
	all, err := CircumstancesOf(ctx, tx.Conn, row.MemberID)
	if err != nil {
		return nil, err
	}
	wasLost := row.Lease != ""
	c := &check{Watch: row, Circumstances: all[row.MemberID], givenUp: wasLost && row.Failures+1 >= failuresBeforeNotice}
	if row.Lease = rand.Text(); wasLost && !c.givenUp {
		row.Failures++
	}
	return c, tx.Watch.Update().Where(entwatch.ID(row.ID)).SetLease(row.Lease).SetFailures(row.Failures).SetDueAt(tx.Now.Add(leaseLife)).Exec(ctx)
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
