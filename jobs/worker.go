package jobs

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"

	"tenure/server/agent/session"
	"tenure/server/base/outbox"
	"tenure/server/org/inbox"
)

const (
	// asynq polls. This is most of the time from an assignment to the first model call.
	pollEvery = 20 * time.Millisecond
	// How long a stopping worker lets the model calls that are under way finish.
	drainTime = 20 * time.Second
)

// Worker runs sessions and the sweep.
type Worker struct {
	Redis  *redis.Client
	Queue  *Queue
	Runner *session.Runner
	// Sessions is how many run at once.
	Sessions int
	Log      *slog.Logger
}

// Run works until ctx ends, and returns once every session has given its entry back.
func (w Worker) Run(ctx context.Context) error {
	calls, cutOff := context.WithCancel(context.WithoutCancel(ctx))
	defer cutOff()
	server := asynq.NewServerFromRedisClient(w.Redis, asynq.Config{
		Queues: map[string]int{w.Queue.name(inbox.WakeJob): 1}, Concurrency: w.Sessions, TaskCheckInterval: pollEvery,
		ShutdownTimeout: 2 * drainTime, Logger: asynqLog{w.Log}, LogLevel: asynq.WarnLevel,
	})
	// A handler never fails: the outbox and the lease decide about another try, not asynq.
	err := server.Start(asynq.HandlerFunc(func(_ context.Context, task *asynq.Task) error {
		var job outbox.Job
		err := json.Unmarshal(task.Payload(), &job)
		if err == nil {
			err = w.Runner.Run(calls, job)
		}
		if err != nil {
			w.Log.Error("a session broke off", "member", job.SubjectID, "error", err)
		}
		return nil
	}))
	if err != nil {
		return err
	}
	var sweeping sync.WaitGroup
	sweeping.Go(func() { w.sweepUntilDone(ctx) })

	<-ctx.Done()
	w.Runner.Drain()
	defer time.AfterFunc(drainTime, cutOff).Stop()
	server.Shutdown()
	sweeping.Wait()
	return nil
}

// asynqLog passes asynq's messages on as warnings: whatever it loses, the sweep makes up for.
type asynqLog struct{ log *slog.Logger }

func (l asynqLog) Debug(args ...any) { l.log.Debug(fmt.Sprint(args...)) }
func (l asynqLog) Info(args ...any)  { l.log.Debug(fmt.Sprint(args...)) }
func (l asynqLog) Warn(args ...any)  { l.log.Warn(fmt.Sprint(args...)) }
func (l asynqLog) Error(args ...any) { l.log.Warn(fmt.Sprint(args...)) }
func (l asynqLog) Fatal(args ...any) { l.log.Error(fmt.Sprint(args...)) }
