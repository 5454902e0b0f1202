// Package outbox makes a job as durable as the change that asked for it. The row commits with the
// change, the queue only wakes a worker, and the row goes when the handler's own work commits.
package outbox

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/outboxjob"
	"tenure/server/base/db"
)

// A row that is still there after this long is sent again, since the queue may have lost it.
const resendAfter = 5 * time.Second

const resendBatch = 500

// Job is what a handler gets. It may arrive more than once.
type Job struct {
	ID        string `json:"id"`
	Kind      string `json:"kind"`
	SubjectID string `json:"subjectId"`
}

// Add records a job, and signals it for the queue.
func Add(ctx context.Context, tx *db.Tx, kind, subjectID string) error {
	row, err := tx.OutboxJob.Create().
		SetCreatedAt(tx.Now).SetKind(kind).SetSubjectID(subjectID).SetResendAt(tx.Now.Add(resendAfter)).
		Save(db.Later(ctx))
	if err != nil {
		return err
	}
	tx.Signal(Job{row.ID, kind, subjectID})
	return nil
}

// IsOpen reports whether a job has yet to be done, so that a repeat need not prepare for it.
func IsOpen(ctx context.Context, conn db.Conn, job Job) (bool, error) {
	return conn.OutboxJob.Query().Where(outboxjob.ID(job.ID)).Exist(ctx)
}

// Take removes the job's row. It reports false for a repeat of a job that is already done.
func Take(ctx context.Context, tx *db.Tx, job Job) (bool, error) {
	removed, err := tx.OutboxJob.Delete().Where(outboxjob.ID(job.ID)).Exec(ctx)
	return removed > 0, err
}

// Drop removes every job of some kinds, undone.
func Drop(ctx context.Context, tx *db.Tx, kinds ...string) error {
	_, err := tx.OutboxJob.Delete().Where(outboxjob.KindIn(kinds...)).Exec(ctx)
	return err
}

// Waiting lists the oldest jobs that no handler has taken.
func Waiting(ctx context.Context, conn db.Conn) ([]Job, error) {
	rows, err := conn.OutboxJob.Query().Order(outboxjob.ByID()).Limit(resendBatch).All(ctx)
	return db.Map(rows, func(row *ent.OutboxJob) Job { return Job{row.ID, row.Kind, row.SubjectID} }), err
}

// ResendOverdue signals again the jobs that no handler has taken.
func ResendOverdue(ctx context.Context, tx *db.Tx) error {
	rows, err := tx.OutboxJob.Query().
		Where(outboxjob.ResendAtLTE(tx.Now)).Order(outboxjob.ByResendAt()).Limit(resendBatch).
		ForUpdate(db.SkipLocked).All(ctx)
	if err != nil || len(rows) == 0 {
		return err
	}
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
		tx.Signal(Job{row.ID, row.Kind, row.SubjectID})
	}
	return tx.OutboxJob.Update().Where(outboxjob.IDIn(ids...)).SetResendAt(tx.Now.Add(resendAfter)).Exec(ctx)
}
