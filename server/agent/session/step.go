package session

import (
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	"tenure/server/agent/planner"
	"tenure/server/agent/transcript"
	"tenure/server/base/db"
	"tenure/server/guard/budget"
	"tenure/server/guard/effect"
	"tenure/server/guard/meter"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/work/chain"
)

const maxInterruptions = 8

// memory is what a session carries from step to step. All of it can be rebuilt from the database.
type memory struct {
	stamp        string
	situation    planner.Situation
	workplace    Workplace
	conversation transcript.Conversation
	// counted is set once this session has a reply to its name.
	counted bool
	renewal renewal
	// reminded is set once this session has been given its lessons.
	reminded bool
	meanings Meanings
}

// step is the transaction between two model calls.
type step struct {
	memory
	tx       *db.Tx
	draining bool
	seat     Seat
	work     *ent.Entry
	// cost is the chain's, if this step has read it since it booked its call.
	cost *chain.Cost
	// effectID is the effect that the session has to perform before its next step.
	effectID string
	// departure is set if that effect is ready to be sent.
	departure *effect.Departure
}

// run returns the next call. Without one, and without an effect to perform, the session is over.
func (s *step) run(ctx context.Context, desk Desk, claimed *ent.Entry, last *answer) (next *meter.Ticket, err error) {
	if err := s.sit(ctx, desk, claimed); err != nil {
		return nil, err
	}
	booked := true
	if last != nil {
		if booked, err = meter.Book(ctx, s.tx, last.ticket, last.Outcome); err != nil {
			return nil, err
		}
	}
	// Only now, since either may have waited for a lock.
	if err := s.refresh(ctx, desk, claimed); err != nil {
		return nil, err
	}

	switch {
	case s.work.Lease != claimed.Lease: // Stopped or taken over: the reply is paid for, and dropped.
	case !booked:
		err = inbox.Interrupt(ctx, s.tx, s.work)
	case !s.seat.Permitted():
		err = s.fail(ctx, inbox.NotPermitted)
	case s.work.Interruptions >= maxInterruptions:
		err = s.fail(ctx, inbox.Interrupted)
	default:
		next, err = s.advance(ctx, last)
	}
	if err != nil {
		return nil, err
	}
	if next == nil && s.effectID == "" {
		return nil, s.closeBooks(ctx)
	}
	s.work.LeaseUntil = new(s.tx.Now.Add(inbox.LeaseLife))
	return next, inbox.Save(ctx, s.tx, s.work)
}

func (s *step) advance(ctx context.Context, last *answer) (*meter.Ticket, error) {
	var err error
	switch {
	case last == nil:
		err = s.finishOpenCalls(ctx)
	case last.Failure != nil:
		err = s.recoverFrom(ctx, last)
	case last.ticket.UseCase() == model.Summary:
		s.countReply()
		s.renewal.summarised(last.Reply.Text)
	default:
		s.countReply()
		err = s.takeReply(ctx, last.Reply)
	}
	if err != nil || s.work.State != entry.StateWorking {
		return nil, err
	}
	if !s.seat.Permitted() { // The reply was the last that it may have, so no other is paid for.
		s.effectID = ""
		return nil, s.fail(ctx, inbox.NotPermitted)
	}
	if s.effectID == "" {
		return s.nextCall(ctx)
	}
	if s.draining || !s.situation.Ready() {
		s.effectID = ""
		return nil, inbox.Queue(ctx, s.tx, s.work)
	}
	s.departure, err = effect.Depart(ctx, s.tx, s.effectID)
	return nil, err
}

// sit locks the entry's subject and the entry.
func (s *step) sit(ctx context.Context, desk Desk, claimed *ent.Entry) (err error) {
	s.situation.Now = s.tx.Now
	if s.workplace == nil {
		if s.workplace, err = desk.Equip(ctx, s.tx.Conn, new(s.situation), claimed); err != nil {
			return err
		}
	}
	if s.seat, err = s.workplace.Sit(ctx, s.tx, claimed, s.meanings); err == nil {
		s.work = s.seat.Entry()
	}
	return err
}

// refresh reads the chain's cost. It takes the seat anew if any of the member's situation has changed, so that
// a switch, a pause or a lost right takes effect by the next step.
func (s *step) refresh(ctx context.Context, desk Desk, claimed *ent.Entry) error {
	cost, stamp, err := planner.Look(ctx, s.tx.Conn, claimed)
	if s.cost = &cost; err != nil || stamp == s.stamp {
		return err
	}
	s.stamp = stamp
	return s.situate(ctx, desk, claimed)
}

// situate reads the member's situation, and takes the seat by it.
func (s *step) situate(ctx context.Context, desk Desk, claimed *ent.Entry) error {
	situations, err := planner.Situations(ctx, s.tx.Conn, claimed.MemberID)
	if err != nil {
		return err
	}
	s.situation, s.workplace = *situations[claimed.MemberID], nil
	return s.sit(ctx, desk, claimed)
}

func (s *step) countReply() {
	if !s.counted {
		s.counted = true
		s.work.Sessions++
	}
	s.work.ModelCalls++
	s.work.SessionSteps++
	s.work.Outages, s.work.LostCalls, s.work.Interruptions = 0, 0, 0
}

// endSession spends one of the entry's sessions, and lets the planner choose again.
func (s *step) endSession(ctx context.Context) error {
	if s.spendSession() {
		return s.fail(ctx, inbox.SessionLimit)
	}
	return inbox.Queue(ctx, s.tx, s.work)
}

func (s *step) spendSession() (wasLast bool) {
	s.work.SessionSteps = 0
	s.work.SessionsSpent++
	return s.work.SessionsSpent >= s.situation.Settings.MaxSessions
}

func (s *step) fail(ctx context.Context, code inbox.Code) error {
	return s.seat.Fail(ctx, inbox.Cause{Code: code})
}

// closeBooks frees the session's share of the brand's budget, and sends the notices that are due.
func (s *step) closeBooks(ctx context.Context) error {
	member := s.situation.Member
	if err := budget.ReleaseShare(ctx, s.tx, member.ID); err != nil {
		return err
	}
	purses, err := budget.Purses(ctx, s.tx.Conn, []*ent.Member{member})
	if err != nil {
		return err
	}
	return purses[member.ID].Warn(ctx, s.tx, s.situation.Tariff())
}
