package outside

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/head"
	"tenure/server/agent/planner"
	"tenure/server/agent/session"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/secret"
	"tenure/server/wire/lease"
	"tenure/server/wire/llm"
)

const (
	lookPause = 200 * time.Millisecond
	// A lease's key still takes a report of cost for this long after the lease began.
	loanLife = 72 * time.Hour
)

// NextLease leases the member's next entry, and waits for one as long as the runtime wishes.
func (c *Caller) NextLease(ctx context.Context, wish lease.Wish) (offer lease.Offer, err error) {
	var form input.Form
	if form.Between("waitSeconds", wish.WaitSeconds, 0, lease.MaxWaitSeconds); form.Err() != nil {
		return offer, form.Err()
	}
	waiting, stop := context.WithTimeout(ctx, time.Duration(wish.WaitSeconds)*time.Second)
	defer stop()
	c.Hub.Watch(waiting, []string{live.Inbox(c.MemberID())}, lookPause, func() bool {
		var checked bool
		offer.Lease, checked, err = c.lend(ctx)
		return offer.Lease == nil && !checked && err == nil
	})
	if offer.Lease != nil || err != nil {
		return offer, err
	}
	situations, err := planner.Situations(ctx, c.Runner.DB.Read(), c.MemberID())
	if err != nil {
		return offer, err
	}
	if bar := situations[c.MemberID()].Bar(); bar != nil {
		offer.Hold = bar.Text.String()
	}
	return offer, nil
}

// lend passes over the entries that end, or have to wait again, before there is anything to think about.
func (c *Caller) lend(ctx context.Context) (lent *lease.Lease, checked bool, err error) {
	for lent == nil && err == nil {
		var claimed *ent.Entry
		claimed, err = db.Write(ctx, c.Runner.DB, func(tx *db.Tx) (*ent.Entry, error) {
			// Whoever replaces the key waits for this lock, and then finds the lease to end it.
			row, err := tx.Head.Query().Where(head.ID(c.head.ID), head.KeyHash(c.head.KeyHash)).ForUpdate(db.KeyShare).Only(ctx)
			if err != nil {
				return nil, unknownIfGone(err)
			}
			checked = awaitsAnswer(row)
			return planner.Lend(ctx, tx, row.MemberID)
		})
		if claimed == nil || err != nil {
			break
		}
		lent, err = c.brief(ctx, claimed)
	}
	return lent, checked, err
}

func (c *Caller) brief(ctx context.Context, claimed *ent.Entry) (lent *lease.Lease, err error) {
	err = c.visit(ctx, claimed.ID, claimed.Lease, c.prepare(ctx, claimed, nil), visit{act: func(ctx context.Context, tx *db.Tx, guest *session.Guest) error {
		briefing, err := guest.Brief(ctx)
		if lent = nil; briefing == nil || err != nil {
			return err
		}
		lent = &lease.Lease{
			Key: secret.NewToken(lease.KeyPrefix), EntryID: claimed.ID, Seconds: int(planner.RuntimeLease.Seconds()),
			System: briefing.System, Briefing: briefing.Task,
		}
		err = tx.Loan.Create().SetCreatedAt(tx.Now).SetMemberID(claimed.MemberID).SetEntryID(claimed.ID).
			SetConversationID(briefing.ConversationID).SetLease(claimed.Lease).SetKeyHash(secret.Hash(lent.Key)).Exec(ctx)
		if err != nil {
			return err
		}
		return tx.Head.Update().Where(head.ID(c.head.ID), head.LeasedAtIsNil()).SetLeasedAt(tx.Now).Exec(ctx)
	}})
	return lent, err
}

// prepare finds the meanings that a step can use. The work goes on without them.
func (l Lender) prepare(ctx context.Context, work *ent.Entry, calls []llm.Call) session.Meanings {
	found, err := l.Runner.Desks[work.SubjectKind].Prepare(ctx, l.Runner.DB.Read(), work, calls)
	if err != nil && ctx.Err() == nil {
		l.Runner.Log.Warn("could not prepare a step", "entry", work.ID, "error", err)
	}
	return found
}

// RemoveOld forgets the keys of leases that ended long ago.
func RemoveOld(ctx context.Context, tx *db.Tx) error {
	_, err := tx.ExecContext(ctx, `
		DELETE FROM loans l WHERE created_at < $1
			AND NOT EXISTS (SELECT FROM entries WHERE id = l.entry_id AND state = 'WORKING' AND lease = l.lease)`, tx.Now.Add(-loanLife))
	return err
}
