// Package decision keeps the one queue of things that wait for a person. The package that owns a
// matter opens and closes its decision, in the transaction that changes the matter.
package decision

import (
	"context"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/predicate"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/org/audience"
	"tenure/server/org/presence"
)

// Outcome is how a decision was closed.
type Outcome string

// The outcomes. Lapsed is a decision that events overtook.
const (
	Answered Outcome = "ANSWERED"
	Accepted Outcome = "ACCEPTED"
	Returned Outcome = "RETURNED"
	Retried  Outcome = "RETRIED"
	Lapsed   Outcome = "LAPSED"
)

// Open makes an entry's question, report or failure wait for a person.
func Open(ctx context.Context, tx *db.Tx, kind entdecision.Kind, entry *ent.Entry, comment *ent.Comment, accountID string) error {
	live.Touch(tx, accountID)
	return tx.Decision.Create().
		SetCreatedAt(tx.Now).SetBrandID(entry.BrandID).SetAccountID(accountID).SetKind(kind).
		SetTaskID(comment.TaskID).SetMemberID(entry.MemberID).SetEntryID(entry.ID).SetCommentID(comment.ID).
		Exec(db.Later(ctx))
}

// Close closes a task's open decisions that match. Those on an effect or a matter go with that instead.
func Close(ctx context.Context, tx *db.Tx, who *actor.Actor, outcome Outcome, taskID string, which ...predicate.Decision) error {
	return closing(tx, who, outcome).Where(entdecision.TaskID(taskID), entdecision.EffectIDIsNil(), entdecision.MatterIDIsNil()).Where(which...).Exec(db.Later(ctx))
}

// Pass makes a decision someone else's move.
func Pass(ctx context.Context, tx *db.Tx, id, accountID string) error {
	live.Touch(tx, accountID)
	return tx.Decision.Update().Where(entdecision.ID(id)).SetAccountID(accountID).Exec(ctx)
}

// Pending queries the open decisions.
func Pending(conn db.Conn) *ent.DecisionQuery {
	return conn.Decision.Query().Where(entdecision.ClosedAtIsNil())
}

// Filter narrows a brand's decisions.
type Filter struct {
	BrandID string
	Kind    *entdecision.Kind
	// Others asks for what waits for someone else, but that the actor may decide too.
	Others bool
}

// List reads what waits for the actor, also as a deputy, oldest first.
func List(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter, page db.Page) (none db.List[*ent.Decision], err error) {
	if err := who.Require(filter.BrandID); err != nil {
		return none, err
	}
	roster, err := presence.RosterOf(ctx, conn, filter.BrandID)
	if err != nil {
		return none, err
	}
	query := Pending(conn).Where(entdecision.BrandID(filter.BrandID), entdecision.Or(entdecision.TaskIDIsNil(), entdecision.HasTaskWith(audience.Visible(who)), referredTo(who, filter.BrandID)))
	byRight := entdecision.KindIn(settleable(who, filter.BrandID)...)
	if covered := roster.CoveredBy(who.ID); filter.Others {
		query.Where(entdecision.AccountIDNotIn(covered...), byRight)
	} else {
		byRole := entdecision.And(entdecision.MatterIDIsNil(), entdecision.Or(entdecision.EffectIDIsNil(), entdecision.AccountID(who.ID)))
		query.Where(entdecision.AccountIDIn(covered...), entdecision.Or(byRight, byRole))
	}
	if filter.Kind != nil {
		query.Where(entdecision.KindEQ(*filter.Kind))
	}
	return db.Paginate(ctx, query, page, db.OldestFirst, func(row *ent.Decision) string { return row.ID })
}

// referredTo matches the approvals that wait for the actor in a task that they need not be able to read.
func referredTo(who *actor.Actor, brandID string) predicate.Decision {
	if !who.Holds(brandID, actor.ApprovalsDecide) || !who.Holds(brandID, actor.TasksView) {
		return entdecision.IDIn()
	}
	return entdecision.And(entdecision.KindEQ(entdecision.KindApproval), entdecision.AccountID(who.ID), entdecision.HasTaskWith(audience.Referable()))
}
