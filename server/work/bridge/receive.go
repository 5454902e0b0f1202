package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"tenure/ent"
	entbridge "tenure/ent/bridge"
	"tenure/ent/bridgearrival"
	"tenure/ent/bridgethread"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/guard/effect"
	"tenure/server/wire/chatapp"
)

// ArrivalJob is the kind of job that handles what one person has sent.
const ArrivalJob = "chat-arrival"

const arrivalsAMinute = 30

// arrival is what is stored of a delivery until it has been handled.
type arrival struct {
	chatapp.Delivery
	// TooMany marks the first one beyond a person's limit. Those after it are dropped.
	TooMany bool `json:"tooMany,omitempty"`
	// RetryAt is set while it waits for a busy chat, without a job. The sender's later ones wait behind it.
	RetryAt time.Time `json:"retryAt,omitzero"`
}

// Accept verifies and stores a request to an app's address, and gives what to answer.
func (x Exchange) Accept(ctx context.Context, id string, header http.Header, body []byte) ([]byte, error) {
	conn := x.DB.Read()
	row, err := db.Found(conn.Bridge.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	l, err := x.open(row)
	if err != nil || l.chat == nil || !IsSetUp(row) {
		return nil, cmp.Or(err, fault.NotFound())
	}
	delivery, err := l.chat.Receive(ctx, l.app, chatapp.Request{Header: header, Body: body, Now: conn.Now})
	switch {
	case errors.Is(err, chatapp.ErrForged) || errors.Is(err, chatapp.ErrForeign):
		return nil, fault.Forbidden("This request is not from the app's own workspace.")
	case errors.Is(err, chatapp.ErrMalformed):
		return nil, fault.Invalid("body", "This request cannot be read.")
	case err != nil:
		return nil, err
	}
	return delivery.Answer, x.keep(ctx, row, delivery)
}

// keep stores a delivery once. One that is not meant for Tenure leaves nothing, not even its key.
func (x Exchange) keep(ctx context.Context, row *ent.Bridge, delivery chatapp.Delivery) error {
	var key, userKey string
	switch message, click := delivery.Message, delivery.Click; {
	case click != nil:
		key, userKey = click.Key, click.UserID
	case message != nil && !message.From.Outsider:
		called, err := callsMember(ctx, x.DB.Read(), row, message)
		if err != nil {
			return err
		}
		message.Addressed = message.Addressed || called
		if meant, err := mayBeMeant(ctx, x.DB.Read(), row, message); !meant {
			return err
		}
		key, userKey = message.Key, message.From.ID
	case delivery.Answer == nil:
		return nil
	}
	return x.DB.Write(ctx, func(tx *db.Tx) error {
		if row.HeardAt == nil || tx.Now.Sub(*row.HeardAt) > time.Minute {
			live.Touch(tx, row.BrandID)
			if err := tx.Bridge.Update().Where(entbridge.ID(row.ID)).SetHeardAt(tx.Now).Exec(ctx); err != nil {
				return err
			}
		}
		if key == "" || !row.Enabled {
			return nil
		}
		return storeOnce(ctx, tx, row.ID, effect.Fingerprint(key), senderOf(row, userKey), delivery)
	})
}

// mayBeMeant also takes what follows an arrival that still waits, since that may yet become the thread's task.
// It looks at the arrivals first: one that is handled meanwhile has then left its thread.
func mayBeMeant(ctx context.Context, conn db.Conn, row *ent.Bridge, message *chatapp.Message) (bool, error) {
	if !message.Addressed && message.Place.Thread != "" {
		if waits, err := conn.BridgeArrival.Query().Where(bridgearrival.Sender(senderOf(row, message.From.ID)), bridgearrival.PayloadNotNil()).Exist(ctx); waits || err != nil {
			return waits, err
		}
	}
	return isMeant(ctx, conn, row, message)
}

// isMeant takes a message without a mention only from whoever gave a task in that thread.
func isMeant(ctx context.Context, conn db.Conn, row *ent.Bridge, message *chatapp.Message) (bool, error) {
	if message.Addressed || message.Place.Thread == "" {
		return message.Addressed, nil
	}
	return conn.BridgeThread.Query().Where(inPlace(row, message.Place), bridgethread.UserKey(message.From.ID)).Exist(ctx)
}

func senderOf(row *ent.Bridge, userKey string) string { return effect.Fingerprint(row.ID, userKey) }

func storeOnce(ctx context.Context, tx *db.Tx, bridgeID, key, sender string, delivery chatapp.Delivery) error {
	if err := tx.Serialize(ctx, "chat sender "+sender); err != nil {
		return err
	}
	if known, err := tx.BridgeArrival.Query().Where(bridgearrival.BridgeID(bridgeID), bridgearrival.Key(key)).Exist(ctx); known || err != nil {
		return err
	}
	recent, err := tx.BridgeArrival.Query().Where(bridgearrival.Sender(sender), bridgearrival.CreatedAtGT(tx.Now.Add(-time.Minute))).Count(ctx)
	if err != nil || recent > arrivalsAMinute {
		return err
	}
	payload, err := json.Marshal(arrival{Delivery: delivery, TooMany: recent == arrivalsAMinute})
	if err != nil {
		return err
	}
	if err := tx.BridgeArrival.Create().SetCreatedAt(tx.Now).SetBridgeID(bridgeID).SetKey(key).SetSender(sender).SetPayload(string(payload)).Exec(ctx); err != nil {
		return err
	}
	return outbox.Add(ctx, tx, ArrivalJob, sender)
}
