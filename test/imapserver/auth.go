package imapserver

import (
	"slices"
	"strings"

	"github.com/emersion/go-imap/v2"
	protocol "github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-sasl"
)

func (s *session) options() Options {
	defer s.server.lock()()
	return s.server.options
}

func (s *session) AuthenticateMechanisms() []string {
	var mechanisms []string
	options := s.options()
	if !options.OnlyLogin {
		mechanisms = append(mechanisms, "PLAIN")
	}
	if options.ValidToken != nil {
		mechanisms = append(mechanisms, "XOAUTH2")
	}
	return mechanisms
}

func (s *session) Authenticate(mechanism string) (sasl.Server, error) {
	switch {
	case !slices.Contains(s.AuthenticateMechanisms(), mechanism):
		return nil, &imap.Error{Type: imap.StatusResponseTypeNo, Text: "Unknown mechanism"}
	case mechanism == "XOAUTH2":
		return &xoauth2{options: s.options()}, nil
	}
	return sasl.NewPlainServer(func(_, username, password string) error { return s.Login(username, password) }), nil
}

func (s *session) Login(username, password string) error {
	options := s.options()
	isOpen := options.Password == "" && options.ValidToken == nil
	if isOpen || password != "" && password == options.Password && username == options.Username {
		return nil
	}
	return protocol.ErrAuthFailed
}

// xoauth2 refuses as Gmail does: with a challenge, and only after its answer with NO.
type xoauth2 struct {
	options Options
	refused bool
}

func (x *xoauth2) Next(response []byte) (challenge []byte, done bool, err error) {
	if x.refused {
		return nil, true, protocol.ErrAuthFailed
	}
	rest, begins := strings.CutPrefix(string(response), "user="+x.options.Username+"\x01auth=Bearer ")
	token, ends := strings.CutSuffix(rest, "\x01\x01")
	if begins && ends && x.options.ValidToken(token) {
		return nil, true, nil
	}
	x.refused = true
	return []byte(`{"status":"400","schemes":"Bearer"}`), false, nil
}
