// Package mailserver is a strict mail server for tests. It keeps what it is sent, and fails where
// a test tells it to.
package mailserver

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"slices"
	"sync"

	"github.com/emersion/go-smtp"
)

// Options say what the server demands. With no Password and no ValidToken, anyone may send.
type Options struct {
	Username, Password string
	// ValidToken judges the access token of XOAUTH2.
	ValidToken func(string) bool
	// Security is TLS, STARTTLS (which is then required) or NONE. If it is empty, STARTTLS is
	// offered and not required.
	Security string
	// OnlyLogin takes a password by LOGIN and not by PLAIN, as Microsoft's servers do.
	OnlyLogin bool
}

// Server listens on the loopback interface.
type Server struct {
	Host string
	Port int
	// Roots trust the server's certificate.
	Roots *x509.CertPool

	options  Options
	listener net.Listener
	smtp     *smtp.Server
	ctx      context.Context
	stop     context.CancelFunc

	mutex sync.Mutex
	sent  []Mail
	hook  func(context.Context, Stage) Action
}

// Start runs a server until Close. Like httptest, it panics if it cannot listen.
func Start(options Options) *Server {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	certificate := selfSigned()
	s := &Server{Host: "127.0.0.1", Port: listener.Addr().(*net.TCPAddr).Port, Roots: x509.NewCertPool(), options: options}
	s.Roots.AddCert(certificate.Leaf)
	s.ctx, s.stop = context.WithCancel(context.Background())

	s.smtp = smtp.NewServer(smtp.BackendFunc(func(conn *smtp.Conn) (smtp.Session, error) {
		return &session{server: s, conn: conn}, nil
	}))
	s.smtp.Domain = "mail.test"
	s.smtp.MaxRecipients = 100
	s.smtp.MaxMessageBytes = 35 << 20
	s.smtp.EnableSMTPUTF8 = true
	s.smtp.AllowInsecureAuth = options.Security != "STARTTLS"
	s.smtp.ErrorLog = log.New(io.Discard, "", 0)
	if options.Security != "NONE" {
		s.smtp.TLSConfig = &tls.Config{Certificates: []tls.Certificate{certificate}}
	}
	front := &door{Listener: listener, server: s, admitted: make(chan net.Conn)}
	s.listener = listener
	go front.admit()
	go func() { _ = s.smtp.Serve(front) }()
	return s
}

// Sent gives the mails that were kept, oldest first.
func (s *Server) Sent() []Mail {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.sent)
}

// Close ends every connection. From then on, nothing listens on the port.
func (s *Server) Close() {
	s.stop()
	_ = s.listener.Close()
	_ = s.smtp.Close()
}

func (s *Server) keep(mail Mail) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.sent = append(s.sent, mail)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("mailserver: " + err.Error())
	}
	return value
}
