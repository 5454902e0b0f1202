package graph

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/throttle"
	"tenure/server/org/event"
	"tenure/server/work/webhook"
)

var testWebhooks = throttle.Limit{Name: "test-webhook", Count: 10, Period: time.Minute, Strict: true}

func (query) Webhooks(ctx context.Context, brandID string) ([]*ent.Webhook, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Webhook, error) {
		return webhook.List(ctx, conn, who, brandID)
	})
}

func (query) Webhook(ctx context.Context, id string) (*ent.Webhook, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Webhook, error) { return webhook.Get(ctx, conn, who, id) })
}

func (m mutation) SaveWebhook(ctx context.Context, in webhook.Input) (*webhook.Saved, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*webhook.Saved, error) { return m.Courier.Save(ctx, tx, who, in) })
}

func (m mutation) RotateWebhookSecret(ctx context.Context, id string, overlap *bool) (*webhook.Saved, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*webhook.Saved, error) {
		return m.Courier.RotateSecret(ctx, tx, who, id, input.Or(overlap, false))
	})
}

func (m mutation) TestWebhook(ctx context.Context, id string) (*ent.Dispatch, error) {
	return rationed(ctx, m.root, testWebhooks, func(who *actor.Actor) (*ent.Dispatch, error) { return m.Courier.Test(ctx, who, id) })
}

func (mutation) RemoveWebhook(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return webhook.Remove(ctx, tx, who, id) })
}

type (
	webhookResolver  struct{}
	dispatchResolver struct{}
)

func (*root) Webhook() generated.WebhookResolver   { return webhookResolver{} }
func (*root) Dispatch() generated.DispatchResolver { return dispatchResolver{} }

func (webhookResolver) Events(_ context.Context, row *ent.Webhook) ([]event.Kind, error) {
	return db.Map(row.Events, func(kind string) event.Kind { return event.Kind(kind) }), nil
}

func (webhookResolver) Trouble(ctx context.Context, row *ent.Webhook) (*view.Trouble, error) {
	return trouble(say(ctx, phrase.Stored(row.Trouble)), row.TroubleSince), nil
}

func (webhookResolver) Dispatches(ctx context.Context, row *ent.Webhook, first *int, after *string) (*view.DispatchConnection, error) {
	list, err := webhook.Log(ctx, scopeOf(ctx).db.Read(), row.ID, db.Page{First: first, After: after})
	return &view.DispatchConnection{List: list}, err
}

func (dispatchResolver) Event(_ context.Context, row *ent.Dispatch) (*event.Kind, error) {
	return (*event.Kind)(input.OrNull(row.Event)), nil
}

func (dispatchResolver) Task(ctx context.Context, row *ent.Dispatch) (*ent.Task, error) {
	return visibleTask(ctx, row.TaskID)
}

func (dispatchResolver) State(_ context.Context, row *ent.Dispatch) (webhook.State, error) {
	return webhook.State(row.State), nil
}

func (dispatchResolver) NextTryAt(_ context.Context, row *ent.Dispatch) (*time.Time, error) {
	if webhook.State(row.State) != webhook.Pending {
		return nil, nil
	}
	return row.DueAt, nil
}

func (dispatchResolver) Status(_ context.Context, row *ent.Dispatch) (*int, error) {
	if row.Status == 0 {
		return nil, nil
	}
	return &row.Status, nil
}

func (dispatchResolver) Reason(ctx context.Context, row *ent.Dispatch) (*string, error) {
	return input.OrNull(say(ctx, phrase.Stored(row.Problem))), nil
}
