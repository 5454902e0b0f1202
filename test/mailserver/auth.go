package mailserver

import (
	"slices"
	"strings"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

func (s *session) AuthMechanisms() []string {
	var mechanisms []string
	options := s.server.options
	if options.Password != "" {
		mechanisms = append(mechanisms, "LOGIN")
		if !options.OnlyLogin {
			mechanisms = append(mechanisms, "PLAIN")
		}
	}
	if options.ValidToken != nil {
		mechanisms = append(mechanisms, "XOAUTH2")
	}
	return mechanisms
}

func (s *session) Auth(mechanism string) (sasl.Server, error) {
	switch {
	case !slices.Contains(s.AuthMechanisms(), mechanism):
		return nil, smtp.ErrAuthUnknownMechanism
	case mechanism == "LOGIN":
		return s.login(), nil
	case mechanism == "XOAUTH2":
		return s.xoauth2(), nil
	}
	return sasl.NewPlainServer(func(_, username, password string) error { return s.checkPassword(username, password) }), nil
}

func (s *session) checkPassword(username, password string) error {
	if username != s.server.options.Username || password != s.server.options.Password {
		return smtp.ErrAuthFailed
	}
	s.signedIn = true
	return nil
}

// exchange answers each response of the client with the next challenge.
type exchange func(response []byte) (challenge []byte, done bool, err error)

func (e exchange) Next(response []byte) ([]byte, bool, error) { return e(response) }

func (s *session) login() exchange {
	var username []byte
	return func(response []byte) ([]byte, bool, error) {
		switch {
		case response == nil:
			return []byte("Username:"), false, nil
		case username == nil:
			username = response
			return []byte("Password:"), false, nil
		}
		return nil, true, s.checkPassword(string(username), string(response))
	}
}

// xoauth2 refuses as Gmail does: with a challenge, and only after its answer with 535.
func (s *session) xoauth2() exchange {
	refused := false
	return func(response []byte) ([]byte, bool, error) {
		if refused {
			return nil, true, smtp.ErrAuthFailed
		}
		rest, begins := strings.CutPrefix(string(response), "user="+s.server.options.Username+"\x01auth=Bearer ")
		token, ends := strings.CutSuffix(rest, "\x01\x01")
		if begins && ends && s.server.options.ValidToken(token) {
			s.signedIn = true
			return nil, true, nil
		}
		refused = true
		return []byte(`{"status":"401","schemes":"bearer"}`), false, nil
	}
}
