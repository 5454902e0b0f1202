// Package outside lets another program do a member's thinking. With its key, such a runtime leases the
// member's entries, and each lease has a key of its own that opens the member's tools for that entry.
package outside

import (
	"context"
	"strconv"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/ent/head"
	"tenure/ent/loan"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/secret"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/wire/lease"
)

const (
	usualAttempts = 3
	maxAttempts   = 10
)

// Attach hands a locked member's thinking to a runtime, and returns that runtime's key.
func Attach(ctx context.Context, tx *db.Tx, who *actor.Actor, locked *ent.Member) (key string, err error) {
	if locked.OutsideSince != nil {
		return "", fault.Conflict("%s already has an outside runtime. Replace its key if you need a new one.", locked.Edges.Account.Name)
	}
	if key, err = newKey(ctx, tx.Conn, who, locked); err != nil {
		return "", err
	}
	err = tx.Head.Create().SetCreatedAt(tx.Now).SetMemberID(locked.ID).SetAttempts(usualAttempts).
		SetKeyHash(secret.Hash(key)).SetKeyMadeAt(tx.Now).SetKeyMakerID(who.ID).Exec(ctx)
	if err != nil {
		return "", err
	}
	if _, err := member.SetOutside(ctx, tx, locked, true); err != nil {
		return "", err
	}
	return key, record(ctx, tx, who, locked, audit.Event{Action: "runtime.attached"})
}

// Detach gives a member's thinking back to Tenure. The runtime's keys end with that.
func Detach(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string) (*ent.Member, error) {
	locked, row, err := lock(ctx, tx, who, memberID)
	if err != nil {
		return nil, err
	}
	err = db.Steps(
		func() error { return tx.Head.DeleteOne(row).Exec(ctx) },
		func() error { return endLeases(ctx, tx, memberID) },
		func() error { return record(ctx, tx, who, locked, audit.Event{Action: "runtime.detached"}) },
	)
	if err != nil {
		return nil, err
	}
	return member.SetOutside(ctx, tx, locked, false)
}

// ReplaceKey ends a runtime's key with all of its leases, and returns a new one.
func ReplaceKey(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string) (key string, err error) {
	locked, row, err := lock(ctx, tx, who, memberID)
	if err != nil {
		return "", err
	}
	if key, err = newKey(ctx, tx.Conn, who, locked); err != nil {
		return "", err
	}
	if err := rekey(ctx, tx, row, key, who.ID); err != nil {
		return "", err
	}
	return key, record(ctx, tx, who, locked, audit.Event{Action: "runtime.key_replaced"})
}

// SetAttempts says how many leases on one entry a member's runtime may lose before the entry fails.
func SetAttempts(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string, attempts int) (*ent.Member, error) {
	locked, row, err := lock(ctx, tx, who, memberID)
	if err != nil {
		return nil, err
	}
	var form input.Form
	if form.Between("attempts", attempts, 1, maxAttempts); form.Err() != nil {
		return nil, form.Err()
	}
	if err := tx.Head.UpdateOne(row).SetAttempts(attempts).Exec(ctx); err != nil {
		return nil, err
	}
	return locked, record(ctx, tx, who, locked, audit.Event{
		Action: "member.updated", Before: audit.Fields{"attempts": strconv.Itoa(row.Attempts)}, After: audit.Fields{"attempts": strconv.Itoa(attempts)},
	})
}

// FollowRights ends the keys of those who no longer manage a brand's team, since they may have kept them.
func FollowRights(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	members, err := tx.Member.Query().Where(entmember.BrandID(brandID), entmember.OutsideSinceNotNil()).WithAccount().All(ctx)
	if len(members) == 0 {
		return err
	}
	managers, err := brand.Holders(ctx, tx.Conn, brandID, actor.TeamManage)
	if err != nil {
		return err
	}
	for _, position := range members {
		row, err := db.OrNil(tx.Head.Query().Where(head.MemberID(position.ID), head.KeyMakerIDNotIn(append(managers, "")...)).Only(ctx))
		if row != nil {
			err = db.Steps(
				func() error { return rekey(ctx, tx, row, secret.NewToken(lease.RuntimeKeyPrefix), "") },
				func() error { return record(ctx, tx, who, position, audit.Event{Action: "runtime.key_ended"}) },
			)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// newKey is only for someone who has every right of the member's role, since the key acts with them.
func newKey(ctx context.Context, conn db.Conn, who *actor.Actor, locked *ent.Member) (string, error) {
	held, err := brand.MembershipOf(ctx, conn, locked.BrandID, locked.AccountID)
	if err != nil {
		return "", err
	}
	return secret.NewToken(lease.RuntimeKeyPrefix), brand.MayGrant(who, locked.BrandID, held.Edges.Role, true)
}

func rekey(ctx context.Context, tx *db.Tx, row *ent.Head, key, makerID string) error {
	err := tx.Head.UpdateOne(row).SetKeyHash(secret.Hash(key)).SetKeyMadeAt(tx.Now).SetKeyMakerID(makerID).
		ClearSeenAt().ClearLeasedAt().ClearCheckAskedAt().ClearCheckAnsweredAt().Exec(ctx)
	if err != nil {
		return err
	}
	return endLeases(ctx, tx, row.MemberID)
}

// endLeases forgets the keys of a runtime's leases, and puts their work back in the queue.
func endLeases(ctx context.Context, tx *db.Tx, memberID string) error {
	leased, err := tx.Entry.Query().Where(entry.MemberID(memberID), entry.StateEQ(entry.StateWorking)).Order(entry.ByID()).ForUpdate(db.NoKey).All(ctx)
	if err != nil {
		return err
	}
	for _, work := range leased {
		if err := inbox.Queue(ctx, tx, work); err != nil {
			return err
		}
	}
	_, err = tx.Loan.Delete().Where(loan.MemberID(memberID)).Exec(ctx)
	return err
}

func lock(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string) (*ent.Member, *ent.Head, error) {
	locked, err := member.Lock(ctx, tx, who, memberID)
	if err != nil {
		return nil, nil, err
	}
	if locked.OutsideSince == nil {
		return nil, nil, fault.Conflict("%s has no outside runtime.", locked.Edges.Account.Name)
	}
	row, err := tx.Head.Query().Where(head.MemberID(memberID)).Only(ctx)
	return locked, row, err
}

func record(ctx context.Context, tx *db.Tx, who *actor.Actor, position *ent.Member, event audit.Event) error {
	live.Touch(tx, live.Team(position.BrandID), live.Inbox(position.ID))
	event.BrandID, event.SubjectID, event.SubjectName = position.BrandID, position.ID, position.Edges.Account.Name
	return audit.Record(ctx, tx, who, event)
}
