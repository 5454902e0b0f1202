package trackrecord

import (
	"context"

	"tenure/ent"
	entmilestone "tenure/ent/milestone"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/guard/permit"
	"tenure/server/org/decision"
	"tenure/server/org/member"
)

// Grant gives a member the freedom that a proposal names, if its record still holds.
func Grant(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	f, proposal, err := manageProposal(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	standing, err := f.Standing(ctx, AreaOf(proposal))
	if err != nil {
		return nil, err
	}
	if !stands(proposal, standing) {
		return nil, errOvertaken
	}
	if err := f.close(ctx, who, proposal, decision.Accepted); err != nil {
		return nil, err
	}
	return f.member, f.promote(ctx, who, proposal)
}

// Defer says "not now" to a proposal. The area's streak starts over.
func Defer(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	f, proposal, err := manageProposal(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if err := f.close(ctx, who, proposal, decision.Returned); err != nil {
		return nil, err
	}
	_, err = f.add(ctx, who, entmilestone.KindDeferred, proposal, nil)
	return f.member, err
}

// IsInForce reports whether a milestone is the promotion by which the member now acts on its own.
func IsInForce(row *ent.Milestone, terms permit.Terms) bool {
	area := AreaOf(row)
	mark := terms.MarkOf(area.Effect, area.Tool)
	return row.Kind == entmilestone.KindPromoted && terms.RuleFor(area.Effect, area.Tool).Permission == permit.OnItsOwn && max(mark.Freed, mark.Held) < row.ID
}

// Revoke takes a promotion back. The area's streak starts over.
func Revoke(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*ent.Member, error) {
	f, promotion, err := manage(ctx, tx, who, id, entmilestone.KindPromoted)
	if err != nil {
		return nil, err
	}
	if !IsInForce(promotion, f.Terms) {
		return nil, fault.Conflict("This promotion is no longer in force. See the permissions for what applies now.")
	}
	if err := permit.Revoke(ctx, tx, who, f.member, permit.Type(promotion.EffectType), promotion.Tool, formerRule(promotion)); err != nil {
		return nil, err
	}
	promotion.VerdictIds = nil
	_, err = f.add(ctx, who, entmilestone.KindRevoked, promotion, nil)
	return f.member, err
}

var errOvertaken = fault.Conflict("This proposal has been decided, or an objection or a change has overtaken it.")

func manageProposal(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) (*file, *ent.Milestone, error) {
	f, proposal, err := manage(ctx, tx, who, id, entmilestone.KindProposed)
	if err == nil && !proposal.Open {
		err = errOvertaken
	}
	return f, proposal, err
}

// manage locks the record behind a milestone, which it reads again under that lock.
func manage(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, kind entmilestone.Kind) (*file, *ent.Milestone, error) {
	row, err := db.Found(tx.Milestone.Query().Where(entmilestone.ID(id), entmilestone.KindEQ(kind)).Only(ctx))
	if err != nil {
		return nil, nil, err
	}
	f := &file{tx: tx}
	if f.member, err = member.Lock(ctx, tx, who, row.MemberID); err != nil {
		return nil, nil, err
	}
	if f.Record, err = Open(ctx, tx.Conn, row.MemberID); err != nil {
		return nil, nil, err
	}
	row, err = tx.Milestone.Get(ctx, id)
	return f, row, err
}
