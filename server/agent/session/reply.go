package session

import (
	"context"
	"strings"

	"tenure/server/agent/prompt"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

const (
	maxProseReplies = 3
	declined        = "The model declined to answer."
)

// takeReply runs a reply's calls in order, and stores them with their results.
func (s *step) takeReply(ctx context.Context, reply llm.Reply) error {
	s.renewal = renewal{}
	inputs, err := inbox.Unread(ctx, s.tx.Conn, s.work)
	if err != nil {
		return err
	}
	if len(reply.Calls) == 0 {
		return s.takeProse(ctx, reply, inbox.Presses(inputs))
	}
	s.work.ProseReplies = 0
	calls := db.Map(reply.Calls, func(call llm.Call) transcript.Call { return transcript.Call{Call: call, Open: true} })
	if err := s.runCalls(ctx, calls, inbox.Presses(inputs)); err != nil {
		return err
	}
	if _, err := s.conversation.Record(ctx, s.tx, reply, calls); err != nil || inbox.Presses(inputs) {
		return err
	}
	return s.checkProgress(ctx)
}

// takeProse handles a reply without a call. Unless the desk takes it, it is no result: the next session starts with a note on that.
// It ends no work for which a person has written something that the model has yet to read.
func (s *step) takeProse(ctx context.Context, reply llm.Reply, instructed bool) error {
	if reply.Stop == llm.Finished && !instructed {
		taken, err := s.seat.TakeProse(ctx, reply.Text)
		if taken != "" {
			_, err = s.conversation.Record(ctx, s.tx, reply, []transcript.Call{{Call: llm.Call{Result: llm.Result{Text: taken}}}})
		}
		if taken != "" || err != nil {
			return err
		}
	}
	remark := map[llm.Stop]string{llm.Truncated: prompt.CutOff, llm.Refused: declined}[reply.Stop]
	switch {
	case remark != "":
	case strings.TrimSpace(reply.Text) == "":
		remark = prompt.Blank
	default:
		remark = prompt.NoCall
	}
	shown := transcript.Call{Call: llm.Call{Result: llm.Result{Text: remark, Failed: true}}}
	if _, err := s.conversation.Record(ctx, s.tx, reply, []transcript.Call{shown}); err != nil {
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
