package graph

import (
	"context"
	"maps"
	"slices"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	entmember "tenure/ent/member"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/agent/planner"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/growth/trackrecord"
	"tenure/server/guard/permit"
	"tenure/server/org/audience"
	"tenure/server/org/member"
)

func (mutation) GrantPromotion(ctx context.Context, id string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) { return trackrecord.Grant(ctx, tx, who, id) })
}

func (mutation) DeferPromotion(ctx context.Context, id string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) { return trackrecord.Defer(ctx, tx, who, id) })
}

func (mutation) RevokePromotion(ctx context.Context, id string) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) { return trackrecord.Revoke(ctx, tx, who, id) })
}

func (mutation) SetAutoPromotion(ctx context.Context, memberID string, enabled bool) (*ent.Member, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) {
		return member.SetAutoPromotion(ctx, tx, who, memberID, enabled)
	})
}

func (memberResolver) PromotionProposals(ctx context.Context, m *ent.Member) ([]*ent.Milestone, error) {
	return trackrecord.Proposals(ctx, scopeOf(ctx).db.Read(), m.ID)
}

func (memberResolver) Milestones(ctx context.Context, m *ent.Member, first *int, after *string) (*view.MilestoneConnection, error) {
	list, err := trackrecord.Milestones(ctx, scopeOf(ctx).db.Read(), m.ID, db.Page{First: first, After: after})
	return &view.MilestoneConnection{List: list}, err
}

func (decisionResolver) Proposal(ctx context.Context, waiting *ent.Decision) (*ent.Milestone, error) {
	return matter(ctx, waiting, load(ctx).milestone, entdecision.KindPromotion)
}

type proposalResolver struct{}

func (*root) PromotionProposal() generated.PromotionProposalResolver { return proposalResolver{} }

func (proposalResolver) Member(ctx context.Context, row *ent.Milestone) (*ent.Member, error) {
	return load(ctx).member.Load(ctx, row.MemberID)
}

func (proposalResolver) Effect(_ context.Context, row *ent.Milestone) (permit.Type, error) {
	return permit.Type(row.EffectType), nil
}

func (proposalResolver) Title(ctx context.Context, row *ent.Milestone) (string, error) {
	return say(ctx, trackrecord.Title(trackrecord.AreaOf(row), row.Title)), nil
}

func (proposalResolver) Question(ctx context.Context, row *ent.Milestone) (string, error) {
	return via(ctx, load(ctx).situation, row.MemberID, func(s *planner.Situation) string {
		return say(ctx, trackrecord.Question(row, s.Member.Edges.Account.Name))
	})
}

func (proposalResolver) Safeguards(ctx context.Context, row *ent.Milestone) ([]string, error) {
	record, err := trackrecord.Open(ctx, scopeOf(ctx).db.Read(), row.MemberID)
	if err != nil {
		return nil, err
	}
	sentences, err := record.Safeguards(ctx, row)
	return db.Map(sentences, func(sentence phrase.Text) string { return say(ctx, sentence) }), err
}

func (proposalResolver) Evidence(ctx context.Context, row *ent.Milestone) (*view.Evidence, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (*view.Evidence, error) {
		all, err := trackrecord.Verdicts(ctx, conn, row)
		count := len(row.VerdictIds)
		evidence := &view.Evidence{
			Count: count, ErrorRate: trackrecord.ErrorRate(count), Text: say(ctx, trackrecord.Meaning(count)), Verdicts: all[:min(len(all), db.MaxPageSize)],
		}
		byPerson := db.Group(all, func(judged *ent.Verdict) string {
			if !audience.CanSee(who, judged.Edges.Task) {
				return ""
			}
			return *judged.PersonID
		})
		for _, id := range slices.Sorted(maps.Keys(byPerson)) {
			evidence.Deciders = append(evidence.Deciders, &view.Decider{PersonID: input.OrNull(id), Count: len(byPerson[id])})
		}
		slices.SortStableFunc(evidence.Deciders, func(a, b *view.Decider) int { return b.Count - a.Count })
		return evidence, err
	})
}

type deciderResolver struct{}

func (*root) Decider() generated.DeciderResolver { return deciderResolver{} }

func (deciderResolver) Person(ctx context.Context, decider *view.Decider) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, decider.PersonID)
}

type milestoneResolver struct{}

func (*root) Milestone() generated.MilestoneResolver { return milestoneResolver{} }

func (milestoneResolver) Effect(_ context.Context, row *ent.Milestone) (*permit.Type, error) {
	return (*permit.Type)(input.OrNull(row.EffectType)), nil
}

func (milestoneResolver) Tool(_ context.Context, row *ent.Milestone) (*string, error) {
	return input.OrNull(row.Tool), nil
}

func (milestoneResolver) Text(ctx context.Context, row *ent.Milestone) (string, error) {
	return say(ctx, trackrecord.Sentence(row)), nil
}

func (milestoneResolver) Person(ctx context.Context, row *ent.Milestone) (*ent.Account, error) {
	return load(ctx).account.Maybe(ctx, row.PersonID)
}

func (milestoneResolver) Verdicts(ctx context.Context, row *ent.Milestone) ([]*ent.Verdict, error) {
	return load(ctx).verdict.LoadAll(ctx, row.VerdictIds[:min(len(row.VerdictIds), db.MaxPageSize)])
}

func (milestoneResolver) CanRevoke(ctx context.Context, row *ent.Milestone) (bool, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (bool, error) {
		promoted, err := load(ctx).member.Load(ctx, row.MemberID)
		if err != nil || promoted.Standing == entmember.StandingArchived || !who.Holds(row.BrandID, actor.TeamManage) {
			return false, err
		}
		return via(ctx, load(ctx).termsOfMember, row.MemberID, func(terms permit.Terms) bool { return trackrecord.IsInForce(row, terms) })
	})
}
