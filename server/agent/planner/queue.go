package planner

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/lib/pq"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/org/inbox"
)

// A wake-up that nobody has taken for this long means that no worker is free, or none runs.
const unattendedAfter = 15 * time.Second

// Queue is how a member's inbox stands.
type Queue struct {
	Open, Working int
	// HadWork is false until the member has been given its first task.
	HadWork    bool
	unattended bool
	workingIDs []string
}

// With EXISTS for the last but one, PostgreSQL would expect an early match, and read all entries for a member who has none.
const queuesQuery = `
SELECT m.id,
	(SELECT count(*) FROM entries WHERE member_id = m.id AND state = ANY($2) AND subject_kind <> 'CONSULTATION'),
	ARRAY(SELECT id FROM entries WHERE member_id = m.id AND state = 'WORKING'),
	(SELECT state FROM entries WHERE member_id = m.id AND state <> 'NOTED' ORDER BY state LIMIT 1) IS NOT NULL,
	EXISTS (SELECT FROM outbox_jobs WHERE subject_id = m.id AND kind = $4 AND created_at < $3)
FROM members m WHERE m.id = ANY($1)`

// Queues reads how the inboxes of members stand, by member id.
func Queues(ctx context.Context, conn db.Conn, memberIDs ...string) (map[string]Queue, error) {
	queues := map[string]Queue{}
	args := []any{pq.Array(memberIDs), pq.Array(inbox.OpenStates), conn.Now.Add(-unattendedAfter), inbox.WakeJob}
	return queues, conn.Each(ctx, queuesQuery, args, func(rows *sql.Rows) error {
		var id string
		var queue Queue
		err := rows.Scan(&id, &queue.Open, pq.Array(&queue.workingIDs), &queue.HadWork, &queue.unattended)
		queue.Working = len(queue.workingIDs)
		queues[id] = queue
		return err
	})
}

// DoneThisMonth counts the tasks that each member has finished in its brand's month.
func DoneThisMonth(ctx context.Context, conn db.Conn, memberIDs ...string) (map[string]int, error) {
	return db.Pairs[int](ctx, conn, `
		SELECT m.id, (SELECT count(*) FROM entries WHERE member_id = m.id AND state = 'DONE' AND subject_kind = 'TASK'
			AND since >= date_trunc('month', $2::timestamptz, b.time_zone))
		FROM members m JOIN brands b ON b.id = m.brand_id WHERE m.id = ANY($1)`, pq.Array(memberIDs), conn.Now)
}

// Why says why an entry waits or ended. It is nil for one that runs or is about to.
func Why(work *ent.Entry, situation *Situation, queue Queue) *inbox.Reason {
	stored := inbox.CauseOf(work).Reason()
	noWorker := reason(inbox.NoWorker, phrase.New("No worker has picked this up. If that lasts, the operator should check that one is running."))
	switch {
	case work.State == entry.StateWorking && work.LeaseUntil.Before(situation.Now):
		return noWorker
	case inbox.Code(work.Reason) == inbox.Approved && situation.halted():
		return situation.Hold()
	case work.State != entry.StateQueued || inbox.Code(work.Reason) == inbox.WaitingUntil && work.NotBefore.After(situation.Now):
		return stored
	case situation.Hold() != nil:
		return situation.Hold()
	case stored != nil && stored.Code != inbox.WaitingUntil:
		return stored
	case slices.Contains(queue.workingIDs, work.ID): // It was taken up after it was read.
		return nil
	case queue.Working >= situation.Member.ParallelTasks:
		return reason(inbox.MemberBusy, phrase.New("%s is working on something else. This follows in its turn.", situation.Member.Edges.Account.Name))
	case situation.RunsOutside() && situation.Now.Sub(work.Since) > unattendedAfter:
		return reason(inbox.NoRuntime, phrase.New("The outside runtime is connected, but has not taken this up. If that lasts, whoever runs it should check its log."))
	case queue.unattended && !situation.RunsOutside():
		return noWorker
	}
	return nil
}
