package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/throttle"
	"tenure/server/work/chat"
)

func (query) Message(ctx context.Context, id string) (*ent.Post, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Post, error) { return chat.GetPost(ctx, conn, who, id) })
}

func (m mutation) SendMessage(ctx context.Context, in chat.Input) (*ent.Post, error) {
	if _, err := throttled(ctx, m.root, messagesSent); err != nil {
		return nil, err
	}
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Post, error) { return chat.Send(ctx, tx, who, in) })
}

func (mutation) DeleteMessage(ctx context.Context, id string) (*ent.Post, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Post, error) { return chat.Delete(ctx, tx, who, id) })
}

// throttled is the caller, unless it has asked too often.
func throttled(ctx context.Context, api *root, limit throttle.Limit) (*actor.Actor, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*actor.Actor, error) {
		return who, api.Throttle.Use(ctx, limit, who.ID)
	})
}

func readableMessage(ctx context.Context, id *string) (*ent.Post, error) {
	found, err := load(ctx).post.Maybe(ctx, id)
	if found == nil {
		return nil, err
	}
	if readable, err := readableChannel(ctx, &found.ChannelID); readable == nil {
		return nil, err
	}
	return found, nil
}

func (taskResolver) Message(ctx context.Context, t *ent.Task) (*ent.Post, error) {
	return readableMessage(ctx, t.PostID)
}

func (notificationResolver) Message(ctx context.Context, notice *ent.Notification) (*ent.Post, error) {
	return readableMessage(ctx, notice.PostID)
}

type messageResolver struct{}

func (*root) Message() generated.MessageResolver { return messageResolver{} }

func (messageResolver) Channel(ctx context.Context, row *ent.Post) (*ent.Channel, error) {
	return readableChannel(ctx, &row.ChannelID)
}

func (messageResolver) Author(ctx context.Context, row *ent.Post) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, row.AuthorID)
}

func (messageResolver) Mentions(ctx context.Context, row *ent.Post) ([]*ent.Account, error) {
	return load(ctx).account.LoadAll(ctx, row.MentionIds)
}

func (messageResolver) ReplyCount(ctx context.Context, row *ent.Post) (int, error) {
	return via(ctx, load(ctx).threadOfPost, row.ID, func(thread chat.Thread) int { return thread.Count })
}

func (messageResolver) LastReplyID(ctx context.Context, row *ent.Post) (*string, error) {
	return via(ctx, load(ctx).threadOfPost, row.ID, func(thread chat.Thread) *string { return thread.LastID })
}

func (messageResolver) Replies(ctx context.Context, row *ent.Post, first *int, after *string) (*view.MessageConnection, error) {
	list, err := chat.Posts(ctx, scopeOf(ctx).db.Read(), row.ChannelID, &row.ID, db.Page{First: first, After: after})
	return &view.MessageConnection{List: list}, err
}

func (messageResolver) Run(ctx context.Context, row *ent.Post) (*ent.Entry, error) {
	return load(ctx).entry.Maybe(ctx, row.EntryID)
}

func (m messageResolver) Tasks(ctx context.Context, row *ent.Post) ([]*ent.Task, error) {
	work, err := m.Run(ctx, row)
	if work == nil {
		return nil, err
	}
	return tasksOfChain(ctx, *work.ChainID, func(made *ent.Task) bool { return made.Depth == 0 && made.CreatorID == row.AuthorID })
}
