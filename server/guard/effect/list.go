package effect

import (
	"context"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
	"tenure/server/org/presence"
)

const listedOfTask = 100

// GetApproval reads one approval.
func GetApproval(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*ent.Effect, error) {
	row, err := db.Found(conn.Effect.Query().
		Where(enteffect.ID(id), enteffect.ApprovalNotNil(), readable(who)).WithTask().Only(ctx))
	if err != nil || MayDecide(who, row.Edges.Task) {
		return row, err
	}
	return row, who.Require(row.BrandID, actor.ApprovalsDecide)
}

// Filter narrows a brand's approvals.
type Filter struct {
	BrandID  string
	State    *enteffect.Approval
	MemberID *string
}

// Approvals reads approvals: pending ones oldest first, with the actor's own on top, and others newest first.
func Approvals(ctx context.Context, conn db.Conn, who *actor.Actor, filter Filter, page db.Page) (none db.List[*ent.Effect], err error) {
	theirs, err := decidable(who, filter.BrandID)
	if err != nil {
		return none, err
	}
	query := conn.Effect.Query().Where(enteffect.BrandID(filter.BrandID), enteffect.ApprovalNotNil(), theirs)
	if filter.State != nil {
		query.Where(enteffect.ApprovalEQ(*filter.State))
	}
	if filter.MemberID != nil {
		query.Where(enteffect.MemberID(*filter.MemberID))
	}
	order := db.NewestFirst
	if input.Or(filter.State, "") == enteffect.ApprovalPending {
		roster, err := presence.RosterOf(ctx, conn, filter.BrandID)
		if err != nil {
			return none, err
		}
		order = db.OldestFirstWithOnTop(enteffect.FieldInChargeID, roster.CoveredBy(who.ID))
	}
	return db.Paginate(ctx, query, page, order, func(row *ent.Effect) string { return row.ID })
}

// OfTask reads the latest effects of tasks that the caller has been allowed to read, oldest first.
func OfTask(ctx context.Context, conn db.Conn, taskIDs ...string) ([]*ent.Effect, error) {
	rows, err := ofTask(conn, taskIDs).Order(ent.Desc(enteffect.FieldID)).Limit(listedOfTask).All(ctx)
	slices.Reverse(rows)
	return rows, err
}

func ofTask(conn db.Conn, taskIDs []string) *ent.EffectQuery {
	return conn.Effect.Query().Where(enteffect.TaskIDIn(taskIDs...), enteffect.Or(enteffect.TypeNEQ(string(permit.Read)), enteffect.ApprovalNotNil()))
}
