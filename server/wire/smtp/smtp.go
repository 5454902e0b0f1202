// Package smtp hands one mail to a mail server, and says what is known of its fate.
package smtp

import (
	"cmp"
	"context"
	"crypto/x509"
	"syscall"
	"time"

	protocol "github.com/wneessen/go-mail/smtp"

	"tenure/server/wire/operation"
)

// How a connection is protected.
const (
	TLS      = "TLS"
	StartTLS = "STARTTLS"
	None     = "NONE"
)

const defaultTimeout = 2 * time.Minute

// Server is a mail server and the account on it.
type Server struct {
	Host string
	Port int
	// Security is TLS, StartTLS or None. With None, even the password travels unencrypted.
	Security string
	// An AccessToken is used rather than a Password. With neither, nobody signs in.
	Username, Password, AccessToken string
	// Timeout covers the whole attempt. Zero means two minutes.
	Timeout time.Duration
	// Roots replace the system's certificate authorities.
	Roots *x509.CertPool
	// Control, if set, can refuse the very address that is about to be connected to.
	Control func(network, address string, conn syscall.RawConn) error
}

// Message is a mail in plain text. Addresses are bare, and ids have no angle brackets.
type Message struct {
	ID                    string
	FromName, FromAddress string
	To, Cc                []string
	Subject, Text         string
	Attachments           []Attachment
	// References are the ids of the thread, oldest first. The mail answers the last.
	References []string
	Date       time.Time
	// ReplyTo is where answers go, if not to the sender.
	ReplyTo string
	// ByPerson leaves out the marks of an automatic mail.
	ByPerson bool
}

// Attachment is a file of a mail.
type Attachment struct {
	Name, MediaType string
	Data            []byte
}

// Send makes exactly one attempt, for all recipients or none. The outcome is unknown only if the
// end of the mail may have left and the server then gave no verdict.
func Send(ctx context.Context, server Server, message Message) operation.Result {
	mail, err := compose(message)
	if err != nil {
		return failed(err.Error())
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(server.Timeout, defaultTimeout))
	defer cancel()
	return server.visit(ctx, mail.from, func(client *protocol.Client) operation.Result { return server.transfer(ctx, client, mail) })
}

// Try connects and signs in as Send would for a sender, and sends nothing.
func Try(ctx context.Context, server Server, fromAddress string) operation.Result {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(server.Timeout, defaultTimeout))
	defer cancel()
	return server.visit(ctx, fromAddress, func(*protocol.Client) operation.Result { return operation.Result{Outcome: operation.Done} })
}

// Check says why Send would refuse a message before it connects, so that nobody is asked to
// approve a mail that cannot leave.
func Check(message Message) error {
	_, err := compose(message)
	return err
}
