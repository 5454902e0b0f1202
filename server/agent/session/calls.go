package session

import (
	"context"
	"slices"

	"tenure/ent/entry"
	"tenure/server/agent/transcript"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

const (
	maxCallsPerReply = 20
	maxRepeats       = 3
)

const (
	notRunAfterEnd = "Not run: an earlier call ended your turn."
	notRunTooMany  = "Not run: one reply can make at most 20 calls."
	notRunUnread   = "Not run: there is news on the task. Read it first, then decide again."
	notRunOnError  = "Not run: an earlier call in this reply failed. Mend that first."
)

// runCalls runs the open calls of one reply in order. It stops at an effect that the session has to
// perform, which may leave only once this step has committed; the calls after it stay open.
func (s *step) runCalls(ctx context.Context, calls []transcript.Call, instructed bool) (err error) {
	for i := range calls {
		call := &calls[i]
		if !call.Open {
			continue
		}
		if call.EffectID == "" {
			if notRun := s.notRun(calls, i, instructed); notRun != "" {
				call.Result = llm.Result{Text: notRun, Failed: true}
			} else if call.Result, call.EffectID, err = s.seat.Run(ctx, call.Call, s.conversation.PageSize); err != nil {
				return err
			}
			if call.Open = call.EffectID != ""; !call.Open {
				continue
			}
		}
		result, err := s.seat.Follow(ctx, call.EffectID, instructed, s.conversation.PageSize)
		switch {
		case err != nil:
			return err
		case result != nil:
			call.Result, call.Open = *result, false
		case s.work.State == entry.StateWorking:
			s.effectID = call.EffectID
			return nil
		}
	}
	return nil
}

// notRun says why a call is passed over, or is empty.
func (s *step) notRun(calls []transcript.Call, i int, instructed bool) string {
	switch {
	case s.work.State != entry.StateWorking:
		return notRunAfterEnd
	case i >= maxCallsPerReply:
		return notRunTooMany
	case !s.seat.IsFinal(calls[i].Name):
		return ""
	case instructed:
		return notRunUnread
	case slices.ContainsFunc(calls[:i], func(earlier transcript.Call) bool { return earlier.Result.Failed }):
		return notRunOnError // The model wrote this call in the belief that the earlier ones would work.
	}
	return ""
}

// finishOpenCalls goes on with a reply that an effect has interrupted, before the model is asked again.
func (s *step) finishOpenCalls(ctx context.Context) (err error) {
	if s.work.ConversationID != nil && s.conversation.Conversation == nil {
		if s.conversation, err = transcript.Load(ctx, s.tx.Conn, *s.work.ConversationID); err != nil {
			return err
		}
	}
	calls := s.conversation.UnfinishedReply()
	if calls == nil {
		return nil
	}
	inputs, err := inbox.Unread(ctx, s.tx.Conn, s.work)
	if err != nil {
		return err
	}
	if err := s.runCalls(ctx, calls, inbox.Presses(inputs)); err != nil {
		return err
	}
	if err := s.conversation.Complete(ctx, s.tx, calls); err != nil || inbox.Presses(inputs) {
		return err
	}
	return s.checkProgress(ctx)
}

func (s *step) checkProgress(ctx context.Context) error {
	if s.work.State != entry.StateWorking || s.effectID != "" {
		return nil
	}
	repeats, err := s.conversation.MostRepeats(ctx, s.tx.Conn, s.work)
	if err == nil && repeats >= maxRepeats {
		return s.fail(ctx, inbox.NoProgress)
	}
	return err
}
