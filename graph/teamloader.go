package graph

import (
	"context"

	"tenure/ent"
	entchannel "tenure/ent/channel"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/work/chain"
	"tenure/server/work/chat"
)

// teamLoaders batch the reads of conversations and chains.
type teamLoaders struct {
	post          loader[*ent.Post]
	threadOfPost  loader[chat.Thread]
	workOfChannel loader[[]*ent.Entry]

	// These three give only what the caller may read.
	channel       loader[*ent.Channel]
	unreadOfBrand loader[map[string]int]
	tasksOfChain  loader[[]*ent.Task]
}

func newTeamLoaders(database *db.DB) teamLoaders {
	return teamLoaders{
		post:          byID(database, func(conn db.Conn) *ent.PostQuery { return conn.Post.Query() }, func(row *ent.Post) string { return row.ID }),
		threadOfPost:  keyed(database, chat.Threads),
		workOfChannel: many(database, func(row *ent.Entry) string { return *row.ChannelID }, chat.OpenWork),

		channel: one(database, func(row *ent.Channel) string { return row.ID },
			asCaller(func(ctx context.Context, conn db.Conn, who *actor.Actor, ids ...string) ([]*ent.Channel, error) {
				return chat.Channels(conn, who).Where(entchannel.IDIn(ids...)).All(ctx)
			})),
		unreadOfBrand: keyed(database, asCaller(unreadOfBrands)),
		tasksOfChain:  many(database, func(row *ent.Task) string { return row.ChainID }, asCaller(chain.Tasks)),
	}
}

func asCaller[Result any](from func(ctx context.Context, conn db.Conn, who *actor.Actor, ids ...string) (Result, error)) fetch[Result] {
	return func(ctx context.Context, _ db.Conn, ids ...string) (Result, error) {
		return read(ctx, func(conn db.Conn, who *actor.Actor) (Result, error) { return from(ctx, conn, who, ids...) })
	}
}

func unreadOfBrands(ctx context.Context, conn db.Conn, who *actor.Actor, ids ...string) (all map[string]map[string]int, err error) {
	all = map[string]map[string]int{}
	for _, id := range ids {
		if all[id], err = chat.Unread(ctx, conn, who, id); err != nil {
			return nil, err
		}
	}
	return all, nil
}
