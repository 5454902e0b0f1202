// Package chain keeps all work that follows from one task or message within its limits.
//
// Whoever changes a task of a chain, or reserves a call for it, holds the chain's lock first. So the
// limits hold when members act at the same moment, and a part and its parent can be locked in any order.
package chain

import (
	"context"
	"database/sql"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"

	"tenure/ent"
	entchain "tenure/ent/chain"
	"tenure/ent/entry"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/org/audience"
	"tenure/server/org/inbox"
)

const (
	// MaxTasks bounds a chain that costs nothing, as on a model of one's own, where no brake would.
	MaxTasks = 100
	// People may add more than members, and nest them deeper.
	maxTasksOfPeople = 200
	maxDepthOfPeople = 10
)

// Lock takes a chain's lock.
func Lock(ctx context.Context, tx *db.Tx, id string) error { return tx.Serialize(ctx, "chain "+id) }

const lockOfRow = "pg_advisory_xact_lock(hashtextextended('chain ' || chain_id, 0))"

// LockOfTask takes the lock of a task's chain, if there is such a task.
func LockOfTask(ctx context.Context, tx *db.Tx, taskID string) error {
	_, err := tx.ExecContext(ctx, "SELECT "+lockOfRow+" FROM tasks WHERE id = $1", taskID)
	return err
}

// Locking matches one task, and takes the lock of its chain before the query can lock the task's row.
func Locking(taskID string) predicate.Task {
	return func(s *entsql.Selector) {
		s.Where(entsql.P(func(b *entsql.Builder) { b.WriteString(lockingStart).Arg(taskID).WriteString(lockingEnd) }))
	}
}

const lockingStart, lockingEnd = "id = (SELECT id FROM (SELECT id, " + lockOfRow + " FROM tasks WHERE id = ", ") locked)"

// LockedVersion is a subquery that locks the chain of task $2, and the task. Its text changes whenever the task does.
const LockedVersion = "SELECT concat(xmin, ctid) FROM tasks WHERE " + lockingStart + "$2" + lockingEnd + " FOR NO KEY UPDATE"

// IsGiven reports whether a member made the task for others, to stand on its own.
func IsGiven(task *ent.Task) bool {
	return task.Depth > 0 && task.ParentID == nil && task.RoutineID == nil && task.ConfidantID == nil
}

// Addition is a task that is about to join a chain.
type Addition struct {
	ChainID string
	Depth   int
	// Subtasks share one limit with the tasks that members give to stand on their own.
	IsSubtask, IsGiven bool
	ByPerson           bool
}

// Admit refuses a task for which its locked chain has no room.
func Admit(ctx context.Context, tx *db.Tx, next Addition) error {
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return err
	}
	tasks, err := tx.Task.Query().Where(enttask.ChainID(next.ChainID)).
		Select(enttask.FieldParentID, enttask.FieldStatus, enttask.FieldDepth, enttask.FieldRoutineID, enttask.FieldConfidantID).All(ctx)
	open := 0
	for _, row := range tasks {
		if (row.ParentID != nil || IsGiven(row)) && (row.Status == enttask.StatusOpen || row.Status == enttask.StatusInProgress) {
			open++
		}
	}
	switch {
	case err != nil:
		return err
	case next.ByPerson && (next.Depth > maxDepthOfPeople || len(tasks) >= maxTasksOfPeople):
		return fault.Invalid("parentId", "A chain has at most %d tasks, on %d levels below the first. Start a task of its own.", maxTasksOfPeople, maxDepthOfPeople)
	case next.ByPerson:
		return nil
	case next.Depth > settings.MaxDepth:
		return fault.Conflict("Not assigned: the chain is already %d levels deep. Do this part yourself, or report what is missing.", settings.MaxDepth)
	case next.IsSubtask && open >= settings.MaxOpenSubtasks:
		return fault.Conflict("Not assigned: %d subtasks are already open in this chain. Wait for some, or do this part yourself.", open)
	case next.IsGiven && open >= settings.MaxOpenSubtasks:
		return fault.Conflict("Not assigned: %d tasks that were given out in this chain are still open. Name the rest in your report.", open)
	case len(tasks) >= MaxTasks:
		return fault.Conflict("Not assigned: the chain already has %d tasks. Do this part yourself, or report what is missing.", len(tasks))
	}
	return nil
}

// Cost is how a chain stands against its brake.
type Cost struct {
	Spent, Reserved money.Amount
	// Accepted is what it had cost when a person last let it go on.
	Accepted money.Amount
}

// BrakeAt is the cost at which the chain stops.
func (c Cost) BrakeAt(settings setting.Settings) money.Amount {
	return c.Accepted + settings.ChainBrake
}

// Reached reports whether the chain has to stop and ask.
func (c Cost) Reached(settings setting.Settings) bool { return c.Spent >= c.BrakeAt(settings) }

// MayReach reports whether the calls that are under way could take it there. No other begins until they
// are settled, so a chain passes its brake by one call at most.
func (c Cost) MayReach(settings setting.Settings) bool {
	return c.Spent+c.Reserved >= c.BrakeAt(settings)
}

// CostQuery reads the fields of the Cost of chain $1. Summing entry by entry keeps to the indexes, even with a
// plan that was made while the tables were small.
const CostQuery = `
SELECT coalesce(sum(c.cost), 0)::bigint, coalesce(sum(c.reserved), 0)::bigint, coalesce((SELECT accepted FROM chains WHERE id = $1), 0)
FROM entries e, LATERAL (
	SELECT sum(cost) AS cost, sum(reserved) FILTER (WHERE deadline IS NOT NULL) AS reserved FROM charges WHERE entry_id = e.id) c
WHERE e.chain_id = $1`

// CostOf reads what a chain has cost.
func CostOf(ctx context.Context, conn db.Conn, id string) (cost Cost, err error) {
	err = conn.Each(ctx, CostQuery, []any{id}, func(rows *sql.Rows) error { return rows.Scan(&cost.Spent, &cost.Reserved, &cost.Accepted) })
	return cost, err
}

// Spent is what some chains have cost in all.
func Spent(ctx context.Context, conn db.Conn, ids ...string) (spent money.Amount, err error) {
	err = conn.Each(ctx, `SELECT coalesce(sum(c.cost), 0)::bigint FROM entries e JOIN charges c ON c.entry_id = e.id WHERE e.chain_id = ANY($1)`,
		[]any{pq.Array(ids)}, func(rows *sql.Rows) error { return rows.Scan(&spent) })
	return spent, err
}

// Braked queries the entries of a chain that wait at its brake.
func Braked(conn db.Conn, id string) *ent.EntryQuery {
	return conn.Entry.Query().Where(entry.ChainID(id), entry.StateEQ(entry.StateWaitingForReply), entry.Reason(string(inbox.Brake))).Order(entry.ByID())
}

// GoOn gives a locked chain a whole brake's worth again.
func GoOn(ctx context.Context, tx *db.Tx, id string) error {
	cost, err := CostOf(ctx, tx.Conn, id)
	if err != nil {
		return err
	}
	return tx.Chain.Create().SetID(id).SetCreatedAt(tx.Now).SetAccepted(cost.Spent).OnConflictColumns(entchain.FieldID).UpdateAccepted().Exec(ctx)
}

// Tasks reads those tasks of chains that the actor may see, oldest first.
func Tasks(ctx context.Context, conn db.Conn, who *actor.Actor, ids ...string) ([]*ent.Task, error) {
	return conn.Task.Query().Where(enttask.ChainIDIn(ids...), audience.Visible(who)).Order(enttask.ByID()).All(ctx)
}

// SeeOutsideContent marks every task of a locked chain for good.
func SeeOutsideContent(ctx context.Context, tx *db.Tx, id string) error {
	return tx.Task.Update().Where(enttask.ChainID(id), enttask.SawOutsideContent(false)).SetSawOutsideContent(true).Exec(db.Later(ctx))
}
