package planner

import (
	"context"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/guard/budget"
	"tenure/server/org/inbox"
)

// Claimed is a leased entry, with its member's situation and a stamp that is no newer than that.
type Claimed struct {
	Entry     *ent.Entry
	Situation *Situation
	Stamp     string
}

// Claim answers a wake-up. It leases the member's next entry, or returns nil if there is none, the
// member is busy or something holds it up.
func (p *Planner) Claim(ctx context.Context, tx *db.Tx, wake outbox.Job) (*Claimed, error) {
	if taken, err := outbox.Take(ctx, tx, wake); !taken {
		return nil, err
	}
	return p.claim(ctx, tx, wake.SubjectID, (*Situation).Ready)
}

func (p *Planner) claim(ctx context.Context, tx *db.Tx, memberID string, ready func(*Situation) bool) (*Claimed, error) {
	due := func() *ent.EntryQuery {
		return inbox.Waiting(tx.Conn, memberID).Where(entry.Or(entry.NotBeforeIsNil(), entry.NotBeforeLTE(tx.Now)))
	}
	first, err := db.OrNil(due().Where(hasRoom(memberID)).Select(entry.FieldConversationID).First(ctx))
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
	situation, stamp, err := p.situation(ctx, tx.Conn, memberID)
	if err != nil {
		return nil, err
	}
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
	return &Claimed{next, situation, stamp}, inbox.Lease(ctx, tx, next)
}

// hasRoom is a first look, without a lock, since most wake-ups find the member busy. Whatever keeps it busy
// wakes it again when it ends.
func hasRoom(memberID string) predicate.Entry {
	return func(s *entsql.Selector) {
		s.Where(entsql.P(func(b *entsql.Builder) {
			b.WriteString("NOT EXISTS (SELECT FROM members m WHERE m.id = ").Arg(memberID).
				WriteString(" AND m.parallel_tasks <= (SELECT count(*) FROM entries busy WHERE busy.member_id = m.id AND busy.state = 'WORKING'))")
		}))
	}
}
