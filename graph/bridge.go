package graph

import (
	"cmp"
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
	"tenure/server/guard/effect"
	"tenure/server/httpd"
	"tenure/server/wire/chatapp"
	"tenure/server/wire/slack"
	"tenure/server/work/bridge"
)

var (
	chatChecks   = throttle.Limit{Name: "check-chat", Count: 10, Period: time.Minute, Strict: true}
	channelLists = throttle.Limit{Name: "chat-channels", Count: 60, Period: time.Minute}
)

func (query) ChatApps(ctx context.Context, brandID string) ([]*ent.Bridge, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*ent.Bridge, error) {
		return bridge.List(ctx, conn, who, brandID)
	})
}

func (q query) ChatChannels(ctx context.Context, id string) ([]*chatapp.Channel, error) {
	channels, err := rationed(ctx, q.root, channelLists, func(who *actor.Actor) ([]chatapp.Channel, error) { return q.Chats.Channels(ctx, who, id) })
	return pointers(channels), err
}

func (query) MyChats(ctx context.Context, brandID string) ([]*view.ChatSeat, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*view.ChatSeat, error) {
		seats, err := bridge.Seats(ctx, conn, who, brandID)
		return db.Map(seats, chatSeat), err
	})
}

func (query) ChatOffer(ctx context.Context, token string) (*view.ChatSeat, error) {
	seat, err := read(ctx, func(conn db.Conn, who *actor.Actor) (*bridge.Seat, error) { return bridge.Offer(ctx, conn, who, token) })
	return chatSeat(seat), err
}

func (m mutation) SaveChatApp(ctx context.Context, in bridge.Input) (*ent.Bridge, error) {
	return rationed(ctx, m.root, chatChecks, func(who *actor.Actor) (*ent.Bridge, error) {
		return m.Chats.Save(ctx, who, in, httpd.CallerOf(ctx).Origin)
	})
}

func (m mutation) TestChatApp(ctx context.Context, id string) (*view.ChatTrial, error) {
	trial, err := rationed(ctx, m.root, chatChecks, func(who *actor.Actor) (*bridge.Trial, error) { return m.Chats.Try(ctx, who, id) })
	if err != nil {
		return nil, err
	}
	return &view.ChatTrial{Works: trial.Works, Text: say(ctx, trial.Text)}, nil
}

func (m mutation) SetProjectChannels(ctx context.Context, id string, channelIDs []string) (*ent.Bridge, error) {
	return rationed(ctx, m.root, channelLists, func(who *actor.Actor) (*ent.Bridge, error) {
		return m.Chats.SetProjectChannels(ctx, who, id, channelIDs)
	})
}

func (mutation) RemoveChatApp(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return bridge.Remove(ctx, tx, who, id) })
}

func (mutation) LinkChat(ctx context.Context, token string) (*view.ChatSeat, error) {
	seat, err := write(ctx, func(tx *db.Tx, who *actor.Actor) (*bridge.Seat, error) { return bridge.Confirm(ctx, tx, who, token) })
	return chatSeat(seat), err
}

func (mutation) UnlinkChat(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return bridge.Unlink(ctx, tx, who, id) })
}

func (mutation) RetryChatReply(ctx context.Context, id string) (*view.ChatReply, error) {
	post, err := write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.BridgePost, error) { return bridge.Retry(ctx, tx, who, id) })
	if err != nil {
		return nil, err
	}
	return chatReply(ctx, post, false), nil
}

func organisation(row *ent.Bridge) *string { return input.OrNull(cmp.Or(row.TenantName, row.TenantID)) }

func chatSeat(seat *bridge.Seat) *view.ChatSeat {
	if seat == nil {
		return nil
	}
	return &view.ChatSeat{Provider: seat.App.Provider, BrandID: seat.App.BrandID, Organisation: organisation(seat.App), Link: seat.Link, Code: input.OrNull(seat.Code)}
}

func chatReply(ctx context.Context, post *ent.BridgePost, canRetry bool) *view.ChatReply {
	return &view.ChatReply{
		ID: post.ID, State: post.State, Reason: input.OrNull(say(ctx, phrase.Stored(post.Problem))), ApprovalID: post.EffectID, CanRetry: canRetry, CreatedAt: post.CreatedAt,
	}
}

func (taskResolver) Chat(ctx context.Context, on *ent.Task) (*view.ChatThread, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.ChatThread, error) {
		source, err := bridge.SourceOf(ctx, conn, on)
		if source == nil {
			return nil, err
		}
		bar, err := source.Bar(ctx, conn, on)
		if err != nil {
			return nil, err
		}
		posts, err := bridge.Replies(ctx, conn, on.ID)
		return &view.ChatThread{
			Provider: source.App.Provider, Reach: source.Reach, Room: input.OrNull(source.Room), Barred: sayIfAny(ctx, bar),
			Replies: db.Map(posts, func(post *ent.BridgePost) *view.ChatReply {
				return chatReply(ctx, post, bridge.RetryRefusal(who, on, post) == nil)
			}),
		}, err
	})
}

func (approvalResolver) ChatReply(ctx context.Context, a *view.Approval) (*view.ChatReplyPreview, error) {
	if a.Executor != effect.ByChat {
		return nil, nil
	}
	post, err := bridge.HeldFor(ctx, scopeOf(ctx).db.Read(), a.ID)
	if post == nil {
		return nil, err
	}
	situation, err := load(ctx).situation.Load(ctx, a.MemberID)
	if err != nil {
		return nil, err
	}
	return &view.ChatReplyPreview{Place: a.Summary, Author: say(ctx, bridge.Author(situation.Member.Edges.Account.Name)), Outsiders: post.Outsiders}, nil
}

type (
	chatAppResolver  struct{ *root }
	chatLinkResolver struct{}
)

func (r *root) ChatApp() generated.ChatAppResolver { return chatAppResolver{r} }
func (*root) ChatLink() generated.ChatLinkResolver { return chatLinkResolver{} }

func (chatAppResolver) IsSetUp(_ context.Context, row *ent.Bridge) (bool, error) {
	return bridge.IsSetUp(row), nil
}

func (chatAppResolver) Organisation(_ context.Context, row *ent.Bridge) (*string, error) {
	return organisation(row), nil
}

func (chatAppResolver) AppID(_ context.Context, row *ent.Bridge) (*string, error) {
	return input.OrNull(row.AppID), nil
}

func (chatAppResolver) TenantID(_ context.Context, row *ent.Bridge) (*string, error) {
	return input.OrNull(row.TenantID), nil
}

func (r chatAppResolver) Connected(_ context.Context, row *ent.Bridge) (bool, error) {
	return bridge.IsConnected(row, r.DB.Read().Now), nil
}

func (r chatAppResolver) Endpoint(_ context.Context, row *ent.Bridge) (string, error) {
	return r.Chats.Endpoint(row), nil
}

func (r chatAppResolver) Manifest(_ context.Context, row *ent.Bridge) (*string, error) {
	switch {
	case row.Provider != bridge.Slack:
		return nil, nil
	case row.Listens:
		return new(slack.Manifest("")), nil
	}
	return new(slack.Manifest(r.Chats.Endpoint(row))), nil
}

func (chatAppResolver) PackageURL(_ context.Context, row *ent.Bridge) (*string, error) {
	if row.Provider != bridge.Teams || !bridge.IsSetUp(row) {
		return nil, nil
	}
	return new("/chat/" + row.ID + "/package"), nil
}

func (chatAppResolver) Trouble(_ context.Context, row *ent.Bridge) (*view.Trouble, error) {
	return trouble(row.Trouble, row.TroubleSince), nil
}

func (r chatAppResolver) Links(ctx context.Context, row *ent.Bridge) ([]*ent.BridgeLink, error) {
	return bridge.Links(ctx, r.DB.Read(), row.ID)
}

func (chatLinkResolver) Address(_ context.Context, link *ent.BridgeLink) (*string, error) {
	return input.OrNull(link.Address), nil
}

func (chatLinkResolver) Account(ctx context.Context, link *ent.BridgeLink) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, link.AccountID)
}
