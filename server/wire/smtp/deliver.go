package smtp

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	protocol "github.com/wneessen/go-mail/smtp"

	"tenure/server/wire/operation"
)

const (
	maxBytesHeard = 1 << 20
	quitTimeout   = 2 * time.Second
)

// boundedConn ends a conversation with a server that never stops talking.
type boundedConn struct {
	net.Conn
	heard io.Reader
}

func (c boundedConn) Read(p []byte) (int, error) { return c.heard.Read(p) }

// visit hands a signed-in client to its errand.
func (s Server) visit(ctx context.Context, from string, errand func(*protocol.Client) operation.Result) operation.Result {
	if s.Security != TLS && s.Security != StartTLS && s.Security != None {
		return failed("The mail server's security must be TLS, STARTTLS or NONE.")
	}
	conn, err := (&net.Dialer{Control: s.Control}).DialContext(ctx, "tcp", net.JoinHostPort(s.Host, strconv.Itoa(s.Port)))
	if err != nil {
		result := failed("The mail server could not be reached. Check its host and port.")
		result.Unreachable = true
		return result
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()

	client, refusal := s.greet(ctx, boundedConn{conn, io.LimitReader(conn, maxBytesHeard)}, domainOf(from))
	if client == nil {
		refusal.Unreachable = true
		return refusal
	}
	if refusal, ok := s.signIn(ctx, client); !ok {
		return refusal
	}
	result := errand(client)
	if result.Outcome == operation.Done {
		// It is done, whatever becomes of the goodbye.
		_ = conn.SetDeadline(time.Now().Add(quitTimeout))
		_ = client.Quit()
	}
	return result
}

// greet gives a client with the chosen protection, or else the reason why there is none.
func (s Server) greet(ctx context.Context, conn net.Conn, ownName string) (*protocol.Client, operation.Result) {
	config := &tls.Config{ServerName: s.Host, RootCAs: s.Roots, MinVersion: tls.VersionTLS12}
	if s.Security == TLS {
		conn = tls.Client(conn, config)
	}
	client, err := protocol.NewClient(conn, s.Host)
	if err == nil {
		err = client.Hello(ownName)
	}
	if err == nil && s.Security == StartTLS {
		if offered, _ := client.Extension("STARTTLS"); !offered {
			return nil, failed("The mail server does not offer STARTTLS. Check the port and its security.")
		}
		err = client.StartTLS(config)
	}
	if err != nil {
		return nil, s.unsent(ctx, "the connection", err)
	}
	return client, operation.Result{}
}

func (s Server) signIn(ctx context.Context, client *protocol.Client) (refusal operation.Result, ok bool) {
	if s.Password == "" && s.AccessToken == "" {
		return refusal, true
	}
	_, list := client.Extension("AUTH")
	offered := strings.Fields(strings.ToUpper(list))
	var auth protocol.Auth
	switch {
	case s.AccessToken != "" && slices.Contains(offered, "XOAUTH2"):
		auth = protocol.XOAuth2Auth(s.Username, s.AccessToken)
	case s.AccessToken != "":
		return failed("The mail server does not offer sign-in with OAuth. Check the host and its security."), false
	case slices.Contains(offered, "PLAIN"):
		auth = protocol.PlainAuth("", s.Username, s.Password, s.Host, s.Security == None)
	case slices.Contains(offered, "LOGIN"):
		auth = protocol.LoginAuth(s.Username, s.Password, s.Host, s.Security == None)
	default:
		return failed("The mail server does not offer sign-in with a password. It may need STARTTLS, OAuth or no password."), false
	}
	if err := client.Auth(auth); err != nil {
		refusal = s.unsent(ctx, "the sign-in", err)
		refusal.Unauthorized = replyCode(err) >= 500
		return refusal, false
	}
	return refusal, true
}

func (s Server) transfer(ctx context.Context, client *protocol.Client, mail envelope) operation.Result {
	// A mail that asks for SMTPUTF8 without need bounces at the first relay that lacks it.
	client.SkipSMTPUTF8(!mail.needsUTF8())
	if offered, _ := client.Extension("SMTPUTF8"); mail.needsUTF8() && !offered {
		return failed("The mail server takes no address with special letters before the @. Use another address.")
	}
	if err := client.Mail("<" + mail.from + ">"); err != nil {
		return s.unsent(ctx, "the sender "+mail.from, err)
	}
	for _, recipient := range mail.recipients {
		if err := client.Rcpt("<" + recipient + ">"); err != nil {
			return s.unsent(ctx, "the recipient "+recipient, err)
		}
	}
	data, err := client.Data()
	if err == nil {
		_, err = data.Write(mail.content)
	}
	if err != nil {
		return s.unsent(ctx, "the mail", err)
	}
	// Only Close sends the end of the data, without which a server discards the mail.
	err = data.Close()
	switch code := replyCode(err); {
	case err == nil || code/100 == 2:
		return operation.Result{Outcome: operation.Done}
	case code >= 400:
		return s.unsent(ctx, "the mail", err)
	}
	return operation.Result{
		Outcome: operation.Unknown,
		Problem: "The mail was handed over, but the mail server did not confirm it. It may have been sent.",
	}
}
