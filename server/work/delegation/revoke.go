package delegation

import (
	"context"

	"tenure/ent"
	entdelegation "tenure/ent/delegation"
	"tenure/ent/glimpse"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/org/brand"
)

// Revoke ends a delegation for its person, or for someone who manages the team. One that has ended stays so.
func Revoke(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Delegation, error) {
	row, err := db.Found(tx.Delegation.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	var rights []actor.Right
	if row.PersonID != who.ID {
		if rights = []actor.Right{actor.TeamManage}; !who.Holds(row.BrandID, actor.TeamManage) {
			return nil, fault.NotFound()
		}
	}
	if row, err = lock(ctx, tx, who, row, rights...); err != nil || row.RevokedAt != nil {
		return row, err
	}
	if err := end(ctx, tx, who, row); err != nil {
		return nil, err
	}
	return tx.Delegation.Get(ctx, id)
}

// EndOfMember ends the delegations of a member that is being archived, or gets an outside runtime.
func EndOfMember(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string) error {
	return eachActive(ctx, tx, func(row *ent.Delegation) error { return end(ctx, tx, who, row) }, entdelegation.MemberID(memberID))
}

// FollowRights ends the delegations of those who may no longer give one, and forgets the private areas of those
// who have left.
func FollowRights(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	able, err := brand.Holders(ctx, tx.Conn, brandID, actor.AccessDelegate)
	if err != nil {
		return err
	}
	staying, err := brand.Holders(ctx, tx.Conn, brandID)
	if err != nil {
		return err
	}
	inBrand := entdelegation.BrandID(brandID)
	if err := eachActive(ctx, tx, func(row *ent.Delegation) error { return end(ctx, tx, who, row) }, inBrand, entdelegation.PersonIDNotIn(able...)); err != nil {
		return err
	}
	return tx.Delegation.Update().Where(inBrand, entdelegation.PersonIDNotIn(staying...)).SetPrivateFolders([]string{}).SetPrivateSenders([]string{}).Exec(ctx)
}

// emptyMailbox takes a mailbox's mail out of every view, and withdraws the drafts that may rest on it.
func emptyMailbox(ctx context.Context, tx *db.Tx, box *ent.Mailbox) error {
	return eachActive(ctx, tx, func(row *ent.Delegation) error {
		if _, err := tx.Glimpse.Delete().Where(glimpse.DelegationID(row.ID), glimpse.MailboxID(box.ID)).Exec(ctx); err != nil {
			return err
		}
		return effect.WithdrawOfSystem(ctx, tx, row.ID, narrowed)
	}, opens(box))
}

// ReopenMailbox has the views of a mailbox that has become another one start empty, and from now on.
func ReopenMailbox(ctx context.Context, tx *db.Tx, box *ent.Mailbox) error {
	if err := emptyMailbox(ctx, tx, box); err != nil {
		return err
	}
	return eachActive(ctx, tx, func(row *ent.Delegation) error {
		row.Mailboxes[box.ID] = tx.Now.Unix()
		return tx.Delegation.UpdateOne(row).SetMailboxes(row.Mailboxes).Exec(ctx)
	}, opens(box))
}

// DropMailbox takes a mailbox out of every delegation. One that is left with nothing ends.
func DropMailbox(ctx context.Context, tx *db.Tx, who *actor.Actor, box *ent.Mailbox) error {
	if err := emptyMailbox(ctx, tx, box); err != nil {
		return err
	}
	return eachActive(ctx, tx, func(row *ent.Delegation) error {
		if delete(row.Mailboxes, box.ID); len(row.Mailboxes) == 0 && !row.Calendar {
			return end(ctx, tx, who, row)
		}
		return tx.Delegation.UpdateOne(row).SetMailboxes(row.Mailboxes).Exec(ctx)
	}, opens(box))
}

func eachActive(ctx context.Context, tx *db.Tx, change func(*ent.Delegation) error, which ...predicate.Delegation) error {
	rows, err := Active(tx.Conn).Where(which...).Order(entdelegation.ByID()).ForUpdate().All(ctx)
	for _, row := range rows {
		if err := change(row); err != nil {
			return err
		}
	}
	return err
}

// end revokes a locked delegation, deletes its view and rejects its drafts.
func end(ctx context.Context, tx *db.Tx, who *actor.Actor, row *ent.Delegation) error {
	person, err := tx.Account.Get(ctx, row.PersonID)
	if err != nil {
		return err
	}
	return db.Steps(
		func() error { return tx.Delegation.UpdateOne(row).SetRevokedAt(tx.Now).SetRevokerID(who.ID).Exec(ctx) },
		func() error {
			_, err := tx.Glimpse.Delete().Where(glimpse.DelegationID(row.ID)).Exec(ctx)
			return err
		},
		func() error {
			return effect.RejectConfided(ctx, tx, who, row, phrase.New("The delegated access has ended."))
		},
		func() error {
			return record(ctx, tx, who, row, audit.Event{Action: "delegation.revoked", Before: audit.Fields{"person": person.Name}})
		},
	)
}
