package webhook

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/dispatch"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/wire/hook"
)

// Job is the kind of job that tries one message.
const Job = "webhook"

const (
	// After this long, a try counts as lost with its process, and is made again.
	sendingTime = time.Minute
	logLife     = 30 * 24 * time.Hour
	sweepBatch  = 500
)

// State is how a message stands. Until it ends, it has either a job or a due time, or is held for a person.
type State string

// The states, as the API spells them.
const (
	Pending   State = "PENDING"
	Sending   State = "SENDING"
	Held      State = "HELD"
	Delivered State = "DELIVERED"
	Failed    State = "FAILED"
	Dropped   State = "DROPPED"
)

// try is a message that one process is sending.
type try struct {
	message *ent.Dispatch
	to      target
}

// Run tries one message.
func (c Courier) Run(ctx context.Context, job outbox.Job) error {
	begun, err := db.Write(ctx, c.DB, func(tx *db.Tx) (*try, error) {
		if taken, err := outbox.Take(ctx, tx, job); !taken {
			return nil, err
		}
		row, message, err := hold(ctx, tx, job.SubjectID)
		if message == nil || State(message.State) != Pending {
			return nil, err
		}
		if sends, err := admit(ctx, tx, row, message); !sends {
			return nil, err
		}
		return c.begin(ctx, tx, row, message)
	})
	if begun == nil || err != nil {
		return err
	}
	_, err = c.send(ctx, begun)
	return err
}

// Test sends one message at once.
func (c Courier) Test(ctx context.Context, who *actor.Actor, id string) (*ent.Dispatch, error) {
	begun, err := db.Write(ctx, c.DB, func(tx *db.Tx) (*try, error) {
		row, err := open(ctx, tx, who, id)
		if err != nil {
			return nil, err
		}
		payload, err := encode(testType, tx.Now, object{"brandId": row.BrandID})
		if err != nil {
			return nil, err
		}
		message, err := tx.Dispatch.Create().SetCreatedAt(tx.Now).SetWebhookID(id).SetEvent("").SetPayload(payload).SetState(string(Pending)).Save(ctx)
		if err != nil {
			return nil, err
		}
		return c.begin(ctx, tx, row, message)
	})
	if err != nil {
		return nil, err
	}
	return c.send(context.WithoutCancel(ctx), begun)
}

// hold locks a message by its webhook. It gives nil for one that has been removed.
func hold(ctx context.Context, tx *db.Tx, id string) (*ent.Webhook, *ent.Dispatch, error) {
	found, err := db.OrNil(tx.Dispatch.Query().Where(dispatch.ID(id)).Select(dispatch.FieldWebhookID).Only(ctx))
	if found == nil {
		return nil, nil, err
	}
	row, err := db.OrNil(lock(ctx, tx, found.WebhookID))
	if row == nil {
		return nil, nil, err
	}
	live.Touch(tx, row.BrandID)
	message, err := db.OrNil(tx.Dispatch.Query().Where(dispatch.ID(id)).ForUpdate(db.NoKey).Only(ctx))
	return row, message, err
}

// admit drops a message that must no longer leave. A receiver in trouble gets one try at a time, so that
// its timeouts cannot fill the pool.
func admit(ctx context.Context, tx *db.Tx, row *ent.Webhook, message *ent.Dispatch) (bool, error) {
	if !row.Enabled {
		return false, end(tx, message, Dropped, phrase.New("The webhook was switched off.")).Exec(ctx)
	}
	if message.TaskID != nil {
		switch isPublic, err := tx.Task.Query().Where(enttask.ID(*message.TaskID), enttask.Private(false)).Exist(ctx); {
		case err != nil:
			return false, err
		case !isPublic:
			return false, end(tx, message, Dropped, phrase.New("The task has become private.")).Exec(ctx)
		}
	}
	if row.TroubleSince == nil {
		return true, nil
	}
	busy, err := tx.Dispatch.Query().Where(dispatch.WebhookID(row.ID), dispatch.DueAtGT(tx.Now), dispatch.State(string(Sending))).Exist(ctx)
	if busy {
		err = tx.Dispatch.UpdateOne(message).SetDueAt(tx.Now).Exec(ctx)
	}
	return !busy && err == nil, err
}

func (c Courier) begin(ctx context.Context, tx *db.Tx, row *ent.Webhook, message *ent.Dispatch) (*try, error) {
	to, err := c.unseal(row)
	if err != nil {
		return nil, err
	}
	message, err = tx.Dispatch.UpdateOne(message).SetState(string(Sending)).AddTries(1).SetTriedAt(tx.Now).SetDueAt(tx.Now.Add(sendingTime)).Save(ctx)
	return &try{message, to}, err
}

// send makes a try and records it, unless another has taken its place.
func (c Courier) send(ctx context.Context, begun *try) (*ent.Dispatch, error) {
	now, body := *begun.message.TriedAt, []byte(begun.message.Payload)
	var got answer
	got.status, got.failure = hook.Send(ctx, begun.to.URL, hook.Sign(begun.to.Secrets.At(now), begun.message.ID, now, body), body)
	if ctx.Err() != nil {
		return nil, nil //nolint:nilerr // The worker is stopping, and the sweep takes the message up again.
	}
	return db.Write(ctx, c.DB, func(tx *db.Tx) (*ent.Dispatch, error) {
		row, message, err := hold(ctx, tx, begun.message.ID)
		if message == nil || message.Tries != begun.message.Tries {
			return begun.message, err
		}
		return got.record(ctx, tx, row, message)
	})
}

// SweepDue offers the messages whose next try is due, or whose sender has gone.
func SweepDue(ctx context.Context, tx *db.Tx) error {
	ids, err := tx.Dispatch.Query().Where(dispatch.DueAtLTE(tx.Now)).Order(dispatch.ByDueAt()).Limit(sweepBatch).ForUpdate(db.SkipLocked).IDs(ctx)
	if len(ids) == 0 {
		return err
	}
	for _, id := range ids {
		if err := outbox.Add(ctx, tx, Job, id); err != nil {
			return err
		}
	}
	return tx.Dispatch.Update().Where(dispatch.IDIn(ids...)).SetState(string(Pending)).ClearDueAt().Exec(ctx)
}

// RemoveOld deletes old messages that have ended.
func RemoveOld(ctx context.Context, tx *db.Tx) error {
	_, err := tx.Dispatch.Delete().Where(dispatch.StateNotIn(string(Pending), string(Sending)), dispatch.CreatedAtLT(tx.Now.Add(-logLife))).Exec(ctx)
	return err
}
