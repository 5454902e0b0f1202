package graph

import (
	"context"
	"encoding/json"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/work/ticket"
)

func (query) Approvals(ctx context.Context, brandID string, state *enteffect.Approval, memberID *string, first *int, after *string) (*view.ApprovalConnection, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.ApprovalConnection, error) {
		list, err := effect.Approvals(ctx, conn, who, effect.Filter{BrandID: brandID, State: state, MemberID: memberID}, db.Page{First: first, After: after})
		return &view.ApprovalConnection{List: db.Convert(list, func(row *ent.Effect) *view.Approval { return &view.Approval{Effect: row} })}, err
	})
}

func (query) Approval(ctx context.Context, id string) (*view.Approval, error) {
	return masked(read(ctx, func(conn db.Conn, who *actor.Actor) (*ent.Effect, error) {
		return effect.GetApproval(ctx, conn, who, id)
	}))
}

func (m mutation) Approve(ctx context.Context, id string, changes any, fromNowOn *bool, confirmation, seenLetterID *string) (*view.Approval, error) {
	return masked(write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Effect, error) {
		edits, err := asObject("changes", changes)
		if err != nil {
			return nil, err
		}
		return m.Gate.Approve(ctx, tx, who, id, effect.Approval{
			Changes: edits, FromNowOn: input.Or(fromNowOn, false), Confirmation: input.Or(confirmation, ""), SeenLetterID: input.Or(seenLetterID, ""),
		})
	}))
}

func (mutation) Reject(ctx context.Context, id, reason string) (*view.Approval, error) {
	return masked(write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Effect, error) { return effect.Reject(ctx, tx, who, id, reason) }))
}

func (mutation) RevealApproval(ctx context.Context, id string) (*view.Approval, error) {
	row, err := write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Effect, error) { return effect.Reveal(ctx, tx, who, id) })
	return &view.Approval{Effect: row, Revealed: true}, err
}

func (mutation) SettleOutcome(ctx context.Context, id string, happened bool, note *string) (*ent.Effect, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Effect, error) {
		return ticket.Settle(ctx, tx, who, id, happened, note)
	})
}

func masked(row *ent.Effect, err error) (*view.Approval, error) {
	return &view.Approval{Effect: row}, err
}

// asObject takes a JSON object, with its numbers in the one form that arguments have.
func asObject(field string, value any) (map[string]any, error) {
	if _, isObject := value.(map[string]any); value != nil && !isObject {
		return nil, fault.Invalid(field, "Give a JSON object that maps names to values.")
	}
	encoded, err := json.Marshal(value)
	return effect.Arguments(string(encoded)), err
}

type approvalResolver struct{}

func (approvalResolver) State(_ context.Context, a *view.Approval) (enteffect.Approval, error) {
	return *a.Approval, nil
}

func (approvalResolver) Effect(_ context.Context, a *view.Approval) (permit.Type, error) {
	return effect.ShownType(a.Effect), nil
}

func (approvalResolver) Title(ctx context.Context, a *view.Approval) (string, error) {
	return say(ctx, effect.Title(a.Effect)), nil
}

func (approvalResolver) Execution(_ context.Context, a *view.Approval) (*ent.Effect, error) {
	return a.Effect, nil
}

func (approvalResolver) Reasons(ctx context.Context, a *view.Approval) ([]*view.AskReason, error) {
	return db.Map(a.Reasons, func(code string) *view.AskReason {
		return &view.AskReason{Code: permit.Ask(code), Text: say(ctx, permit.Ask(code).Sentence())}
	}), nil
}

func (approvalResolver) Task(ctx context.Context, a *view.Approval) (*ent.Task, error) {
	return visibleTask(ctx, &a.TaskID)
}

func (approvalResolver) AfterOutsideContent(ctx context.Context, a *view.Approval) (bool, error) {
	return via(ctx, load(ctx).task, a.TaskID, func(task *ent.Task) bool { return task.SawOutsideContent })
}

func (approvalResolver) Request(ctx context.Context, a *view.Approval) (*ent.Comment, error) {
	return effect.Request(ctx, scopeOf(ctx).db.Read(), a.Effect)
}

func (approvalResolver) Requester(ctx context.Context, a *view.Approval) (*ent.Account, error) {
	work, err := load(ctx).entry.Load(ctx, a.EntryID)
	if err != nil {
		return nil, err
	}
	return load(ctx).account.Load(ctx, work.RequesterID)
}

func (approvalResolver) Member(ctx context.Context, a *view.Approval) (*ent.Member, error) {
	return load(ctx).member.Load(ctx, a.MemberID)
}

func (approvalResolver) InCharge(ctx context.Context, a *view.Approval) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, a.InChargeID)
}

func (approvalResolver) DecidedBy(ctx context.Context, a *view.Approval) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, a.DeciderID)
}

func (approvalResolver) Confirmation(ctx context.Context, a *view.Approval) (*string, error) {
	return sayIfAny(ctx, effect.Confirmation(a.Effect)), nil
}

func (approvalResolver) CanAllowFromNowOn(ctx context.Context, a *view.Approval) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) {
		// It is offered only where a rule is what makes the member ask.
		helps := slices.Contains(a.Reasons, string(permit.ByRule)) || slices.Contains(a.Reasons, string(permit.Bulk))
		return helps && *a.Approval == enteffect.ApprovalPending && effect.MayAllowFromNowOn(who, a.Effect) == nil, nil
	})
}

func (approvalResolver) RejectionReason(_ context.Context, a *view.Approval) (*string, error) {
	if *a.Approval != enteffect.ApprovalRejected {
		return nil, nil
	}
	return &a.Remark, nil
}
