// Package delegation keeps who lets which member into their mailboxes and calendar.
package delegation

import (
	"cmp"
	"context"

	"tenure/ent"
	"tenure/ent/access"
	entdelegation "tenure/ent/delegation"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/org/auth"
)

// ErrNone refuses a member that has no access for the person whom it works for.
var ErrNone = fault.Forbidden("The person who asked for this work has not given this AI team member access to their mailbox or calendar.")

// Active queries the delegations that have not been revoked.
func Active(conn db.Conn) *ent.DelegationQuery {
	return conn.Delegation.Query().Where(entdelegation.RevokedAtIsNil())
}

// Require reads a member's delegation from a person who may still give one, or is ErrNone.
func Require(ctx context.Context, conn db.Conn, memberID, personID string) (*ent.Delegation, error) {
	row, err := db.OrNil(Active(conn).Where(entdelegation.MemberID(memberID), entdelegation.PersonID(personID)).Only(ctx))
	if row == nil {
		return nil, cmp.Or(err, ErrNone)
	}
	person, err := auth.Actor(ctx, conn, personID)
	if err != nil || !person.Holds(row.BrandID, actor.AccessDelegate) {
		return nil, cmp.Or(err, ErrNone)
	}
	return row, nil
}

// Log notes one use, for the represented person to see.
func Log(ctx context.Context, tx *db.Tx, used *ent.Delegation, action access.Action, taskID string) error {
	live.Touch(tx, used.PersonID)
	return tx.Access.Create().SetCreatedAt(tx.Now).SetDelegationID(used.ID).SetAction(action).SetNillableTaskID(input.OrNull(taskID)).Exec(ctx)
}
