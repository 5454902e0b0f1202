// Package bridge lets people reach members from Slack or Teams, and decide approvals there.
//
// A message becomes a task of the person who wrote it, and a follow-up a comment. The member's questions and
// reports go back into that thread: at once where only the company reads, and else through the gate.
// Whatever comes in is a row before it is acknowledged, and whatever goes out is one before it leaves.
package bridge

import (
	"cmp"
	"context"
	"encoding/json"

	"tenure/ent"
	entbridge "tenure/ent/bridge"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/secret"
	"tenure/server/guard/effect"
	"tenure/server/org/notify"
	"tenure/server/org/trouble"
	"tenure/server/wire/chatapp"
)

// Provider is a chat.
type Provider = entbridge.Provider

// The chats.
const (
	Slack = entbridge.ProviderSlack
	Teams = entbridge.ProviderTeams
)

// Name is what people call a chat.
func Name(provider Provider) string {
	return map[Provider]string{Slack: "Slack", Teams: "Teams"}[provider]
}

// Exchange keeps the brands' apps, and passes messages between them and Tenure.
type Exchange struct {
	DB        *db.DB
	Box       *secret.Box
	Gate      effect.Gate
	Providers map[Provider]chatapp.Provider
	// PublicURL, if set, replaces the address under which an app was saved.
	PublicURL string
}

// line is an app, ready to be called.
type line struct {
	*ent.Bridge
	chat chatapp.Provider
	app  chatapp.App
}

func (x Exchange) open(row *ent.Bridge) (line, error) {
	l := line{row, x.Providers[row.Provider], chatapp.App{
		Identity: chatapp.Identity{AppID: row.AppID, TenantID: row.TenantID, TenantName: row.TenantName, BotID: row.BotID},
	}}
	encoded, err := x.Box.Open("bridge "+row.ID, row.Sealed)
	if err == nil {
		err = json.Unmarshal([]byte(encoded), &l.app.Secrets)
	}
	return l, err
}

func (x Exchange) seal(id string, secrets chatapp.Secrets) ([]byte, error) {
	encoded, err := json.Marshal(secrets)
	return x.Box.Seal("bridge "+id, string(encoded)), err
}

// Origin is the address under which an app's people, and its chat, reach Tenure.
func (x Exchange) Origin(row *ent.Bridge) string { return cmp.Or(x.PublicURL, row.Origin) }

// Endpoint is where the chat sends what happens.
func (x Exchange) Endpoint(row *ent.Bridge) string { return x.Origin(row) + "/chat/" + row.ID }

// IsSetUp reports whether an app has credentials that have once worked.
func IsSetUp(row *ent.Bridge) bool { return row.TenantID != "" }

// Get reads one app.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Bridge, error) {
	found, err := db.Found(conn.Bridge.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	return found, who.Require(found.BrandID, actor.ConnectionsManage)
}

// List reads a brand's apps.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Bridge, error) {
	if err := who.Require(brandID, actor.ConnectionsManage); err != nil {
		return nil, err
	}
	return conn.Bridge.Query().Where(entbridge.BrandID(brandID)).Order(entbridge.ByProvider()).All(ctx)
}

func beginTrouble(ctx context.Context, tx *db.Tx, row *ent.Bridge, problem string) error {
	live.Touch(tx, row.BrandID)
	return trouble.Begin(ctx, tx, tx.Bridge.Update().Where(entbridge.ID(row.ID), entbridge.TroubleSinceIsNil()), problem,
		notify.Notice{Kind: notify.ChatBroken, BrandID: row.BrandID, Detail: Name(row.Provider)}, nil)
}

// endTrouble leaves the trouble of an app that still cannot hear.
func endTrouble(ctx context.Context, tx *db.Tx, row *ent.Bridge) error {
	ended, err := tx.Bridge.Update().
		Where(entbridge.ID(row.ID), entbridge.TroubleSinceNotNil(), entbridge.Or(entbridge.Listens(false), entbridge.Connected(true))).
		ClearTrouble().ClearTroubleSince().Save(ctx)
	if ended > 0 {
		live.Touch(tx, row.BrandID)
	}
	return err
}
