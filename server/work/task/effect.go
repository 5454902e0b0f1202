package task

import (
	"context"

	"tenure/ent"
	entcomment "tenure/ent/comment"
	enteffect "tenure/ent/effect"
	"tenure/ent/entry"
	enttask "tenure/ent/task"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
)

// Propose brings a call before the gate, and says on the task when it needs an approval.
func (t *Turn) Propose(ctx context.Context, gate effect.Gate, proposal effect.Proposal) (effectID string, err error) {
	proposal.Entry = t.Entry
	proposed, err := gate.Propose(ctx, t.edit.tx, t.doer(), proposal)
	if err != nil {
		return "", err
	}
	if proposed.State == enteffect.StateWaiting {
		err = t.announce(ctx, proposed)
	}
	return proposed.ID, err
}

// announce writes in our words only, so a step cannot be described as something else.
func (t *Turn) announce(ctx context.Context, waiting *ent.Effect) error {
	body := Escape(phrase.New("Approval needed: %s", effect.Headline(waiting)).In(t.Language()))
	_, err := t.edit.write(ctx, entcomment.KindApproval, body, nil)
	return err
}

// completes reports whether the member sets the task to done itself. What a person has sent back goes
// to a person again.
func (t *Turn) completes(ctx context.Context) (bool, error) {
	if t.Entry.Occasion == entry.OccasionReturned || t.Task.Status == enttask.StatusInReview {
		return false, nil
	}
	return effect.Complete(ctx, t.edit.tx, t.doer(), t.Entry)
}

func (t *Turn) doer() effect.Doer {
	return effect.Doer{Actor: t.Actor, Member: t.Member, Task: t.Task, Settings: t.Settings, Terms: t.Terms}
}
