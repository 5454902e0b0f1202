// Package chat keeps direct conversations and team channels. Towards members it only writes inbox entries,
// and only a person's message starts work. No message is written to the audit log.
//
// Whoever writes to a channel holds its lock, and then that of an entry's chain and the entry's own.
package chat

import (
	"context"
	"database/sql"
	"slices"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/lib/pq"

	"tenure/ent"
	entchannel "tenure/ent/channel"
	"tenure/ent/entry"
	entparticipant "tenure/ent/participant"
	entpost "tenure/ent/post"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/inbox"
)

const (
	directsListed = 200
	unreadLimit   = 100
)

// Readable matches the channels that the actor may read.
func Readable(who *actor.Actor) predicate.Channel {
	brandIDs := slices.DeleteFunc(who.BrandIDs(), func(id string) bool { return !who.Holds(id, actor.TasksView) })
	return entchannel.And(entchannel.BrandIDIn(brandIDs...), entchannel.Or(entchannel.KindEQ(entchannel.KindTeam), with(who.ID)))
}

func with(accountID string) predicate.Channel {
	return entchannel.HasParticipantsWith(entparticipant.AccountID(accountID))
}

// Channels queries those that the actor may read, each with its participants.
func Channels(conn db.Conn, who *actor.Actor) *ent.ChannelQuery {
	return conn.Channel.Query().Where(Readable(who)).WithParticipants(func(query *ent.ParticipantQuery) { query.Order(entparticipant.ByID()) })
}

// Get reads one channel.
func Get(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Channel, error) {
	return db.Found(Channels(conn, who).Where(entchannel.ID(id)).Only(ctx))
}

// List reads a brand's team channels by name, and then the actor's latest direct conversations.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*ent.Channel, error) {
	if err := who.Require(brandID, actor.TasksView); err != nil {
		return nil, err
	}
	team, err := Channels(conn, who).Where(entchannel.BrandID(brandID), entchannel.KindEQ(entchannel.KindTeam)).Order(entchannel.ByKey()).All(ctx)
	if err != nil {
		return nil, err
	}
	direct, err := Channels(conn, who).
		Where(entchannel.BrandID(brandID), entchannel.KindEQ(entchannel.KindDirect), entchannel.Or(entchannel.LastPostIDNotNil(), entchannel.CreatorID(who.ID))).
		Order(entchannel.ByLastPostID(entsql.OrderDesc(), entsql.OrderNullsLast())).Limit(directsListed).All(ctx)
	return append(team, direct...), err
}

// PlaceOf is an account's place in a channel that came with its participants, or nil.
func PlaceOf(row *ent.Channel, accountID string) *ent.Participant {
	if i := slices.IndexFunc(row.Edges.Participants, func(place *ent.Participant) bool { return place.AccountID == accountID }); i >= 0 {
		return row.Edges.Participants[i]
	}
	return nil
}

// AccountIDs lists who takes part in a channel that came with its participants.
func AccountIDs(row *ent.Channel) []string {
	return db.Map(row.Edges.Participants, func(place *ent.Participant) string { return place.AccountID })
}

// GetPost reads one message.
func GetPost(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Post, error) {
	return db.Found(conn.Post.Query().Where(entpost.ID(id), entpost.HasChannelWith(Readable(who))).Only(ctx))
}

// Posts reads the messages of a channel that the caller has been allowed to read, or the replies to one
// of them, newest first.
func Posts(ctx context.Context, conn db.Conn, channelID string, threadID *string, page db.Page) (db.List[*ent.Post], error) {
	query := conn.Post.Query().Where(entpost.ChannelID(channelID), entpost.ThreadIDIsNil())
	if threadID != nil {
		query = conn.Post.Query().Where(entpost.ThreadID(*threadID))
	}
	return db.Paginate(ctx, query, page, db.NewestFirst, func(row *ent.Post) string { return row.ID })
}

// Thread sums up the replies to a message.
type Thread struct {
	Count  int
	LastID *string
}

// Threads reads the threads of messages, by message id.
func Threads(ctx context.Context, conn db.Conn, ids ...string) (map[string]Thread, error) {
	threads := map[string]Thread{}
	return threads, conn.Each(ctx, `SELECT thread_id, count(*), max(id) FROM posts WHERE thread_id = ANY($1) GROUP BY thread_id`, []any{pq.Array(ids)},
		func(rows *sql.Rows) error {
			var id string
			var thread Thread
			err := rows.Scan(&id, &thread.Count, &thread.LastID)
			threads[id] = thread
			return err
		})
}

const unreadQuery = `
SELECT c.id, (SELECT count(*) FROM (SELECT FROM posts WHERE channel_id = c.id AND id > p.read_id AND author_id <> $1 AND body <> '' LIMIT $3) unread)
FROM participants p JOIN channels c ON c.id = p.channel_id
WHERE p.account_id = $1 AND c.brand_id = $2 AND c.last_post_id > p.read_id`

// Unread counts what the actor has not read in a brand, by channel id.
func Unread(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) (map[string]int, error) {
	if !who.Holds(brandID, actor.TasksView) {
		return nil, who.Require(brandID)
	}
	return db.Pairs[int](ctx, conn, unreadQuery, who.ID, brandID, unreadLimit)
}

// OpenWork reads the answers that members have yet to give in channels, oldest first.
func OpenWork(ctx context.Context, conn db.Conn, channelIDs ...string) ([]*ent.Entry, error) {
	return conn.Entry.Query().Where(entry.ChannelIDIn(channelIDs...), inbox.Open).Order(entry.ByID()).All(ctx)
}

// ThreadOf is the message whose thread an entry answers in, or nil if it answers in the channel itself.
func ThreadOf(work *ent.Entry) *string {
	if work.SubjectKind != entry.SubjectKindConversation || *work.ChannelID == work.SubjectID {
		return nil
	}
	return &work.SubjectID
}
