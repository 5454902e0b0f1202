package webhook

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"tenure/ent"
	"tenure/ent/dispatch"
	"tenure/ent/predicate"
	entwebhook "tenure/ent/webhook"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/org/notify"
)

var mayHaveLeft = phrase.New("A backup was restored. The receiver may already have been told of this.")

// HoldUnsent makes every message that a restored backup had yet to send wait for a person.
func HoldUnsent(ctx context.Context, tx *db.Tx) error {
	rows, err := tx.Webhook.Query().Order(entwebhook.ByID()).ForUpdate(db.NoKey).All(ctx)
	for _, row := range rows {
		if err := holdBack(ctx, tx, row, dispatch.StateIn(string(Pending), string(Sending))); err != nil {
			return err
		}
	}
	return err
}

func holdBack(ctx context.Context, tx *db.Tx, row *ent.Webhook, which predicate.Dispatch) error {
	held, err := tx.Dispatch.Update().Where(dispatch.WebhookID(row.ID), which).SetState(string(Held)).SetProblem(mayHaveLeft.String()).ClearDueAt().Save(ctx)
	if held == 0 {
		return err
	}
	live.Touch(tx, row.BrandID)
	return tell(ctx, tx, row, notify.Notice{Kind: notify.WebhookHeld, OnceKey: "held " + row.ID + tx.Now.Format(time.DateOnly)})
}

// HeldOf queries the messages of a webhook that wait for a person.
func HeldOf(conn db.Conn, webhookID string) *ent.DispatchQuery {
	return conn.Dispatch.Query().Where(dispatch.WebhookID(webhookID), dispatch.State(string(Held)))
}

// SettleHeld sends or drops a webhook's held messages: one of them, or all. It counts them.
func SettleHeld(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, messageID *string, send bool) (int, error) {
	row, err := open(ctx, tx, who, id)
	if err != nil {
		return 0, err
	}
	query := HeldOf(tx.Conn, id)
	if messageID != nil {
		if _, err := db.Found(tx.Dispatch.Query().Where(dispatch.ID(*messageID), dispatch.WebhookID(id)).OnlyID(ctx)); err != nil {
			return 0, err
		}
		query.Where(dispatch.ID(*messageID))
	}
	held, err := query.Order(dispatch.ByID()).Select(dispatch.FieldID).All(ctx)
	if len(held) == 0 {
		return 0, err
	}
	action := "webhook.held_dropped"
	for _, message := range held {
		if send {
			action = "webhook.held_sent"
			err = cmp.Or(tx.Dispatch.UpdateOne(message).SetState(string(Pending)).ClearProblem().Exec(ctx), outbox.Add(ctx, tx, Job, message.ID))
		} else {
			err = end(tx, message, Dropped, phrase.New("A person dropped it after a restore.")).Exec(ctx)
		}
		if err != nil {
			return 0, err
		}
	}
	return len(held), audit.Record(ctx, tx, who, audit.Event{
		BrandID: row.BrandID, Action: action, SubjectID: id, SubjectName: row.Name, After: audit.Fields{"messages": strconv.Itoa(len(held))},
	})
}
