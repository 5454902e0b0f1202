package graph

import (
	"context"

	"tenure/ent"
	entdecision "tenure/ent/decision"
	"tenure/ent/entry"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/growth/spotcheck"
	"tenure/server/guard/permit"
)

func (mutation) ReviewSpotCheck(ctx context.Context, id string, fine bool, reason *string) (*ent.Draw, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Draw, error) {
		return spotcheck.Review(ctx, tx, who, id, fine, reason)
	})
}

func (decisionResolver) SpotCheck(ctx context.Context, waiting *ent.Decision) (*ent.Draw, error) {
	return matter(ctx, waiting, load(ctx).draw, entdecision.KindSpotCheck)
}

type spotCheckResolver struct{}

func (*root) SpotCheck() generated.SpotCheckResolver { return spotCheckResolver{} }

func (spotCheckResolver) Effect(ctx context.Context, check *ent.Draw) (*ent.Effect, error) {
	return load(ctx).effect.Load(ctx, check.EffectID)
}

func (s spotCheckResolver) Mail(ctx context.Context, check *ent.Draw) (*view.MailPreview, error) {
	done, err := s.Effect(ctx, check)
	if err != nil {
		return nil, err
	}
	return approvalResolver{}.Mail(ctx, &view.Approval{Effect: done})
}

func (s spotCheckResolver) Report(ctx context.Context, check *ent.Draw) (*string, error) {
	done, err := s.Effect(ctx, check)
	if err != nil || done.Type != string(permit.Completion) {
		return nil, err
	}
	work, err := load(ctx).entry.Load(ctx, done.EntryID)
	if err != nil {
		return nil, err
	}
	return ownWords(ctx, work, entry.StateDone)
}

func (spotCheckResolver) Verdict(ctx context.Context, check *ent.Draw) (*ent.Verdict, error) {
	return load(ctx).verdict.Maybe(ctx, check.VerdictID)
}
