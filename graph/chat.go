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
	"tenure/server/base/live"
	"tenure/server/base/throttle"
	"tenure/server/work/chat"
)

const channelPause = 50 * time.Millisecond

var messagesSent = throttle.Limit{Name: "message", Count: 120, Period: time.Minute}

func (query) Channels(ctx context.Context, brandID string) ([]*ent.Channel, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Channel, error) {
		return chat.List(ctx, conn, who, brandID)
	})
}

func (query) Channel(ctx context.Context, id string) (*ent.Channel, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Channel, error) { return chat.Get(ctx, conn, who, id) })
}

func (query) UnreadMessages(ctx context.Context, brandID string) (total int, err error) {
	unread, err := load(ctx).unreadOfBrand.Load(ctx, brandID)
	for _, count := range unread {
		total += count
	}
	return total, err
}

func (mutation) OpenDirect(ctx context.Context, brandID string, accountIDs []string) (*ent.Channel, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Channel, error) {
		return chat.OpenDirect(ctx, tx, who, brandID, accountIDs)
	})
}

func (mutation) SaveChannel(ctx context.Context, in chat.ChannelInput) (*ent.Channel, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Channel, error) { return chat.SaveChannel(ctx, tx, who, in) })
}

func (mutation) SetParticipating(ctx context.Context, channelID string, accountID *string, participating bool) (*ent.Channel, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Channel, error) {
		return chat.SetParticipating(ctx, tx, who, channelID, input.Or(accountID, who.ID), participating)
	})
}

func (mutation) MarkChannelRead(ctx context.Context, id string, upTo *string) (*ent.Channel, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Channel, error) { return chat.MarkRead(ctx, tx, who, id, upTo) })
}

func (s subscription) Channel(ctx context.Context, id string) (<-chan *ent.Channel, error) {
	followed, err := query(s).Channel(ctx, id)
	if err != nil {
		return nil, err
	}
	look := func(ctx context.Context) (seen sight[*ent.Channel], err error) {
		if seen.value, err = query(s).Channel(ctx, id); err != nil {
			return seen, err
		}
		open, err := load(ctx).workOfChannel.Load(ctx, id)
		seen.version, seen.dependsOn = scopeOf(ctx).db.Read().Now.String(), queuesAhead(open...)
		return seen, err
	}
	return follow(ctx, s.root, []string{id, live.Team(followed.BrandID)}, channelPause, look)
}

// readableChannel is nil for someone who cannot read the channel.
func readableChannel(ctx context.Context, id *string) (*ent.Channel, error) {
	return load(ctx).channel.Maybe(ctx, id)
}

func (workEntryResolver) Channel(ctx context.Context, work *ent.Entry) (*ent.Channel, error) {
	return readableChannel(ctx, work.ChannelID)
}

func (workEntryResolver) ThreadID(ctx context.Context, work *ent.Entry) (*string, error) {
	if readable, err := readableChannel(ctx, work.ChannelID); readable == nil {
		return nil, err
	}
	return chat.ThreadOf(work), nil
}

type channelResolver struct{}

func (*root) Channel() generated.ChannelResolver { return channelResolver{} }

func (channelResolver) Participants(ctx context.Context, row *ent.Channel) ([]*ent.Account, error) {
	return load(ctx).account.LoadAll(ctx, chat.AccountIDs(row))
}

func (channelResolver) Participating(ctx context.Context, row *ent.Channel) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) { return chat.PlaceOf(row, who.ID) != nil, nil })
}

func (channelResolver) CanEdit(ctx context.Context, row *ent.Channel) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) { return chat.EditRefusal(who, row) == nil, nil })
}

func (channelResolver) Unread(ctx context.Context, row *ent.Channel) (int, error) {
	return via(ctx, load(ctx).unreadOfBrand, row.BrandID, func(unread map[string]int) int { return unread[row.ID] })
}

func (channelResolver) LastReadID(ctx context.Context, row *ent.Channel) (*string, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*string, error) {
		return input.OrNull(input.Or(chat.PlaceOf(row, who.ID), ent.Participant{}).ReadID), nil
	})
}

func (channelResolver) LastMessage(ctx context.Context, row *ent.Channel) (*ent.Post, error) {
	return load(ctx).post.Maybe(ctx, row.LastPostID)
}

func (channelResolver) Messages(ctx context.Context, row *ent.Channel, first *int, after *string) (*view.MessageConnection, error) {
	list, err := chat.Posts(ctx, scopeOf(ctx).db.Read(), row.ID, nil, db.Page{First: first, After: after})
	return &view.MessageConnection{List: list}, err
}

func (channelResolver) Work(ctx context.Context, row *ent.Channel) ([]*ent.Entry, error) {
	return load(ctx).workOfChannel.Load(ctx, row.ID)
}
