package demo

import (
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// inbox is the owner's own mailbox.
type inbox struct{ user *imapmemserver.User }

func (i inbox) server() *imapserver.Server {
	store := imapmemserver.New()
	store.AddUser(i.user)
	return imapserver.New(&imapserver.Options{
		InsecureAuth: true, Logger: log.New(io.Discard, "", 0),
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return store.NewSession(), nil, nil
		},
	})
}

func (i inbox) deliver(at time.Time, from, subject, text string) error {
	_, err := i.user.Append("INBOX", strings.NewReader(compose(from, Email, subject, "", text)), &imap.AppendOptions{Time: at})
	return err
}

// compose writes a mail. Each line of header ends with a line break.
func compose(from, to, subject, header, text string) string {
	return strings.ReplaceAll(fmt.Sprintf("From: %s\nTo: %s\nSubject: %s\nMessage-ID: <%s@example.org>\n%sContent-Type: text/plain; charset=utf-8\n\n%s\n",
		from, to, subject, rand.Text(), header, text), "\n", "\r\n")
}

// mailDrop takes any mail, says so, and throws it away.
type mailDrop struct {
	out        io.Writer
	recipients []string
}

func (d *mailDrop) Reset()                               { d.recipients = nil }
func (d *mailDrop) Logout() error                        { return nil }
func (d *mailDrop) Mail(string, *smtp.MailOptions) error { return nil }
func (d *mailDrop) AuthMechanisms() []string             { return []string{sasl.Plain} }

func (d *mailDrop) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, _, _ string) error { return nil }), nil
}

func (d *mailDrop) Rcpt(to string, _ *smtp.RcptOptions) error {
	d.recipients = append(d.recipients, to)
	return nil
}

func (d *mailDrop) Data(mail io.Reader) error {
	if _, err := io.Copy(io.Discard, mail); err != nil {
		return err
	}
	_, err := fmt.Fprintf(d.out, "The sample mail server took a mail to %s, and threw it away.\n", strings.Join(d.recipients, ", "))
	return err
}
