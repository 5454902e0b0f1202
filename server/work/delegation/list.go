package delegation

import (
	"context"

	entsql "entgo.io/ent/dialect/sql"

	"tenure/ent"
	"tenure/ent/access"
	entdelegation "tenure/ent/delegation"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/member"
)

// OfMember lists a member's delegations: the actor's own, and for a manager everyone's. The active ones come first.
// The caller shows the terms and the log only to a delegation's person.
func OfMember(ctx context.Context, conn db.Conn, who *actor.Actor, memberID string) ([]*ent.Delegation, error) {
	assistant, err := member.Get(ctx, conn, who, memberID)
	if err != nil {
		return nil, err
	}
	query := conn.Delegation.Query().Where(entdelegation.MemberID(memberID))
	if !who.Holds(assistant.BrandID, actor.TeamManage) {
		query.Where(entdelegation.PersonID(who.ID))
	}
	return query.Order(entdelegation.ByRevokedAt(entsql.OrderDesc(), entsql.OrderNullsFirst()), entdelegation.ByID()).Limit(db.MaxPageSize).All(ctx)
}

// Own reads a delegation that the actor has given.
func Own(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Delegation, error) {
	return db.Found(conn.Delegation.Query().Where(entdelegation.ID(id), entdelegation.PersonID(who.ID), entdelegation.BrandIDIn(who.BrandIDs()...)).Only(ctx))
}

// Uses reads the log of the actor's own delegation, newest first.
func Uses(ctx context.Context, conn db.Conn, who *actor.Actor, id string, page db.Page) (none db.List[*ent.Access], err error) {
	if _, err := Own(ctx, conn, who, id); err != nil {
		return none, err
	}
	return db.Paginate(ctx, conn.Access.Query().Where(access.DelegationID(id)), page, db.NewestFirst, func(row *ent.Access) string { return row.ID })
}
