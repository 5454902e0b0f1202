// Package notify tells people what they should know. A notification holds ids and no task's text,
// so it shows nothing after its reader has lost access.
package notify

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/notification"
	entpost "tenure/ent/post"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
)

// Notice is one thing to tell. Empty fields do not apply.
type Notice struct {
	Kind Kind
	// BrandID is empty for a notice about the installation.
	BrandID   string
	ActorID   string
	TaskID    string
	MemberID  string
	PostID    string
	RoutineID string
	// Detail is the name in the sentence, where that is not the actor's.
	Detail string
	// OnceKey makes sure that nobody gets two notices with this key.
	OnceKey string
}

// Send tells people, but never the one who caused the notice.
func Send(ctx context.Context, tx *db.Tx, notice Notice, accountIDs ...string) error {
	for _, accountID := range slices.Compact(slices.Sorted(slices.Values(accountIDs))) {
		if accountID == notice.ActorID {
			continue
		}
		row := tx.Notification.Create().
			SetCreatedAt(tx.Now).SetAccountID(accountID).SetKind(string(notice.Kind)).SetDetail(notice.Detail).SetMailAt(tx.Now.Add(mailAfter)).
			SetNillableBrandID(input.OrNull(notice.BrandID)).SetNillableActorID(input.OrNull(notice.ActorID)).
			SetNillableTaskID(input.OrNull(notice.TaskID)).SetNillableMemberID(input.OrNull(notice.MemberID)).
			SetNillablePostID(input.OrNull(notice.PostID)).SetNillableRoutineID(input.OrNull(notice.RoutineID))
		var err error
		if notice.OnceKey == "" {
			err = row.Exec(db.Later(ctx))
		} else {
			err = row.SetOnceKey(notice.OnceKey).OnConflictColumns(notification.FieldAccountID, notification.FieldOnceKey).DoNothing().Exec(ctx)
		}
		if errors.Is(err, sql.ErrNoRows) {
			continue
		}
		if err != nil {
			return err
		}
		live.Touch(tx, accountID)
	}
	return nil
}

// List reads the actor's notifications in a brand, newest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, unreadOnly bool, page db.Page) (db.List[*ent.Notification], error) {
	if err := who.Require(brandID); err != nil {
		return db.List[*ent.Notification]{}, err
	}
	query := conn.Notification.Query().Where(own(who, brandID))
	if unreadOnly {
		query.Where(notification.Read(false))
	}
	return db.Paginate(ctx, query, page, db.NewestFirst, func(row *ent.Notification) string { return row.ID })
}

// MarkRead marks some of the actor's notifications as read, or all in the brand if ids is nil.
func MarkRead(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, ids []string) (int, error) {
	if err := who.Require(brandID); err != nil {
		return 0, err
	}
	if len(ids) > db.MaxPageSize {
		return 0, fault.Invalid("ids", "Keep this to %d entries.", db.MaxPageSize)
	}
	update := tx.Notification.Update().Where(own(who, brandID), notification.Read(false))
	if ids != nil {
		update.Where(notification.IDIn(ids...))
	}
	live.Touch(tx, who.ID)
	return update.SetRead(true).Save(ctx)
}

// MarkPostsRead marks the actor's notifications about a channel's messages as read, up to one of them.
func MarkPostsRead(ctx context.Context, tx *db.Tx, who *actor.Actor, channelID, upTo string) error {
	inChannel := func(s *entsql.Selector) {
		posts := entsql.Table(entpost.Table)
		s.Where(entsql.Exists(entsql.Select().From(posts).
			Where(entsql.And(entsql.ColumnsEQ(posts.C(entpost.FieldID), s.C(notification.FieldPostID)), entsql.EQ(posts.C(entpost.FieldChannelID), channelID)))))
	}
	marked, err := tx.Notification.Update().Where(notification.AccountID(who.ID), notification.Read(false), notification.PostIDLTE(upTo), inChannel).SetRead(true).Save(ctx)
	if marked > 0 {
		live.Touch(tx, who.ID)
	}
	return err
}

func own(who *actor.Actor, brandID string) predicate.Notification {
	return notification.And(notification.AccountID(who.ID), notification.Or(notification.BrandID(brandID), notification.BrandIDIsNil()))
}
