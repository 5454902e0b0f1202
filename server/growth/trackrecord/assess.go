package trackrecord

import (
	"context"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	enteffect "tenure/ent/effect"
	entmember "tenure/ent/member"
	entmilestone "tenure/ent/milestone"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
	"tenure/server/org/decision"
	"tenure/server/org/member"
	"tenure/server/org/notify"
)

// No threshold is higher, so this is all the evidence that a promotion can need.
const maxEvidence = 1000

// file is a member's record, locked against every other change of its permissions.
type file struct {
	Record
	tx *db.Tx
	// member comes with its account.
	member *ent.Member
}

func hold(ctx context.Context, tx *db.Tx, memberID string) (*file, error) {
	held, err := member.Hold(ctx, tx, memberID)
	if err != nil {
		return nil, err
	}
	record, err := Open(ctx, tx.Conn, memberID)
	return &file{record, tx, held}, err
}

// Assess draws the consequences of the record in a verdict's area. Doing so again changes nothing.
func Assess(ctx context.Context, tx *db.Tx, judged *ent.Verdict) error {
	f, err := hold(ctx, tx, judged.MemberID)
	if err != nil || f.member.Standing == entmember.StandingArchived {
		return err
	}
	standing, err := f.Standing(ctx, verdict.Area{Effect: permit.Type(judged.EffectType), Tool: judged.Tool})
	if err != nil {
		return err
	}
	proposal, err := db.OrNil(proposals(tx.Conn, f.member.ID).Where(entmilestone.EffectType(judged.EffectType), entmilestone.Tool(judged.Tool)).First(ctx))
	if err != nil || proposal != nil && stands(proposal, standing) {
		return err
	}
	if proposal != nil {
		if err := f.close(ctx, nil, proposal, decision.Lapsed); err != nil {
			return err
		}
	}
	switch {
	case standing.Forfeits(f.Settings):
		return f.demote(ctx, standing.Area)
	case standing.Earns(f.Settings):
		return f.offer(ctx, standing.Area)
	}
	return nil
}

// Review withdraws those of a member's proposals that a change of its permissions has overtaken.
func Review(ctx context.Context, tx *db.Tx, memberID string) error {
	f, err := hold(ctx, tx, memberID)
	if err != nil {
		return err
	}
	open, err := Proposals(ctx, tx.Conn, memberID)
	for _, proposal := range open {
		standing, err := f.Standing(ctx, AreaOf(proposal))
		if err == nil && (!stands(proposal, standing) || f.member.Standing == entmember.StandingArchived) {
			err = f.close(ctx, nil, proposal, decision.Lapsed)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// stands reports whether the streak behind a proposal is unbroken, and the freedom still to be had.
func stands(proposal *ent.Milestone, standing Standing) bool {
	return standing.CanRise() && standing.after < proposal.ID && standing.Streak >= len(proposal.VerdictIds)
}

// offer promotes where the member's manager has allowed that, and else proposes to.
func (f *file) offer(ctx context.Context, area verdict.Area) error {
	streak, _, err := f.streak(ctx, area)
	if err != nil {
		return err
	}
	earned := &ent.Milestone{EffectType: string(area.Effect), Tool: area.Tool}
	if earned.VerdictIds, err = streak.Order(ent.Desc(entverdict.FieldID)).Limit(maxEvidence).IDs(ctx); err != nil {
		return err
	}
	latest, err := latestEffect(ctx, f.tx.Conn, f.member.ID, area)
	if err != nil || latest != nil && !latest.Classified { // An unclassified operation asks whatever the rules say.
		return err
	}
	earned.Title = input.Or(latest, ent.Effect{}).Title

	if f.member.AutoPromotion && !NeedsPerson(area.Effect) {
		switch err := f.promote(ctx, nil, earned); {
		case err == nil:
			return f.tell(ctx, notify.Promoted)
		case fault.From(err) == nil:
			return err
		} // It has as many rules as it can have, which a manager has to see.
	}
	proposal, err := f.add(ctx, nil, entmilestone.KindProposed, earned, nil)
	if err != nil {
		return err
	}
	matter := decision.Matter{Kind: entdecision.KindPromotion, ID: proposal.ID, Member: f.member}
	inChargeID, err := decision.OpenMatter(ctx, f.tx, matter)
	if err != nil {
		return err
	}
	people, err := decision.WhoHears(ctx, f.tx.Conn, matter, inChargeID)
	if err != nil {
		return err
	}
	return f.tell(ctx, notify.PromotionProposed, people...)
}

func (f *file) promote(ctx context.Context, who *actor.Actor, earned *ent.Milestone) error {
	area := AreaOf(earned)
	askAbove, err := f.droppedAmount(ctx, area)
	if err != nil {
		return err
	}
	if err := permit.Promote(ctx, f.tx, who, f.member, area.Effect, area.Tool, askAbove); err != nil {
		return err
	}
	_, err = f.add(ctx, who, entmilestone.KindPromoted, earned, new(f.Terms.RuleFor(area.Effect, area.Tool)))
	return err
}

// droppedAmount is the amount to ask above that the area had until its last demotion, so that losing a
// freedom and earning it back never widens it.
func (r Record) droppedAmount(ctx context.Context, area verdict.Area) (*money.Amount, error) {
	demotions, err := r.conn.Milestone.Query().
		Where(entmilestone.MemberID(r.memberID), entmilestone.KindEQ(entmilestone.KindDemoted), entmilestone.EffectType(string(area.Effect))).
		Order(ent.Desc(entmilestone.FieldID)).All(ctx)
	for _, demotion := range demotions {
		if former := formerRule(demotion); input.Or(former.Tool, area.Tool) == area.Tool {
			return former.AskAbove, nil
		}
	}
	return nil, err
}

func (f *file) demote(ctx context.Context, area verdict.Area) (err error) {
	lost := &ent.Milestone{EffectType: string(area.Effect), Tool: area.Tool}
	if lost.VerdictIds, err = f.cases(area).Order(ent.Desc(entverdict.FieldID)).Limit(maxEvidence).IDs(ctx); err != nil {
		return err
	}
	latest, err := latestEffect(ctx, f.tx.Conn, f.member.ID, area)
	if err != nil {
		return err
	}
	lost.Title = input.Or(latest, ent.Effect{}).Title
	if err := permit.Demote(ctx, f.tx, f.member, area.Effect, area.Tool); err != nil {
		return err
	}
	if _, err := f.add(ctx, nil, entmilestone.KindDemoted, lost, new(f.Terms.RuleFor(area.Effect, area.Tool))); err != nil {
		return err
	}
	return f.tell(ctx, notify.Demoted)
}

// latestEffect is the title and the class of what was last judged in an area, or nil if that was no effect.
func latestEffect(ctx context.Context, conn db.Conn, memberID string, area verdict.Area) (*ent.Effect, error) {
	judged, err := db.OrNil(verdict.Of(conn, memberID, area).Order(ent.Desc(entverdict.FieldID)).First(ctx))
	if judged == nil || judged.EffectID == nil {
		return nil, err
	}
	return conn.Effect.Query().Where(enteffect.ID(*judged.EffectID)).Select(enteffect.FieldTitle, enteffect.FieldClassified).Only(ctx)
}
