package session

import (
	"context"
	"time"

	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

const (
	firstBackOff   = 5 * time.Second
	longestBackOff = 10 * time.Minute
	// By the eighth failure in a row, the work has waited for over ten minutes.
	outagesBeforeNotice = 8
	// A lost call costs its whole reservation, so it is not tried for ever.
	maxLostCalls = 5
)

// recoverFrom decides how the work goes on after a failed call. The same request is sent again only
// where the failure was not its fault.
func (s *step) recoverFrom(ctx context.Context, last *answer) error {
	failure := last.Failure
	_, isTrouble := model.Remedy(failure.Failure)
	switch {
	case isTrouble || last.cutOff:
		return inbox.Queue(ctx, s.tx, s.work)
	case failure.Failure == llm.Unavailable:
		return s.backOff(ctx, failure)
	case failure.Failure == llm.OutcomeUnknown:
		if s.work.LostCalls++; s.work.LostCalls < maxLostCalls {
			return s.backOff(ctx, failure)
		}
	case last.ticket.UseCase() == model.Summary:
		s.renewal.summarised("") // The records alone will have to do.
		return nil
	case failure.Failure == llm.ContextFull:
		return s.shrink(ctx)
	case s.conversation.HasReplies():
		s.renewal.needed = true // Something in the history may be what the provider rejects.
		return nil
	}
	return s.seat.Fail(ctx, inbox.Cause{Code: inbox.ProviderFailed, Detail: failure.Message})
}

func (s *step) backOff(ctx context.Context, failure *llm.Error) error {
	if s.work.Outages++; s.work.Outages == outagesBeforeNotice {
		if err := s.seat.TellOfOutage(ctx); err != nil {
			return err
		}
	}
	pause := min(max(firstBackOff<<min(s.work.Outages-1, 10), failure.RetryAfter), longestBackOff)
	return inbox.Delay(ctx, s.tx, s.work, inbox.Cause{Code: inbox.ProviderOutage, Detail: failure.Message}, s.tx.Now.Add(pause))
}
