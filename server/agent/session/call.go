package session

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/server/guard/budget"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
	"tenure/server/work/chain"
)

const (
	usualOutputTokens = 8192
	// Money that is set aside for other calls comes free as soon as they are booked.
	reservedPause = 2 * time.Second
)

// nextCall brings the conversation up to date and reserves the next call, or gives the entry back.
func (s *step) nextCall(ctx context.Context) (*meter.Ticket, error) {
	inputs, err := inbox.Unread(ctx, s.tx.Conn, s.work)
	if err != nil {
		return nil, err
	}
	if inbox.Instructs(inputs) {
		inbox.Refresh(s.work)
	}
	// A summary that has been paid for opens its conversation first, whatever comes next.
	if s.renewal.ready && s.situation.Model(model.Work) != nil {
		if err := s.open(ctx); err != nil {
			return nil, err
		}
		inputs = nil
	}
	if s.work.SessionSteps >= s.situation.Settings.SessionSteps {
		return nil, s.endSession(ctx)
	}
	if s.draining || !s.situation.Ready() {
		return nil, inbox.Queue(ctx, s.tx, s.work)
	}
	if stopped, err := s.brake(ctx); stopped || err != nil {
		return nil, err
	}
	if err := s.catchUp(ctx, inputs); err != nil {
		return nil, err
	}
	if s.outgrown() {
		if ticket, waits, err := s.summarise(ctx); ticket != nil || waits || err != nil {
			return ticket, err
		}
		if err := s.open(ctx); err != nil {
			return nil, err
		}
	}
	request, size := s.request()
	ticket, refusal, err := s.admit(ctx, model.Work, request, size)
	if refusal != "" {
		err = s.awaitBudget(ctx, refusal)
	}
	return ticket, err
}

// brake gives the entry back if its chain, whose lock the seat holds, may not begin another call.
func (s *step) brake(ctx context.Context) (stopped bool, err error) {
	cost, stopped, err := s.askAboutCost(ctx)
	if stopped || err != nil || !cost.MayReach(s.situation.Settings) {
		return stopped, err
	}
	return true, s.awaitBudget(ctx, inbox.BudgetReserved)
}

// askAboutCost has a person decide once the chain has reached its brake, or a ticket its sender's share.
func (s *step) askAboutCost(ctx context.Context) (cost chain.Cost, asked bool, err error) {
	if s.cost != nil {
		cost = *s.cost
	} else if cost, err = chain.CostOf(ctx, s.tx.Conn, *s.work.ChainID); err != nil {
		return cost, false, err
	}
	if asked = cost.Reached(s.situation.Settings); !asked && cost.Spent > 0 && cost.Accepted == 0 {
		asked, err = s.seat.HasUsedShare(ctx)
	}
	if !asked || err != nil {
		return cost, false, err
	}
	return cost, true, s.seat.Brake(ctx, cost.Spent)
}

// catchUp opens the conversation, or appends what has happened since its last message.
func (s *step) catchUp(ctx context.Context, inputs []*ent.Entry) error {
	if s.work.ConversationID == nil {
		return s.open(ctx)
	}
	if err := s.remind(ctx); err != nil || len(inputs) == 0 {
		return err
	}
	news, err := s.seat.News(ctx, inputs, s.conversation.PageSize)
	if err != nil {
		return err
	}
	if err := s.conversation.Say(ctx, s.tx, news); err != nil {
		return err
	}
	return inbox.MarkRead(ctx, s.tx, s.work)
}

// remind gives a session that goes on with a conversation the lessons that are new to it.
func (s *step) remind(ctx context.Context) error {
	if s.reminded {
		return nil
	}
	s.reminded = true
	lessons, err := s.seat.Lessons(ctx, s.conversation.PageSize)
	if lessons == "" || err != nil {
		return err
	}
	return s.conversation.Say(ctx, s.tx, lessons)
}

func (s *step) request() (llm.Request, meter.Size) {
	outputTokens := usualOutputTokens
	if s.work.ProseReplies > 0 {
		outputTokens *= 2 // The last reply may have run out while it was still thinking.
	}
	return s.conversation.Request(s.workplace.Preamble(), min(outputTokens, s.situation.Model(model.Work).ContextTokens/4))
}

func (s *step) admit(ctx context.Context, useCase model.UseCase, request llm.Request, size meter.Size) (*meter.Ticket, inbox.Code, error) {
	return meter.Admit(ctx, s.tx, budget.Order{
		Member: s.situation.Member, EntryID: &s.work.ID, UseCase: useCase,
		Tariff: budget.TariffOf(s.situation.Model(useCase), s.situation.Settings), PromptTokens: size.Bound(),
	}, request)
}

// awaitBudget gives the entry back. The planner derives a used-up budget by itself and holds it there.
func (s *step) awaitBudget(ctx context.Context, refusal inbox.Code) error {
	if refusal == inbox.BudgetReserved {
		return inbox.Delay(ctx, s.tx, s.work, inbox.Cause{Code: refusal}, s.tx.Now.Add(reservedPause))
	}
	return inbox.Queue(ctx, s.tx, s.work)
}
