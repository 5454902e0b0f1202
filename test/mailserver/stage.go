package mailserver

import (
	"context"
	"io"
	"net"

	"github.com/emersion/go-smtp"
)

// Stage is a moment in the delivery of a mail.
type Stage string

// The stages, in their order.
const (
	// AtConnect comes before the greeting.
	AtConnect Stage = "at connect"
	// AtRecipient comes once for each RCPT.
	AtRecipient Stage = "at a recipient"
	// BeforeKeep comes when all data has arrived.
	BeforeKeep Stage = "before the mail is kept"
	// AfterKeep comes when the mail is in Sent and the client has not been told.
	AfterKeep Stage = "after the mail is kept"
)

// Action is what the server does at a stage.
type Action int

// The actions.
const (
	Proceed Action = iota
	// Refuse answers with a permanent failure.
	Refuse
	// Postpone answers with a temporary failure.
	Postpone
	// Drop closes the connection.
	Drop
	// Hang stays silent until the client gives up or the server closes.
	Hang
)

// OnStage sets the hook that decides at every stage, and nil removes it. The hook may block. Its
// context ends when the server closes.
func (s *Server) OnStage(hook func(ctx context.Context, stage Stage) Action) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.hook = hook
}

// reach carries out the hook's action, and gives nil if the delivery goes on.
func (s *Server) reach(stage Stage, conn net.Conn) *smtp.SMTPError {
	s.mutex.Lock()
	hook := s.hook
	s.mutex.Unlock()
	if hook == nil {
		return nil
	}
	switch hook(s.ctx, stage) {
	case Proceed:
		return nil
	case Refuse:
		if stage == AtRecipient {
			return reply(550, "No such mailbox")
		}
		return reply(554, "Refused by policy")
	case Postpone:
		return reply(421, "Try again later")
	case Hang:
		_, _ = io.Copy(io.Discard, conn)
	}
	conn.Close()
	return reply(421, "Closed")
}

func reply(code int, message string) *smtp.SMTPError {
	return &smtp.SMTPError{Code: code, Message: message}
}
