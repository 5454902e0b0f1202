package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"tenure/server/admin/backup"
	"tenure/server/admin/monitor"
	"tenure/server/admin/privacy"
	"tenure/server/agent/session"
	"tenure/server/base/outbox"
	"tenure/server/growth/lesson"
	"tenure/server/work/bridge"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
	"tenure/server/work/watch"
	"tenure/server/work/webhook"
)

const (
	// asynq polls. This is most of the time from an assignment to the first model call, and of an idle worker's processor time.
	pollEvery       = 35 * time.Millisecond
	pollOthersEvery = 333 * time.Millisecond
	// How long a job that was cut off has to store that.
	cutOffTime = 20 * time.Second
)

// Worker runs every kind of job, and the sweep.
type Worker struct {
	Redis   *redis.Client
	Queue   *Queue
	Runner  *session.Runner
	Post    mail.Post
	Watcher watch.Watcher
	Learner lesson.Learner
	Courier webhook.Courier
	Chats   bridge.Exchange
	Ear     *bridge.Ear
	Keeper  backup.Keeper
	Privacy privacy.Office
	// Mailboxes share the pool of the watches.
	Mailboxes mailbox.Reader
	// Poll is how often the pools other than that of sessions look for a job. Zero means three times a second.
	Poll time.Duration
	// Sessions is how many run at once.
	Sessions int
	// DrainTime is how long a stopping worker lets the calls that are under way finish.
	DrainTime time.Duration
	Log       *slog.Logger
}

// pool is kinds of job that share their places.
type pool struct {
	name   string
	places int
	poll   time.Duration
}

// Run works until ctx ends, and returns once every session has given its entry back.
func (w Worker) Run(ctx context.Context) error {
	calls, cutOff := context.WithCancel(context.WithoutCancel(ctx))
	defer cutOff()
	defer context.AfterFunc(ctx, func() {
		w.Runner.Drain()
		time.AfterFunc(w.DrainTime, cutOff)
	})()
	group, ctx := errgroup.WithContext(ctx)
	poll := cmp.Or(w.Poll, pollOthersEvery)
	for _, each := range []pool{
		{sessionPool, w.Sessions, pollEvery}, {effectPool, effectsAtOnce, poll}, {mailPool, mailsAtOnce, poll},
		{recordPool, recordsAtOnce, poll}, {watchPool, watch.AtOnce, poll}, {learningPool, lessonsAtOnce, poll}, {webhookPool, webhooksAtOnce, poll},
	} {
		group.Go(func() error { return w.serve(ctx, calls, each) })
	}
	group.Go(func() error {
		w.Ear.StayConnected(ctx)
		return nil
	})
	w.sweepUntilDone(ctx)
	return group.Wait()
}

// serve takes jobs until ctx ends. They run under calls, which lasts a little longer.
func (w Worker) serve(ctx, calls context.Context, served pool) error {
	server := asynq.NewServerFromRedisClient(w.Redis, asynq.Config{
		Queues: map[string]int{w.Queue.name(served.name): 1}, Concurrency: served.places, TaskCheckInterval: served.poll,
		ShutdownTimeout: w.DrainTime + cutOffTime, Logger: asynqLog{w.Log}, LogLevel: asynq.WarnLevel,
	})
	// A handler never fails: the outbox and the lease decide about another try, not asynq.
	err := server.Start(asynq.HandlerFunc(func(_ context.Context, task *asynq.Task) error {
		var job outbox.Job
		err := json.Unmarshal(task.Payload(), &job)
		if err == nil {
			began := time.Now()
			err = w.Answer(calls, job)
			monitor.CountJob(job.Kind, began, err)
		}
		if err != nil {
			w.Log.Error("a job broke off", "kind", job.Kind, "subject", job.SubjectID, "error", err)
		}
		return nil
	}))
	if err != nil {
		return err
	}
	<-ctx.Done()
	server.Shutdown()
	return nil
}

// Answer runs one job. That of an unknown kind stays in the outbox, for a worker of a newer version.
func (w Worker) Answer(ctx context.Context, job outbox.Job) error {
	known, isKnown := kinds[job.Kind]
	if !isKnown {
		return errors.New("this version of Tenure does not know that kind of job")
	}
	return known.handler(w)(ctx, job)
}

// CatchUp answers the outbox's jobs one by one and without the queue, until none is left.
func (w Worker) CatchUp(ctx context.Context) error {
	for {
		waiting, err := outbox.Waiting(ctx, w.Runner.DB.Read())
		if len(waiting) == 0 {
			return err
		}
		for _, job := range waiting {
			if err := w.Answer(ctx, job); err != nil {
				return fmt.Errorf("job %s: %w", job.Kind, err)
			}
		}
	}
}

// asynqLog passes asynq's messages on as warnings: whatever it loses, the sweep makes up for.
type asynqLog struct{ log *slog.Logger }

func (l asynqLog) Debug(args ...any) { l.log.Debug(fmt.Sprint(args...)) }
func (l asynqLog) Info(args ...any)  { l.log.Debug(fmt.Sprint(args...)) }
func (l asynqLog) Warn(args ...any)  { l.log.Warn(fmt.Sprint(args...)) }
func (l asynqLog) Error(args ...any) { l.log.Warn(fmt.Sprint(args...)) }
func (l asynqLog) Fatal(args ...any) { l.log.Error(fmt.Sprint(args...)) }
