// Package imapserver is a mailbox for tests, behind a real IMAP connection. It notes whatever a
// client does that would change a real one.
package imapserver

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/emersion/go-imap/v2"
	protocol "github.com/emersion/go-imap/v2/imapserver"
)

// Options say what the server demands. With no Password and no ValidToken, any password will do.
type Options struct {
	Username, Password string
	// ValidToken judges the access token of XOAUTH2.
	ValidToken func(string) bool
	// Security is TLS, STARTTLS (which is then required) or NONE. If it is empty, STARTTLS is
	// offered and not required.
	Security string
	// OnlyLogin takes a password by the LOGIN command and not by PLAIN.
	OnlyLogin bool
	// NoNextUID leaves out UIDNEXT, as some old servers do.
	NoNextUID bool
}

// Server listens on the loopback interface. At first it has one folder, INBOX.
type Server struct {
	Host string
	Port int
	// Roots trust the server's certificate.
	Roots *x509.CertPool

	t        testing.TB
	options  Options
	listener net.Listener

	mutex    sync.Mutex
	folders  map[string]*folder
	validity uint32
	conns    map[net.Conn]bool
	changes  []string
	fetched  int
	down     bool
}

// Start runs a server until Close or the end of the test. It takes at most one Options.
func Start(t testing.TB, options ...Options) *Server {
	t.Helper()
	s := &Server{Host: "127.0.0.1", Roots: x509.NewCertPool(), t: t, folders: map[string]*folder{}, conns: map[net.Conn]bool{}}
	if len(options) > 0 {
		s.options = options[0]
	}
	s.AddFolder("INBOX")

	// httptest has a certificate for the loopback address.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	s.Roots.AddCert(lender.Certificate())
	config := &tls.Config{Certificates: lender.TLS.Certificates}

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatalf("imapserver: %v", err)
	}
	s.Port, s.listener = listener.Addr().(*net.TCPAddr).Port, door{listener, s}
	switch s.options.Security {
	case "TLS":
		s.listener = tls.NewListener(s.listener, config)
	case "NONE":
		config = nil
	}
	server := protocol.New(&protocol.Options{
		NewSession: func(*protocol.Conn) (protocol.Session, *protocol.GreetingData, error) {
			return &session{server: s}, nil, nil
		},
		Caps:         imap.CapSet{imap.CapIMAP4rev1: {}, imap.CapSpecialUse: {}, imap.CapListExtended: {}, imap.CapMove: {}},
		TLSConfig:    config,
		InsecureAuth: s.options.Security != "STARTTLS",
		Logger:       log.New(io.Discard, "", 0),
	})
	go func() { _ = server.Serve(s.listener) }()
	t.Cleanup(s.Close)
	return s
}

// door keeps each connection, so that it can be dropped.
type door struct {
	net.Listener
	server *Server
}

func (d door) Accept() (net.Conn, error) {
	conn, err := d.Listener.Accept()
	if err == nil {
		defer d.server.lock()()
		if d.server.conns[conn] = true; d.server.down {
			conn.Close()
		}
	}
	return conn, err
}

func (s *Server) lock() (unlock func()) {
	s.mutex.Lock()
	return s.mutex.Unlock
}

// Close ends every connection. From then on, nothing listens on the port.
func (s *Server) Close() {
	_ = s.listener.Close()
	s.SetDown(true)
}

// DropConnections cuts every connection without a word. Clients may connect again.
func (s *Server) DropConnections() {
	defer s.lock()()
	for conn := range s.conns {
		conn.Close()
	}
	clear(s.conns)
}

// SetDown starts or ends an outage, during which every connection is cut.
func (s *Server) SetDown(down bool) {
	unlock := s.lock()
	s.down = down
	unlock()
	if down {
		s.DropConnections()
	}
}

// SetPassword holds from the next sign-in.
func (s *Server) SetPassword(password string) {
	defer s.lock()()
	s.options.Password = password
}

// Changes names each command that would have changed a real mailbox. None of them is carried out.
func (s *Server) Changes() []string {
	defer s.lock()()
	return slices.Clone(s.changes)
}

// Fetched counts how often the whole of a message was handed over.
func (s *Server) Fetched() int {
	defer s.lock()()
	return s.fetched
}
