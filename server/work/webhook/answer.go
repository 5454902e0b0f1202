package webhook

import (
	"context"
	"errors"
	"net/http"
	"time"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/org/brand"
	"tenure/server/org/notify"
	"tenure/server/wire/hook"
)

// The pauses between a message's tries, which add up to about three days.
var pauses = []time.Duration{
	time.Minute, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 18 * time.Hour, 24 * time.Hour,
}

// answer is how one try went. Without a status, it has a failure.
type answer struct {
	status  int
	failure error
}

func (a answer) record(ctx context.Context, tx *db.Tx, row *ent.Webhook, message *ent.Dispatch) (*ent.Dispatch, error) {
	if a.status/100 == 2 {
		if err := tx.Webhook.UpdateOne(row).ClearTrouble().ClearTroubleSince().Exec(ctx); err != nil {
			return nil, err
		}
		return end(tx, message, Delivered, phrase.Verbatim("")).SetStatus(a.status).Save(ctx)
	}
	problem := a.problem()
	troubled := tx.Webhook.UpdateOne(row).SetTrouble(problem.String())
	if row.TroubleSince == nil {
		troubled.SetTroubleSince(tx.Now)
	}
	if err := troubled.Exec(ctx); err != nil {
		return nil, err
	}

	var err error
	switch {
	case message.Event == "": // Whoever tests is looking on.
	case a.status == http.StatusGone:
		err = disable(ctx, tx, row)
	case message.Tries > len(pauses):
		err = tell(ctx, tx, row, notify.Notice{Kind: notify.WebhookGivenUp, OnceKey: "given up " + row.ID + tx.Now.Format(time.DateOnly)})
	default:
		return tx.Dispatch.UpdateOne(message).
			SetState(string(Pending)).SetDueAt(tx.Now.Add(pauses[message.Tries-1])).SetStatus(a.status).SetProblem(problem.String()).Save(ctx)
	}
	if err != nil {
		return nil, err
	}
	return end(tx, message, Failed, problem).SetStatus(a.status).Save(ctx)
}

func (a answer) problem() phrase.Text {
	switch {
	case errors.Is(a.failure, hook.ErrUnknownHost):
		return phrase.New("The receiver's host name was not found.")
	case errors.Is(a.failure, hook.ErrCertificate):
		return phrase.New("The receiver's TLS certificate is not trusted.")
	case errors.Is(a.failure, hook.ErrTimeout):
		return phrase.New("The receiver did not answer in time.")
	case a.failure != nil:
		return phrase.New("The connection to the receiver failed.")
	case a.status == http.StatusGone:
		return phrase.New("The receiver wants no more messages.")
	case a.status/100 == 3:
		return phrase.New("The receiver answered with a redirect, which is not followed. Enter the address that it leads to.")
	case a.status/100 == 4:
		return phrase.New("The receiver refused the message. Check the address and the secret.")
	default:
		return phrase.New("The receiver answered with an error.")
	}
}

// end also forgets the payload, so that the log holds nothing of a task.
func end(tx *db.Tx, message *ent.Dispatch, state State, why phrase.Text) *ent.DispatchUpdateOne {
	return tx.Dispatch.UpdateOne(message).SetState(string(state)).SetProblem(why.String()).SetPayload("").ClearDueAt()
}

func disable(ctx context.Context, tx *db.Tx, row *ent.Webhook, alsoTell ...string) error {
	if !row.Enabled {
		return nil
	}
	disabled, err := tx.Webhook.UpdateOne(row).SetEnabled(false).Save(ctx)
	if err != nil {
		return err
	}
	change := audit.Event{BrandID: row.BrandID, Action: "webhook.updated", SubjectID: row.ID, SubjectName: row.Name, Before: fields(row), After: fields(disabled)}
	if err := audit.Record(ctx, tx, nil, change); err != nil {
		return err
	}
	return tell(ctx, tx, row, notify.Notice{Kind: notify.WebhookDisabled}, alsoTell...)
}

func tell(ctx context.Context, tx *db.Tx, row *ent.Webhook, notice notify.Notice, others ...string) error {
	managers, err := brand.Holders(ctx, tx.Conn, row.BrandID, actor.ConnectionsManage)
	if err != nil {
		return err
	}
	notice.BrandID, notice.Detail = row.BrandID, row.Name
	return notify.Send(ctx, tx, notice, append(managers, others...)...)
}
