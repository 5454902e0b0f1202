// Package agentchat keeps people's conversations with their agents. A conversation exists only for its
// person. Each message starts a run: an inbox entry, which holds the message and the answer.
//
// Whoever changes a conversation holds its lock, then its run's.
package agentchat

import (
	"context"

	"tenure/ent"
	entchat "tenure/ent/agentchat"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/permit"
	"tenure/server/org/inbox"
)

func own(conn db.Conn, who *actor.Actor) *ent.AgentChatQuery {
	return conn.AgentChat.Query().Where(entchat.AccountID(who.ID), entchat.BrandIDIn(who.BrandIDs()...))
}

// Get reads one of the actor's conversations.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.AgentChat, error) {
	return db.Found(own(conn, who).Where(entchat.ID(id)).Only(ctx))
}

// Lock is Get for a change.
func Lock(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.AgentChat, error) {
	return db.Found(own(tx.Conn, who).Where(entchat.ID(id)).ForUpdate(db.NoKey).First(ctx))
}

// List reads the actor's conversations in a brand, the one with the latest message first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.AgentChat, error) {
	if err := who.Require(brandID); err != nil {
		return nil, err
	}
	return own(conn, who).Where(entchat.BrandID(brandID)).Order(ent.Desc(entchat.FieldLastMessageAt, entchat.FieldID)).All(ctx)
}

// Runs reads the runs of conversations that the caller has been allowed to read, oldest first.
func Runs(ctx context.Context, conn db.Conn, chatIDs ...string) ([]*ent.Entry, error) {
	return conn.Entry.Query().Where(entry.SubjectIDIn(chatIDs...)).Order(entry.ByID()).All(ctx)
}

// OpenRuns is Runs for those that have not ended. A conversation has at most one.
func OpenRuns(ctx context.Context, conn db.Conn, chatIDs ...string) ([]*ent.Entry, error) {
	return conn.Entry.Query().Where(entry.SubjectIDIn(chatIDs...), inbox.Open).All(ctx)
}

// Actions reads the changes that were made or proposed in runs, oldest first.
func Actions(ctx context.Context, conn db.Conn, runIDs ...string) ([]*ent.Effect, error) {
	return conn.Effect.Query().Where(enteffect.EntryIDIn(runIDs...), enteffect.TypeNEQ(string(permit.Read))).Order(enteffect.ByID()).All(ctx)
}
