package session

import (
	"cmp"
	"context"

	"tenure/server/agent/prompt"
	"tenure/server/agent/transcript"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

// How many bytes of one long text the model is shown at once.
const (
	minPageSize = 1000
	maxPageSize = 24_000
)

const summaryTokens = 2048

// renewal is a move to a new conversation that is under way.
type renewal struct {
	// needed comes from a provider that has refused the present conversation, and pageSize from one
	// that found it too large.
	needed   bool
	pageSize int
	// ready means that the summary has been asked for, and that this is it.
	ready   bool
	summary string
}

func (r *renewal) summarised(summary string) { r.ready, r.summary = true, summary }

// outgrown reports whether the conversation cannot go on: the context is full, or the model or the
// standing instructions have changed.
func (s *step) outgrown() bool {
	own := s.situation.Model(model.Work)
	if s.renewal.needed || s.conversation.PreambleID != s.workplace.Preamble().ID || s.conversation.ModelKey != model.ReplayKey(own) {
		return true
	}
	request, size := s.request()
	return s.conversation.HasReplies() && size.Estimate()+request.MaxOutputTokens > own.ContextTokens
}

// summarise reserves a call for a summary of the conversation. It returns no ticket if the work can
// go on without one, or if it waits for the budget.
func (s *step) summarise(ctx context.Context) (ticket *meter.Ticket, waits bool, err error) {
	if !s.conversation.HasReplies() {
		return nil, false, nil
	}
	summariser := s.situation.Model(model.Summary)
	room := summariser.ContextTokens * 3 / 2
	if s.renewal.pageSize > 0 {
		room = min(room, 3*s.conversation.PageSize) // The context has proved smaller than its setting.
	}
	request := llm.Request{
		System:          prompt.Summarise,
		Messages:        []llm.Message{{Role: llm.User, Text: s.conversation.Recap(room)}},
		MaxOutputTokens: min(summaryTokens, summariser.ContextTokens/8),
	}
	ticket, refusal, err := s.admit(ctx, model.Summary, request, meter.SizeOf(request))
	if refusal != "" && summariser == s.situation.Model(model.Work) {
		return nil, true, s.awaitBudget(ctx, refusal)
	}
	return ticket, false, err
}

// shrink asks for a conversation with smaller pages. It ends the work if even the smallest ones would
// not shorten the prompt that was too large.
func (s *step) shrink(ctx context.Context) error {
	refused := 0
	for _, said := range s.conversation.Messages {
		refused += len(said.Text)
	}
	for pageSize := s.conversation.PageSize; ; {
		pageSize = max(pageSize/2, minPageSize)
		opening, err := s.opening(ctx, pageSize)
		switch {
		case err != nil:
			return err
		case s.conversation.HasReplies() || len(opening) < refused:
			s.renewal.needed, s.renewal.pageSize = true, pageSize
			return nil
		case pageSize == minPageSize:
			return s.fail(ctx, inbox.ContextTooSmall)
		}
	}
}

// open starts a new conversation. Pages that had to shrink for a model stay that small.
func (s *step) open(ctx context.Context) error {
	own := s.situation.Model(model.Work)
	pageSize := min(own.ContextTokens/2, maxPageSize)
	if former := s.conversation.Conversation; former != nil && former.ModelKey == model.ReplayKey(own) {
		pageSize = min(pageSize, cmp.Or(s.renewal.pageSize, former.PageSize))
	}
	opening, err := s.opening(ctx, pageSize)
	if err != nil {
		return err
	}
	s.conversation, err = transcript.Open(ctx, s.tx, s.work.ID, s.workplace.Preamble(), model.ReplayKey(own), pageSize, opening)
	if err != nil {
		return err
	}
	s.work.ConversationID, s.renewal, s.reminded = &s.conversation.ID, renewal{summary: s.renewal.summary}, true
	return inbox.MarkRead(ctx, s.tx, s.work)
}

// opening is the subject as it now stands, with how far the work has come.
func (s *step) opening(ctx context.Context, pageSize int) (string, error) {
	briefing, err := s.seat.Briefing(ctx, pageSize)
	if err != nil || s.work.ModelCalls == 0 {
		return briefing, err
	}
	records, err := transcript.Records(ctx, s.tx.Conn, s.work.ID, pageSize/2)
	if summary, _ := prompt.Shorten(s.renewal.summary, pageSize); summary != "" || len(records) > 0 {
		briefing += "\n\n" + prompt.Resume(prompt.Progress{Summary: summary, Records: records})
	}
	return briefing, err
}
