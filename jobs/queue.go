// Package jobs runs the background work: wake-ups through asynq, and the sweep that makes up for any
// that are lost. It holds no rules.
package jobs

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"

	"tenure/server/base/outbox"
)

const (
	enqueueTimeout = time.Second
	// Calls and leases have deadlines of their own, so asynq's must never be the one that ends a job.
	jobTimeout = 48 * time.Hour
)

// Queue passes committed jobs on to the workers.
type Queue struct {
	client *asynq.Client
	prefix string
	log    *slog.Logger
}

// NewQueue keeps the installation's jobs apart from any other's in the same Redis.
func NewQueue(client *redis.Client, installationID string, log *slog.Logger) *Queue {
	return &Queue{asynq.NewClientFromRedisClient(client), "tenure:" + installationID + ":", log}
}

// Hear is the db.Listener. A job that cannot be enqueued stays in the outbox, and the sweep sends it again.
func (q *Queue) Hear(ctx context.Context, signal any) {
	job, ok := signal.(outbox.Job)
	if _, isKnown := kinds[job.Kind]; !ok || !isKnown { // A newer version's sweep knows the pool of its own jobs.
		return
	}
	ctx, cancel := context.WithTimeout(ctx, enqueueTimeout)
	defer cancel()
	payload, err := json.Marshal(job)
	if err == nil {
		_, err = q.client.EnqueueContext(ctx, asynq.NewTask(job.Kind, payload), asynq.Queue(q.name(kinds[job.Kind].pool)), asynq.MaxRetry(0), asynq.Timeout(jobTimeout))
	}
	if err != nil {
		q.log.Warn("could not enqueue a job; the sweep will", "kind", job.Kind, "error", err)
	}
}

func (q *Queue) name(pool string) string { return q.prefix + pool }
