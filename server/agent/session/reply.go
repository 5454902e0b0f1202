package session

import (
	"context"
	"slices"

	"tenure/ent/entry"
	"tenure/server/agent/prompt"
	"tenure/server/agent/transcript"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

const (
	maxCallsPerReply = 20
	maxRepeats       = 3
	maxProseReplies  = 3
)

const (
	notRunAfterEnd = "Not run: an earlier call ended your turn."
	notRunTooMany  = "Not run: one reply can make at most 20 calls."
	notRunUnread   = "Not run: there is news on the task. Read it first, then decide again."
	notRunOnError  = "Not run: an earlier call in this reply failed. Mend that first."
	declined       = "The model declined to answer."
)

// takeReply runs a reply's calls in order, and stores them with their results.
func (s *step) takeReply(ctx context.Context, reply llm.Reply) error {
	s.renewal = renewal{}
	inputs, err := inbox.Unread(ctx, s.tx.Conn, s.work)
	if err != nil {
		return err
	}
	if len(reply.Calls) == 0 {
		return s.takeProse(ctx, reply, inbox.Instructs(inputs))
	}
	s.work.ProseReplies = 0
	reply.Calls = slices.Clone(reply.Calls)
	anyFailed := false
	for i := range reply.Calls {
		call := &reply.Calls[i]
		switch {
		case s.work.State != entry.StateWorking:
			call.Result = llm.Result{Text: notRunAfterEnd, Failed: true}
		case i >= maxCallsPerReply:
			call.Result = llm.Result{Text: notRunTooMany, Failed: true}
		case s.seat.EndsTurn(call.Name) && inbox.Instructs(inputs):
			call.Result = llm.Result{Text: notRunUnread, Failed: true}
		case s.seat.EndsTurn(call.Name) && anyFailed:
			// The model wrote this call in the belief that the earlier ones would work.
			call.Result = llm.Result{Text: notRunOnError, Failed: true}
		default:
			if call.Result, err = s.seat.Run(ctx, *call, s.conversation.PageSize); err != nil {
				return err
			}
			anyFailed = anyFailed || call.Result.Failed
		}
	}
	steps, err := s.conversation.Record(ctx, s.tx, reply, "")
	if err != nil || s.work.State != entry.StateWorking || inbox.Instructs(inputs) {
		return err
	}
	repeats, err := transcript.MostRepeats(ctx, s.tx.Conn, s.work, steps)
	if err == nil && repeats >= maxRepeats {
		return s.fail(ctx, inbox.NoProgress)
	}
	return err
}

// takeProse handles a reply without a call. It is no result: the next session starts with a note on that.
// It ends no work for which a person has written something that the model has yet to read.
func (s *step) takeProse(ctx context.Context, reply llm.Reply, instructed bool) error {
	remark := map[llm.Stop]string{llm.Truncated: prompt.CutOff, llm.Refused: declined}[reply.Stop]
	if remark == "" {
		remark = prompt.NoCall
	}
	if _, err := s.conversation.Record(ctx, s.tx, reply, remark); err != nil {
		return err
	}
	if instructed {
		return s.conversation.Say(ctx, s.tx, remark)
	}
	if reply.Stop == llm.Refused {
		return s.fail(ctx, inbox.ModelRefused)
	}
	if s.work.ProseReplies++; s.work.ProseReplies >= maxProseReplies {
		return s.fail(ctx, inbox.NoReport)
	}
	if err := s.conversation.Say(ctx, s.tx, remark); err != nil {
		return err
	}
	return s.endSession(ctx)
}
