package transcript

import (
	"cmp"
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/step"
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
func (c *Conversation) Complete(ctx context.Context, tx *db.Tx, calls []Call) error {
	steps := slices.Clone(c.lastSteps)
	for i, done := range steps {
		if !done.Open {
			continue
		}
		done = calls[i].asOutcomeOf(*done)
		steps[i] = done
		err := tx.Step.Update().Where(step.ID(done.ID)).SetOpen(done.Open).SetResult(done.Result).SetPicture(done.Picture).
			SetFailed(done.Failed).SetFingerprint(done.Fingerprint).SetNillableEffectID(done.EffectID).Exec(db.Later(ctx))
		if err != nil {
			return err
		}
	}
	last := len(c.Messages) - 1
	c.Messages, c.counts, c.fingerprints = c.Messages[:last], c.counts[:last], c.fingerprints[:len(c.fingerprints)-len(steps)]
	c.add(c.lastMessage, steps)
	return nil
}

// asOutcomeOf is the step with what has become of the call.
func (call Call) asOutcomeOf(done ent.Step) *ent.Step {
	done.Open, done.Result, done.Picture, done.Failed = call.Open, input.Storable(call.Result.Text), call.Result.JPEG, call.Result.Failed
	done.Fingerprint, done.EffectID = fingerprint(call.Call), cmp.Or(input.OrNull(call.EffectID), done.EffectID)
	return &done
}
