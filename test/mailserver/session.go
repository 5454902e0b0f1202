package mailserver

import (
	"io"
	"net/mail"
	"strings"
	"unicode"

	"github.com/emersion/go-smtp"
)

type session struct {
	server   *Server
	conn     *smtp.Conn
	signedIn bool

	utf8       bool
	sender     string
	recipients []string
}

func (s *session) Reset() { s.sender, s.recipients = "", nil }

func (s *session) Logout() error { return nil }

func (s *session) Mail(from string, options *smtp.MailOptions) error {
	_, encrypted := s.conn.TLSConnectionState()
	s.utf8 = options != nil && options.UTF8
	switch {
	case s.server.options.Security == "STARTTLS" && !encrypted:
		return reply(530, "Must issue a STARTTLS command first")
	case len(s.AuthMechanisms()) > 0 && !s.signedIn:
		return reply(530, "Authentication required")
	case !s.takes(from):
		return reply(553, "Bad sender address")
	}
	s.sender = from
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	if !s.takes(to) {
		return reply(553, "Bad recipient address")
	}
	if refusal := s.server.reach(AtRecipient, s.conn.Conn()); refusal != nil {
		return refusal
	}
	s.recipients = append(s.recipients, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	content, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	received, err := parse(content, s.utf8)
	if err != nil {
		return reply(550, "Message is not RFC 5322 compliant: "+err.Error())
	}
	received.Sender, received.Recipients = s.sender, s.recipients
	if refusal := s.server.reach(BeforeKeep, s.conn.Conn()); refusal != nil {
		return refusal
	}
	s.server.keep(received)
	if refusal := s.server.reach(AfterKeep, s.conn.Conn()); refusal != nil {
		return refusal
	}
	return nil
}

func (s *session) takes(address string) bool {
	_, err := mail.ParseAddress(address)
	_, domain, _ := strings.Cut(address, "@")
	return err == nil && strings.Contains(domain, ".") && (s.utf8 || isASCII(address))
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}
