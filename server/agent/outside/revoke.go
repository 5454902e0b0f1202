package outside

import (
	"context"

	"tenure/ent"
	"tenure/ent/head"
	entmember "tenure/ent/member"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/wire/lease"
)

// FollowRights ends, after a change of a person's or a member's rights, the keys that their makers could
// no longer make, since they may have kept them.
func FollowRights(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) error {
	return eachKey(ctx, tx.Conn, func(position *ent.Member, row *ent.Head) error {
		if covered, err := isCovered(ctx, tx.Conn, position, row.KeyMakerID); covered || err != nil {
			return err
		}
		return endKey(ctx, tx, who, position, row)
	}, entmember.BrandID(brandID))
}

// EndKeys ends every runtime's key with its leases. A restore would bring back one that was replaced since.
func EndKeys(ctx context.Context, tx *db.Tx) error {
	return eachKey(ctx, tx.Conn, func(position *ent.Member, row *ent.Head) error { return endKey(ctx, tx, nil, position, row) })
}

// EndKeysOf ends the keys that were made in an account, since whoever had it before may have kept them.
func EndKeysOf(ctx context.Context, tx *db.Tx, makerID string) error {
	return eachKey(ctx, tx.Conn, func(position *ent.Member, row *ent.Head) error {
		if row.KeyMakerID != makerID {
			return nil
		}
		return endKey(ctx, tx, nil, position, row)
	})
}

// eachKey passes over the keys that have ended.
func eachKey(ctx context.Context, conn db.Conn, do func(*ent.Member, *ent.Head) error, among ...predicate.Member) error {
	members, err := conn.Member.Query().Where(entmember.OutsideSinceNotNil()).Where(among...).WithAccount().Order(entmember.ByID()).All(ctx)
	if err != nil {
		return err
	}
	for _, position := range members {
		row, err := db.OrNil(conn.Head.Query().Where(head.MemberID(position.ID), head.KeyMakerIDNEQ("")).Only(ctx))
		if row != nil {
			err = do(position, row)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isCovered reports whether someone could make a member's key today.
func isCovered(ctx context.Context, conn db.Conn, position *ent.Member, makerID string) (bool, error) {
	makers, err := auth.Actors(ctx, conn, makerID)
	maker := makers[makerID]
	if err != nil || maker == nil || !maker.Holds(position.BrandID, actor.TeamManage) {
		return false, err
	}
	held, err := brand.MembershipOf(ctx, conn, position.BrandID, position.AccountID)
	return held != nil && brand.MayGrant(maker, position.BrandID, held.Edges.Role, true) == nil, err
}

// endKey puts a key in its place that nobody has seen.
func endKey(ctx context.Context, tx *db.Tx, who *actor.Actor, position *ent.Member, row *ent.Head) error {
	if err := rekey(ctx, tx, row, secret.NewToken(lease.RuntimeKeyPrefix), ""); err != nil {
		return err
	}
	return record(ctx, tx, who, position, audit.Event{Action: "runtime.key_ended"})
}
