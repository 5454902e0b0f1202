// Package imap reads a mailbox and never changes it: it opens folders with EXAMINE, and fetches
// with BODY.PEEK.
//
// No error quotes the server, which could repeat a secret. Every failure that no other error
// names is an ErrUnreachable, after which the session is best closed.
package imap

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	protocol "github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// How a connection is protected.
const (
	TLS      = "TLS"
	StartTLS = "STARTTLS"
	None     = "NONE"
)

const (
	defaultTimeout = time.Minute
	// fetchTimeouts is how many times as long a whole message may take.
	fetchTimeouts = 5
	logoutTimeout = 2 * time.Second
	// maxAnswerBytes holds for each answer but a whole message.
	maxAnswerBytes = 8 << 20
)

// Errors to test for with errors.Is.
var (
	ErrUnauthorized = errors.New("the mail server refused the sign-in")
	ErrUnreachable  = errors.New("the mail server could not be read")
	ErrPrivate      = unreachable("its address is private")
	ErrNoFolder     = errors.New("the mailbox has no such folder")
	ErrGone         = errors.New("the message is no longer in its folder")
	// ErrWithheld is the ErrUnreachable of one message that the server lists and does not give. The
	// session goes on.
	ErrWithheld = unreachable("it did not hand over a message")
)

// Server is a mail server and the account on it.
type Server struct {
	Host string
	Port int
	// Security is TLS, StartTLS or None. With None, even the password travels unencrypted.
	Security string
	// An AccessToken is used rather than a Password.
	Username, Password, AccessToken string
	// PublicOnly refuses a private or special address with ErrPrivate.
	PublicOnly bool
	// Timeout covers each exchange with the server. Zero means one minute.
	Timeout time.Duration
	// Roots replace the system's certificate authorities.
	Roots *x509.CertPool
}

// Session is one signed-in connection, for one goroutine. Its methods for messages work on the
// folder that was last examined.
type Session struct {
	ctx      context.Context
	timeout  time.Duration
	conn     *boundedConn
	client   *imapclient.Client
	unwatch  func() bool
	examined bool
}

// Close says goodbye and ends the connection. It may be called again.
func (s *Session) Close() {
	if s.unwatch() {
		_ = s.within(logoutTimeout, maxAnswerBytes, func() error { return s.client.Logout().Wait() })
	}
	s.conn.Close()
	_ = s.client.Close()
}

// exchange gives a *protocol.Error for a lasting refusal, which the caller must put in its own words.
func (s *Session) exchange(talk func() error) error {
	return s.within(s.timeout, maxAnswerBytes, talk)
}

func (s *Session) within(timeout time.Duration, maxBytes int64, talk func() error) error {
	s.conn.allowed.Store(maxBytes)
	timer := time.AfterFunc(timeout, func() { s.conn.Close() })
	err := talk()
	inTime := timer.Stop()
	refusal, refused := errors.AsType[*protocol.Error](err)
	switch {
	case err == nil:
		return nil
	case s.ctx.Err() != nil:
		return fmt.Errorf("%w: %w", ErrUnreachable, s.ctx.Err())
	case !inTime:
		return unreachable("it did not answer in time")
	case s.conn.allowed.Load() <= 0:
		return unreachable("its answer is too large")
	case refused && isPassing(refusal):
		return unreachable("it is busy or out of service for now")
	case refused:
		return refusal
	case errors.Is(err, ErrUnreachable), errors.Is(err, ErrUnauthorized):
		return err
	}
	s.conn.Close()
	return unreachable("the connection broke, or the answer was not IMAP. Check the port and its security")
}

// isPassing knows that Gmail marks too many connections with no code of its own.
func isPassing(refusal *protocol.Error) bool {
	if refusal.Code == protocol.ResponseCodeAuthenticationFailed {
		return false
	}
	text := strings.ToLower(refusal.Text)
	return refusal.Type == protocol.StatusResponseTypeBye || strings.Contains(text, "too many") || strings.Contains(text, "try again") ||
		slices.Contains([]protocol.ResponseCode{"UNAVAILABLE", "INUSE", "LIMIT", "SERVERBUG", "THROTTLED"}, refusal.Code)
}

func unreachable(why string) error { return fmt.Errorf("%w: %s", ErrUnreachable, why) }

// Detail is what an error says beyond being an ErrUnauthorized or an ErrUnreachable. It may be empty.
func Detail(err error) string {
	for _, kind := range []error{ErrUnauthorized, ErrUnreachable} {
		if _, rest, found := strings.Cut(err.Error(), kind.Error()); found {
			return strings.TrimPrefix(rest, ": ")
		}
	}
	return err.Error()
}

func isRefusal(err error) bool {
	refusal, _ := errors.AsType[*protocol.Error](err)
	return refusal != nil
}

// worded drops the server's own words from a refusal that means nothing in particular.
func worded(err error) error {
	if isRefusal(err) {
		return unreachable("it refused a command")
	}
	return err
}
