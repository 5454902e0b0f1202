package planner

import (
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/budget"
	"tenure/server/org/inbox"
)

// Claim answers a wake-up. It leases the member's next entry, or returns nil if there is none, the
// member is busy or something holds it up.
func Claim(ctx context.Context, tx *db.Tx, wake outbox.Job) (*ent.Entry, error) {
	if taken, err := outbox.Take(ctx, tx, wake); !taken {
		return nil, err
	}
	return claim(ctx, tx, wake.SubjectID, (*Situation).Ready)
}

func claim(ctx context.Context, tx *db.Tx, memberID string, ready func(*Situation) bool) (*ent.Entry, error) {
	due := func() *ent.EntryQuery {
		return inbox.Waiting(tx.Conn, memberID).Where(entry.Or(entry.NotBeforeIsNil(), entry.NotBeforeLTE(tx.Now)))
	}
	first, err := db.OrNil(due().Select(entry.FieldConversationID).First(ctx))
	if first == nil {
		return nil, err
	}
	if err := tx.Serialize(ctx, "plan "+memberID); err != nil {
		return nil, err
	}
	working, err := tx.Entry.Query().Where(entry.MemberID(memberID), entry.StateEQ(entry.StateWorking)).Count(ctx)
	if err != nil {
		return nil, err
	}
	if working > 0 { // Most wake-ups find the member busy, and need to know no more.
		if busy, err := tx.Member.Query().Where(entmember.ID(memberID), entmember.ParallelTasksLTE(working)).Exist(ctx); busy || err != nil {
			return nil, err
		}
	}
	situations, err := Situations(ctx, tx.Conn, memberID)
	if err != nil {
		return nil, err
	}
	situation := situations[memberID]
	// The budget refused another entry's call. One that has never been tried may need less.
	if own := &situation.Purse.Own; own.RefusedTokens > 0 && first.ConversationID == nil {
		own.RefusedTokens = 0
		if err := budget.ForgetRefusal(ctx, tx, memberID); err != nil {
			return nil, err
		}
	}
	if !ready(situation) {
		return nil, situation.Purse.Warn(ctx, tx, situation.Tariff())
	}
	room := situation.Member.ParallelTasks - working
	if room <= 0 {
		return nil, nil
	}

	next, err := db.OrNil(due().ForUpdate(db.NoKey).First(ctx))
	if next == nil {
		return nil, err
	}
	if room > 1 {
		if err := inbox.Wake(ctx, tx, memberID); err != nil {
			return nil, err
		}
	}
	return next, inbox.Lease(ctx, tx, next)
}
