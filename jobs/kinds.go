package jobs

import (
	"context"

	"tenure/server/admin/backup"
	"tenure/server/admin/exam"
	"tenure/server/admin/privacy"
	"tenure/server/agent/session"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/growth/correction"
	"tenure/server/growth/lesson"
	"tenure/server/growth/spotcheck"
	"tenure/server/growth/trackrecord"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/org/event"
	"tenure/server/org/inbox"
	"tenure/server/work/bridge"
	"tenure/server/work/crawl"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
	"tenure/server/work/recall"
	"tenure/server/work/routine"
	"tenure/server/work/task"
	"tenure/server/work/watch"
	"tenure/server/work/webhook"
)

// Each pool has one queue, and waits for no other's places. Every queue is polled, so there are few.
const (
	sessionPool  = "session"
	effectPool   = "effect"
	mailPool     = "mail"
	recordPool   = "record"
	learningPool = "learning"
	watchPool    = "watch"
	webhookPool  = "webhook"
)

const (
	effectsAtOnce  = 16
	mailsAtOnce    = 4
	recordsAtOnce  = 4
	lessonsAtOnce  = 8
	webhooksAtOnce = 16
)

type handler func(context.Context, outbox.Job) error

// kind is a kind of job: its pool, and how a worker answers it.
type kind struct {
	pool    string
	handler func(Worker) handler
}

var kinds = map[string]kind{
	inbox.WakeJob: {sessionPool, func(w Worker) handler { return w.Runner.Run }},
	effect.Job:    {effectPool, func(w Worker) handler { return w.Runner.Gate.Run }},

	mail.NoticesJob: {mailPool, func(w Worker) handler { return w.Post.RunNotices }},
	mail.DigestJob:  {mailPool, func(w Worker) handler { return w.Post.RunNotices }},
	mail.ResetJob:   {mailPool, func(w Worker) handler { return w.Post.RunReset }},

	session.LossJob: {recordPool, func(w Worker) handler { return atomic(w.Runner.WeighLoss)(w) }},

	verdict.Job:         {recordPool, atomic(weigh)},
	effect.DrawJob:      {recordPool, atomic(spotcheck.Draw)},
	permit.ChangedJob:   {recordPool, atomic(trackrecord.Review)},
	audit.CorrectionJob: {recordPool, atomic(correction.Detect)},

	event.Job:        {recordPool, func(w Worker) handler { return atomic(w.spread)(w) }},
	event.OutcomeJob: {recordPool, atomic(routine.HearOutcome)},
	routine.Job:      {recordPool, atomic(routine.Fire)},
	webhook.Job:      {webhookPool, func(w Worker) handler { return w.Courier.Run }},

	task.BridgeJob:    {recordPool, atomic(bridge.Relay)},
	effect.MirrorJob:  {recordPool, atomic(bridge.Mirror)},
	bridge.ListenJob:  {recordPool, func(w Worker) handler { return w.Ear.RunListen }},
	bridge.ArrivalJob: {webhookPool, func(w Worker) handler { return w.Chats.RunArrivals }},
	bridge.PostJob:    {webhookPool, func(w Worker) handler { return w.Chats.RunPost }},

	watch.Job: {watchPool, func(w Worker) handler { return w.Watcher.Run }},
	crawl.Job: {watchPool, func(w Worker) handler { return crawl.Crawler{Browser: w.Watcher.Browser}.Run }},

	mailbox.Job: {watchPool, func(w Worker) handler { return w.Mailboxes.Run }},

	backup.Job:  {watchPool, func(w Worker) handler { return w.Keeper.Run }},
	privacy.Job: {watchPool, func(w Worker) handler { return w.Privacy.Fulfil }},

	verdict.LearnJob: {learningPool, func(w Worker) handler { return w.Learner.Run }},
	exam.Job:         {learningPool, func(w Worker) handler { return w.examiner().Run }},
	recall.EmbedJob:  {learningPool, func(w Worker) handler { return w.Learner.Shelf.Index.Run }},
}

func (w Worker) examiner() exam.Examiner {
	return exam.Examiner{DB: w.Learner.DB, Meter: w.Learner.Meter, Shelf: w.Learner.Shelf}
}

// atomic answers a job in the transaction that takes it, so that it has its effect exactly once.
func atomic(change func(ctx context.Context, tx *db.Tx, subjectID string) error) func(Worker) handler {
	return func(w Worker) handler {
		return func(ctx context.Context, job outbox.Job) error {
			return w.Runner.DB.Write(ctx, func(tx *db.Tx) error {
				if taken, err := outbox.Take(ctx, tx, job); !taken {
					return err
				}
				return change(ctx, tx, job.SubjectID)
			})
		}
	}
}

func weigh(ctx context.Context, tx *db.Tx, verdictID string) error {
	judged, err := tx.Verdict.Get(ctx, verdictID)
	if err != nil {
		return err
	}
	if err := trackrecord.Assess(ctx, tx, judged); err != nil {
		return err
	}
	return lesson.Heed(ctx, tx, judged)
}

// spread hands an event to its listeners, unless its task has become private or been erased since.
func (w Worker) spread(ctx context.Context, tx *db.Tx, subject string) error {
	heard, on, err := event.Read(ctx, tx.Conn, subject)
	if err != nil || on.Private || on.ErasedAt != nil {
		return err
	}
	if err := routine.Hear(ctx, tx, heard, on); err != nil {
		return err
	}
	return w.Courier.Announce(ctx, tx, heard, on)
}
