package graph

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/graph/view"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/guard/preview"
)

func (taskResolver) Effects(ctx context.Context, t *ent.Task) ([]*ent.Effect, error) {
	return effect.OfTask(ctx, scopeOf(ctx).db.Read(), t.ID)
}

func (taskCardResolver) WaitingEffect(ctx context.Context, work *ent.Entry) (*ent.Effect, error) {
	if work.State != entry.StateWaitingForApproval {
		return nil, nil
	}
	waiting, err := load(ctx).effect.Maybe(ctx, work.OutcomeID)
	if waiting == nil || waiting.Type == string(permit.Read) && waiting.Approval == nil {
		return nil, err
	}
	return waiting, nil
}

func (decisionResolver) Effect(ctx context.Context, waiting *ent.Decision) (*ent.Effect, error) {
	return load(ctx).effect.Maybe(ctx, waiting.EffectID)
}

type effectResolver struct{}

func (effectResolver) Effect(_ context.Context, row *ent.Effect) (permit.Type, error) {
	return effect.ShownType(row), nil
}

func (effectResolver) Title(ctx context.Context, row *ent.Effect) (string, error) {
	return say(ctx, effect.Title(row)), nil
}

func (effectResolver) Outcome(ctx context.Context, row *ent.Effect) (string, error) {
	person, err := load(ctx).account.Maybe(ctx, effect.PersonID(row))
	return say(ctx, effect.Outcome(row, input.Or(person, ent.Account{}).Name)), err
}

func (effectResolver) Problem(ctx context.Context, row *ent.Effect) (*string, error) {
	return input.OrNull(say(ctx, phrase.Stored(strings.TrimSpace(row.Problem)))), nil
}

func (effectResolver) OnItsOwn(_ context.Context, row *ent.Effect) (bool, error) {
	return row.Approval == nil, nil
}

func (effectResolver) Approval(ctx context.Context, row *ent.Effect) (*view.Approval, error) {
	if allowed, err := decides(ctx, row); !allowed || row.Approval == nil {
		return nil, err
	}
	return &view.Approval{Effect: row}, nil
}

func (effectResolver) Fields(ctx context.Context, row *ent.Effect) ([]*preview.Field, error) {
	if allowed, err := decides(ctx, row); !allowed {
		return nil, err
	}
	return pointers(preview.Fields(effect.Arguments(row.Arguments), false)), nil
}

func decides(ctx context.Context, row *ent.Effect) (bool, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (bool, error) {
		on, err := load(ctx).task.Load(ctx, row.TaskID)
		if err != nil {
			return false, err
		}
		return effect.MayDecideStep(ctx, conn, who, row, on)
	})
}
