package imapserver

import (
	"github.com/emersion/go-imap/v2"
	protocol "github.com/emersion/go-imap/v2/imapserver"
)

func (s *session) note(change string) {
	defer s.server.lock()()
	s.server.changes = append(s.server.changes, change)
}

func (s *session) refuse(change string) error {
	s.note(change)
	return &imap.Error{Type: imap.StatusResponseTypeNo, Code: imap.ResponseCodeNoPerm, Text: "This mailbox must stay as it is"}
}

func (s *session) Create(name string, _ *imap.CreateOptions) error { return s.refuse("CREATE " + name) }

func (s *session) Delete(name string) error { return s.refuse("DELETE " + name) }

func (s *session) Rename(name, _ string, _ *imap.RenameOptions) error {
	return s.refuse("RENAME " + name)
}

func (s *session) Subscribe(name string) error { return s.refuse("SUBSCRIBE " + name) }

func (s *session) Unsubscribe(name string) error { return s.refuse("UNSUBSCRIBE " + name) }

func (s *session) Append(name string, _ imap.LiteralReader, _ *imap.AppendOptions) (*imap.AppendData, error) {
	return nil, s.refuse("APPEND " + name)
}

func (s *session) Expunge(*protocol.ExpungeWriter, *imap.UIDSet) error { return s.refuse("EXPUNGE") }

func (s *session) Store(*protocol.FetchWriter, imap.NumSet, *imap.StoreFlags, *imap.StoreOptions) error {
	return s.refuse("STORE")
}

func (s *session) Copy(_ imap.NumSet, to string) (*imap.CopyData, error) {
	return nil, s.refuse("COPY " + to)
}

func (s *session) Move(_ *protocol.MoveWriter, _ imap.NumSet, to string) error {
	return s.refuse("MOVE " + to)
}
