// Package webhook tells other systems of a brand's events, at least once and always under one id.
package webhook

import (
	"context"
	"encoding/json"

	"tenure/ent"
	"tenure/ent/dispatch"
	entwebhook "tenure/ent/webhook"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/wire/hook"
)

// Courier keeps webhooks, and sends their messages.
type Courier struct {
	DB  *db.DB
	Box *secret.Box
	// PublicURL, if set, gives each task in a message its address.
	PublicURL string
}

// target is what is sealed of a webhook.
type target struct {
	URL     string       `json:"url"`
	Secrets hook.Secrets `json:"secrets"`
}

func (c Courier) unseal(row *ent.Webhook) (to target, err error) {
	encoded, err := c.Box.Open("webhook "+row.ID, row.Sealed)
	if err == nil {
		err = json.Unmarshal([]byte(encoded), &to)
	}
	return to, err
}

func (c Courier) seal(id string, to target) ([]byte, error) {
	encoded, err := json.Marshal(to)
	return c.Box.Seal("webhook "+id, string(encoded)), err
}

// Get reads one webhook.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Webhook, error) {
	found, err := db.Found(conn.Webhook.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	return found, who.Require(found.BrandID, actor.ConnectionsManage)
}

// List reads a brand's webhooks by name.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Webhook, error) {
	if err := who.Require(brandID, actor.ConnectionsManage); err != nil {
		return nil, err
	}
	return conn.Webhook.Query().Where(entwebhook.BrandID(brandID)).Order(entwebhook.ByName(), entwebhook.ByID()).All(ctx)
}

// Log reads the messages of a webhook that the caller has been allowed to read, newest first.
func Log(ctx context.Context, conn db.Conn, webhookID string, page db.Page) (db.List[*ent.Dispatch], error) {
	return db.Paginate(ctx, conn.Dispatch.Query().Where(dispatch.WebhookID(webhookID)), page, db.NewestFirst, func(row *ent.Dispatch) string { return row.ID })
}

// lock takes a webhook, which whoever changes one of its messages does first.
func lock(ctx context.Context, tx *db.Tx, id string) (*ent.Webhook, error) {
	return tx.Webhook.Query().Where(entwebhook.ID(id)).ForUpdate(db.NoKey).Only(ctx)
}

func open(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Webhook, error) {
	locked, err := db.Found(lock(ctx, tx, id))
	if err != nil {
		return nil, err
	}
	return locked, who.Require(locked.BrandID, actor.ConnectionsManage)
}
