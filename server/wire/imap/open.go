package imap

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"

	protocol "github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-sasl"

	"tenure/server/wire/fetch"
)

const maxGreetingBytes = 64 << 10

// Open connects and signs in. The session ends when ctx does.
func Open(ctx context.Context, server Server) (*Session, error) {
	if server.Security != TLS && server.Security != StartTLS && server.Security != None {
		return nil, unreachable("its security must be TLS, STARTTLS or NONE")
	}
	s := &Session{ctx: ctx, timeout: cmp.Or(server.Timeout, defaultTimeout)}
	dialer := net.Dialer{Timeout: s.timeout}
	if server.PublicOnly {
		dialer.Control = fetch.PublicOnly
	}
	socket, err := dialer.DialContext(ctx, "tcp", net.JoinHostPort(server.Host, strconv.Itoa(server.Port)))
	if err != nil {
		if ctx.Err() != nil {
			return nil, fmt.Errorf("%w: %w", ErrUnreachable, ctx.Err())
		}
		if fetch.IsPrivate(err) {
			return nil, ErrPrivate
		}
		return nil, unreachable("nothing answers there. Check its host and port")
	}
	s.conn = &boundedConn{Conn: socket, socket: socket}
	s.unwatch = context.AfterFunc(ctx, func() { socket.Close() })

	err = worded(s.exchange(func() error { return s.greet(server) }))
	if err == nil {
		err = s.exchange(func() error { return s.signIn(server) })
	}
	if err == nil {
		return s, nil
	}
	s.unwatch()
	socket.Close()
	if isRefusal(err) {
		return nil, ErrUnauthorized
	}
	return nil, err
}

func (s *Session) greet(server Server) error {
	greeting := ""
	if server.Security == StartTLS {
		if err := askForTLS(s.conn.socket); err != nil {
			return err
		}
		// The library expects a greeting, and the real one is spent.
		greeting = "* OK ready\r\n"
	}
	if server.Security != None {
		secured := tls.Client(s.conn.socket, &tls.Config{ServerName: server.Host, RootCAs: server.Roots, MinVersion: tls.VersionTLS12})
		err := secured.Handshake()
		if untrusted, _ := errors.AsType[*tls.CertificateVerificationError](err); untrusted != nil {
			return unreachable("its certificate is not trusted, has expired, or is for another host")
		}
		if err != nil {
			return err
		}
		s.conn.Conn = secured
	}
	s.conn.heard = bufio.NewReaderSize(io.MultiReader(strings.NewReader(greeting), s.conn.Conn), 16<<10)
	s.client = imapclient.New(s.conn, nil)
	return s.client.WaitGreeting()
}

// askForTLS stands in for the library's STARTTLS, which would put boundedConn below the encryption.
// Whatever was sent before the encryption is forgotten.
func askForTLS(socket net.Conn) error {
	lines := bufio.NewReader(io.LimitReader(socket, maxGreetingBytes))
	line, err := lines.ReadString('\n')
	if err == nil && !strings.HasPrefix(strings.ToUpper(line), "* OK") {
		return unreachable("it did not greet as an IMAP server does. Check the port and its security")
	}
	if err == nil {
		_, err = io.WriteString(socket, "S STARTTLS\r\n")
	}
	for err == nil && !strings.HasPrefix(line, "S ") {
		line, err = lines.ReadString('\n')
	}
	if err == nil && !strings.HasPrefix(strings.ToUpper(line), "S OK") {
		return unreachable("it does not offer STARTTLS. Check the port and its security")
	}
	return err
}

func (s *Session) signIn(server Server) error {
	if s.client.State() == protocol.ConnStateAuthenticated {
		return nil
	}
	offered, err := s.client.Capability().Wait()
	switch {
	case err != nil:
		return worded(err)
	case server.AccessToken != "" && offered.Has(protocol.AuthCap("XOAUTH2")):
		return s.client.Authenticate(xoauth2{server.Username, server.AccessToken})
	case server.AccessToken != "":
		return fmt.Errorf("%w: it does not offer OAuth. Check the host and its security", ErrUnauthorized)
	case server.Password == "":
		return fmt.Errorf("%w: it needs a password or OAuth", ErrUnauthorized)
	case offered.Has(protocol.AuthCap(sasl.Plain)):
		return s.client.Authenticate(sasl.NewPlainClient("", server.Username, server.Password))
	case offered.Has(protocol.CapLoginDisabled):
		return fmt.Errorf("%w: it takes no password. It may need STARTTLS or OAuth", ErrUnauthorized)
	}
	return s.client.Login(server.Username, server.Password).Wait()
}

type xoauth2 struct{ username, token string }

func (x xoauth2) Start() (mechanism string, response []byte, err error) {
	return "XOAUTH2", []byte("user=" + x.username + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next answers the challenge with which Gmail announces its refusal.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
