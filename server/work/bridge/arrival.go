package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"tenure/ent"
	entbridge "tenure/ent/bridge"
	"tenure/ent/bridgearrival"
	"tenure/ent/bridgepost"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/wire/chatapp"
)

// For so long after it has come, a message waits for a busy chat to say who wrote it and where.
const lookUpTime = 5 * time.Minute

// RunArrivals handles what one person has sent, in order. Each arrival loses its payload in the transaction
// in which it has its effect, so it has that once, however many workers try.
func (x Exchange) RunArrivals(ctx context.Context, job outbox.Job) error {
	for {
		next, err := db.OrNil(x.DB.Read().BridgeArrival.Query().
			Where(bridgearrival.Sender(job.SubjectID), bridgearrival.PayloadNotNil()).Order(bridgearrival.ByID()).First(ctx))
		if err != nil {
			return err
		}
		if next == nil || strings.Contains(next.Payload, postponed) {
			return x.DB.Write(ctx, func(tx *db.Tx) error { _, err := outbox.Take(ctx, tx, job); return err })
		}
		if err := x.handle(ctx, next); err != nil {
			return err
		}
	}
}

func (x Exchange) handle(ctx context.Context, stored *ent.BridgeArrival) error {
	conn := x.DB.Read()
	row, err := db.OrNil(conn.Bridge.Query().Where(entbridge.ID(stored.BridgeID), entbridge.Enabled(true)).Only(ctx))
	if err != nil {
		return err
	}
	var in arrival
	isUsable := json.Unmarshal([]byte(stored.Payload), &in) == nil && row != nil
	if isUsable && in.Message != nil {
		if isUsable, err = isMeant(ctx, conn, row, in.Message); err != nil {
			return err
		}
	}
	if isUsable && in.Message != nil {
		l, err := x.open(row)
		if err != nil {
			return err
		}
		message := *in.Message
		failed := chatapp.ErrorOf(l.chat.Complete(ctx, l.app, &message))
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if failed != nil && failed.Failure == chatapp.Busy {
			if at := x.DB.Read().Now.Add(max(failed.RetryAfter, firstPause)); at.Sub(stored.CreatedAt) <= lookUpTime {
				return setRetry(ctx, conn, stored.ID, in, at)
			}
		}
		in.Message, isUsable = &message, !message.From.Outsider // A room that cannot be looked up counts as closed.
	}
	return x.DB.Write(ctx, func(tx *db.Tx) error {
		taken, err := tx.BridgeArrival.Update().Where(bridgearrival.ID(stored.ID), bridgearrival.PayloadNotNil()).ClearPayload().Save(ctx)
		if taken == 0 || !isUsable {
			return err
		}
		return x.act(ctx, tx, row, in)
	})
}

// postponed is in the payload of an arrival with a RetryAt, and of no other: in a text, the quotes would be escaped.
const postponed = `,"retryAt":"`

func setRetry(ctx context.Context, conn db.Conn, id string, in arrival, at time.Time) error {
	in.RetryAt = at
	payload, err := json.Marshal(in)
	if err != nil {
		return err
	}
	return conn.BridgeArrival.Update().Where(bridgearrival.ID(id), bridgearrival.PayloadNotNil()).SetPayload(string(payload)).Exec(ctx)
}

// resumeArrivals gives a job again to those that have waited long enough.
func resumeArrivals(ctx context.Context, tx *db.Tx) error {
	waiting, err := tx.BridgeArrival.Query().Where(bridgearrival.PayloadContains(postponed)).Order(bridgearrival.ByID()).Limit(sweepBatch).ForUpdate(db.SkipLocked).All(ctx)
	for _, stored := range waiting {
		var in arrival
		if json.Unmarshal([]byte(stored.Payload), &in) == nil && in.RetryAt.After(tx.Now) {
			continue
		}
		if err := cmp.Or(setRetry(ctx, tx.Conn, stored.ID, in, time.Time{}), outbox.Add(ctx, tx, ArrivalJob, stored.Sender)); err != nil {
			return err
		}
	}
	return err
}

// act does what a person asks for, with their present rights, and tells them in private why it cannot.
func (x Exchange) act(ctx context.Context, tx *db.Tx, row *ent.Bridge, in arrival) (err error) {
	from := addressee{app: row}
	if in.Click != nil {
		from.place, from.userKey = in.Click.Place, in.Click.UserID
	} else {
		from.place, from.userKey = in.Message.Place, in.Message.From.ID
	}
	if from.person, err = personOf(ctx, tx.Conn, row, from.userKey); err != nil {
		return err
	}
	err = tx.Attempt(ctx, func() error {
		switch {
		case in.TooMany:
			return fault.RateLimited("That is more than %d messages in a minute, so I have dropped this one and will drop more. Wait a minute.", arrivalsAMinute)
		case in.Click != nil:
			return x.decide(ctx, tx, from, in.Click)
		case from.person != nil:
			return hear(ctx, tx, from, in.Message)
		case in.Message.Addressed:
			return greet(ctx, tx, from, in.Message)
		}
		return nil
	})
	if refusal := fault.From(err); refusal != nil {
		return from.tell(ctx, tx, bridgepost.KindPrivateNote, phrase.New("That did not work. %s", refusal.Text), nil)
	}
	return err
}
