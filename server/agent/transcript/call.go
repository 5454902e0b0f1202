package transcript

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/wire/llm"
)

// Call is a tool call of one reply. It is Open until it has its result, which an effect can hold up.
type Call struct {
	llm.Call
	Open     bool
	EffectID string
}

// UnfinishedReply is the calls of the last reply if any of them is open, and else nil.
func (c *Conversation) UnfinishedReply() []Call {
	if !slices.ContainsFunc(c.lastSteps, func(done *ent.Step) bool { return done.Open }) {
		return nil
	}
	return db.Map(c.lastSteps, func(done *ent.Step) Call {
		call := llm.Call{ID: done.CallID, Name: done.Tool, Arguments: done.Arguments, Result: llm.Result{Failed: done.Failed}}
		return Call{call, done.Open, input.Or(done.EffectID, "")}
	})
}

// Complete writes what has become of the calls that UnfinishedReply gave as open. No model has seen
// that reply since, so its history stays unedited.
func (c *Conversation) Complete(ctx context.Context, tx *db.Tx, calls []Call) (steps []*ent.Step, err error) {
	steps = slices.Clone(c.lastSteps)
	for i, done := range steps {
		if !done.Open {
			continue
		}
		update := tx.Step.UpdateOneID(done.ID)
		calls[i].fill(update.Mutation())
		if steps[i], err = update.Save(ctx); err != nil {
			return nil, err
		}
	}
	last := len(c.Messages) - 1
	c.Messages, c.counts = c.Messages[:last], c.counts[:last]
	c.add(c.lastMessage, steps)
	return steps, nil
}

func (call Call) fill(row *ent.StepMutation) {
	row.SetOpen(call.Open)
	row.SetResult(input.Storable(call.Result.Text))
	row.SetPicture(call.Result.JPEG)
	row.SetFailed(call.Result.Failed)
	row.SetFingerprint(fingerprint(call.Call))
	if call.EffectID != "" {
		row.SetEffectID(call.EffectID)
	}
}
