package graph

import (
	"context"
	"slices"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/decision"
	"tenure/server/org/notify"
)

func (query) Decisions(ctx context.Context, brandID string, others *bool, kind *entdecision.Kind, first *int, after *string) (*view.DecisionConnection, error) {
	filter := decision.Filter{BrandID: brandID, Kind: kind, Others: input.Or(others, false)}
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.DecisionConnection, error) {
		list, err := decision.List(ctx, conn, who, filter, db.Page{First: first, After: after})
		return &view.DecisionConnection{List: list}, err
	})
}

func (query) Notifications(ctx context.Context, brandID string, unreadOnly *bool, first *int, after *string) (*view.NotificationConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.NotificationConnection, error) {
		list, err := notify.List(ctx, conn, who, brandID, input.Or(unreadOnly, false), db.Page{First: first, After: after})
		return &view.NotificationConnection{List: list}, err
	})
}

func (mutation) MarkNotificationsRead(ctx context.Context, brandID string, ids []string) (int, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (int, error) { return notify.MarkRead(ctx, tx, who, brandID, ids) })
}

type decisionResolver struct{}

func (decisionResolver) Task(ctx context.Context, waiting *ent.Decision) (*ent.Task, error) {
	return visibleTask(ctx, waiting.TaskID)
}

func (decisionResolver) Member(ctx context.Context, waiting *ent.Decision) (*ent.Member, error) {
	return load(ctx).member.Load(ctx, waiting.MemberID)
}

func (decisionResolver) Comment(ctx context.Context, waiting *ent.Decision) (*ent.Comment, error) {
	return load(ctx).comment.Maybe(ctx, waiting.CommentID)
}

func (decisionResolver) InCharge(ctx context.Context, waiting *ent.Decision) (*ent.Account, error) {
	return load(ctx).account.Load(ctx, waiting.AccountID)
}

// matter loads what a decision is about, if it is of one of the kinds.
func matter[T any](ctx context.Context, waiting *ent.Decision, from loader[*T], kinds ...entdecision.Kind) (*T, error) {
	if !slices.Contains(kinds, waiting.Kind) {
		return nil, nil
	}
	return from.Maybe(ctx, waiting.MatterID)
}

type notificationResolver struct{}

func (notificationResolver) Kind(_ context.Context, notice *ent.Notification) (notify.Kind, error) {
	return notify.Kind(notice.Kind), nil
}

func (n notificationResolver) Text(ctx context.Context, notice *ent.Notification) (string, error) {
	about, err := n.Actor(ctx, notice)
	return say(ctx, notify.Sentence(notice, input.Or(about, ent.Account{}).Name)), err
}

func (notificationResolver) Actor(ctx context.Context, notice *ent.Notification) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, notice.ActorID)
}

func (notificationResolver) Task(ctx context.Context, notice *ent.Notification) (*ent.Task, error) {
	return visibleTask(ctx, notice.TaskID)
}
