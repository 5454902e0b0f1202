package graph

import (
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/base/money"
	"tenure/server/org/inbox"
)

type taskCardResolver struct{ entryResolver }

func (taskCardResolver) Reason(ctx context.Context, work *ent.Entry) (*string, error) {
	reason, err := why(ctx, work)
	if reason == nil {
		return nil, err
	}
	return new(say(ctx, reason.Text)), nil
}

func (taskCardResolver) ReasonCode(ctx context.Context, work *ent.Entry) (*inbox.Code, error) {
	reason, err := why(ctx, work)
	if reason == nil {
		return nil, err
	}
	return &reason.Code, nil
}

func (taskCardResolver) Question(ctx context.Context, work *ent.Entry) (*string, error) {
	return ownWords(ctx, work, entry.StateWaitingForReply)
}

func (taskCardResolver) Cost(ctx context.Context, work *ent.Entry) (money.Amount, error) {
	return load(ctx).costOfTask.Load(ctx, work.SubjectID)
}

func (taskCardResolver) LastStep(ctx context.Context, work *ent.Entry) (*ent.Step, error) {
	if allowed, err := seesSteps(ctx, work); !allowed {
		return nil, err
	}
	return load(ctx).lastStepOfEntry.Load(ctx, work.ID)
}
