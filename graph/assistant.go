package graph

import (
	"context"
	"fmt"

	"tenure/ent"
	"tenure/graph/view"
	"tenure/server/guard/effect"
	"tenure/server/work/assistant"
	"tenure/server/work/task"
)

func (taskResolver) Confided(_ context.Context, t *ent.Task) (bool, error) {
	return task.IsConfided(t), nil
}

func (effectResolver) CanDecide(ctx context.Context, row *ent.Effect) (bool, error) {
	return decides(ctx, row)
}

func (approvalResolver) OnBehalf(_ context.Context, a *view.Approval) (bool, error) {
	return effect.IsOnBehalf(a.Effect), nil
}

func (approvalResolver) Answered(ctx context.Context, a *view.Approval) (*view.AnsweredMail, error) {
	row, err := assistant.Answered(ctx, scopeOf(ctx).db.Read(), a.Effect)
	if row == nil {
		return nil, err
	}
	return &view.AnsweredMail{Glimpse: row, OtherReplyTo: assistant.OtherReplyTo(row)}, nil
}

// senderOnBehalf is the From of a draft on a person's behalf. The member comes with its account and brand.
func (r approvalResolver) senderOnBehalf(ctx context.Context, a *view.Approval, member *ent.Member) (string, error) {
	person, err := r.Requester(ctx, a)
	if err != nil {
		return "", err
	}
	name, _ := assistant.Disclosure(member, member.Edges.Account.Name, person.Name)
	return fmt.Sprintf("%s <%s>", name, assistant.DraftOf(effect.Arguments(a.Arguments)).From), nil
}
